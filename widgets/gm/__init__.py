"""The GM screen, and the players' view of it."""
