"""How much one command may ask for. Past these it is surely a slip, and is refused at once."""

DICE_IN_A_ROLL = 1_000
CHARACTERS_IN_AN_ADD = 500
LETTERS_IN_A_NAME = 200
LETTERS_IN_A_NOTE = 100_000
POINTS = 1_000_000
YEARS_IN_A_WAIT = 100
EVENTS_IN_A_WAIT = 200_000
BYTES_IN_AN_IMPORT = 100_000_000
