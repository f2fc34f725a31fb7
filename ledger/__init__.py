"""The write side: events, dice, game time, the rule systems, the store and `Campaign`."""
