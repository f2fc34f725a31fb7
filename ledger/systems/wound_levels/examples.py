"""Lines for `help`."""

from ledger.systems.d6 import examples

EXAMPLES = (*examples.EXAMPLES, ("override mira wounds=2 because an old wound", "Set part of a condition"))
