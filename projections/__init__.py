"""The read side: pure functions from a log to conditions, explanations and history."""
