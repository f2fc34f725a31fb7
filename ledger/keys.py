"""Keys: how a write that is made twice is recorded once."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ledger.errors import ScarbookError
from ledger.options import ReadOptions
from ledger.values import one_or_many

AutomaticKeys = Callable[[str], str | None]
"""Given a method's name, a key for this call of it, or None where calls are not keyed."""


@dataclass(frozen=True)
class Key:
    text: str
    automatic: bool
    again: int

    def edited(self, number: int) -> ScarbookError:
        """The refusal of a repeat whose arguments differ."""
        if self.automatic:
            return ScarbookError(
                f"This cell has already recorded number {number}, with other arguments. "
                f"Add again={self.again + 1} to record this as a new entry, or use a new cell."
            )
        return ScarbookError(f"That key belongs to number {number}, which has other arguments. Use a new key.")


def key_for(verb: str, options: ReadOptions, automatic_keys: AutomaticKeys) -> Key | None:
    """A preview takes no automatic key, so that adding or removing one leaves a cell's other keys alone."""
    if options.key is not None:
        return Key(f"key:{options.again}:{options.key}", automatic=False, again=options.again)
    if not options.preview and (automatic := automatic_keys(verb)):
        return Key(f"cell:{options.again}:{automatic}", automatic=True, again=options.again)
    return None


def fingerprint(verb: str, arguments: Mapping[str, object]) -> str:
    """Defaults are left out of the arguments, so a keyword added in a later version changes no fingerprint."""
    text = json.dumps([verb, _plainly(arguments)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _plainly(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(name): _plainly(each) for name, each in value.items()}
    items = one_or_many(value)
    if len(items) != 1 or items[0] is not value:
        return [_plainly(each) for each in items]
    # Marked, because the faces "4" and the called total 4 are different arguments.
    return f"text {value}" if isinstance(value, str) else str(value)
