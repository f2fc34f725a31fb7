"""The numbers, as data. Nothing here knows of a character."""
