"""Keys: how a write that is made twice is recorded once."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping

from ledger.entry import Entry
from ledger.errors import ScarbookError, quoted
from ledger.options import ReadOptions
from ledger.values import one_or_many


class CellRun:
    """The writes to one campaign in one run of a notebook cell.

    A write is known by its arguments and by how many just like it came before, not by its place in the cell:
    a line put in above would shift every later place, and have old writes recorded again.
    """

    def __init__(self, cell: str) -> None:
        self.repeats: list[int] = []
        """The entries that this run found already recorded."""
        self._cell = cell
        self._calls: Counter[str] = Counter()
        self._unclaimed: dict[str, dict[str, int]] = {}

    def key(
        self, verb: str, arguments: Mapping[str, object], again: int, keyed: Callable[[str], dict[str, int]]
    ) -> str:
        """While an earlier run's entry is unaccounted for, a write that matches none is taken for an edit of it."""
        series = f"cell:{self._cell}:{verb}:{again}:"
        if series not in self._unclaimed:
            self._unclaimed[series] = keyed(series)
        unclaimed = self._unclaimed[series]
        alike = series + fingerprint(verb, arguments)
        self._calls[alike] += 1
        key = f"{alike}:{self._calls[alike]}"
        if key in unclaimed:
            self.repeats.append(unclaimed.pop(key))
        elif unclaimed:
            said = (f"{name}={quoted(value)}" for name, value in arguments.items())
            call = f"{verb}({', '.join(said)})"
            number = min(unclaimed.values())
            raise ScarbookError(
                f"This cell has already recorded number {number}, with other arguments than {call}. To correct that "
                f"entry, put the call back as it was and use c.amend({number}, reason, ...) with what is different. "
                f"To record a new one, add again={again + 1} to the call or use a new cell."
            )
        return key


RunningCell = Callable[[], CellRun | None]


def explicit_key(options: ReadOptions) -> str | None:
    return None if options.key is None else f"key:{options.again}:{options.key}"


def fingerprint(verb: str, arguments: Mapping[str, object]) -> str:
    """Defaults are left out of the arguments, so a keyword added in a later version changes no fingerprint."""
    text = json.dumps([verb, _plainly(arguments)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _plainly(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(name): _plainly(each) for name, each in value.items()}
    if isinstance(value, Entry):
        return str(value.number)
    items = one_or_many(value)
    if len(items) != 1 or items[0] is not value:
        return [_plainly(each) for each in items]
    # Marked, because the faces "4" and the called total 4 are different arguments.
    return f"text {value}" if isinstance(value, str) else str(value)
