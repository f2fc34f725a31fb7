"""The dispute card: how one roll was made, how likely it was, what came of it, and what can be proved."""
