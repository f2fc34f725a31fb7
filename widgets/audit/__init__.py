"""The audit screen: find a roll, show its dispute card, and correct it with a preview."""
