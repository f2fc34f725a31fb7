"""Lines for `help`."""

from ledger.systems.d6 import examples

EXAMPLES = (*examples.EXAMPLES, ("override mira lethal=3 because an old wound", "Set part of a condition"))
