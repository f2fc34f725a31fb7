"""`import_rolls`: from a roll log to one entry."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Unpack

import msgspec
from msgspec.structs import replace

from ledger import limits
from ledger.campaign import Campaign, log_of, write_to
from ledger.entry import Entry, written
from ledger.errors import ScarbookError, Unreadable
from ledger.imports.headers import Columns, how_to_say
from ledger.imports.roll_logs.cells import Dice, read_sides
from ledger.imports.roll_logs.growth import logs_in, news_in
from ledger.imports.roll_logs.layout import SYNONYMS
from ledger.imports.roll_logs.likeness import Mark
from ledger.imports.roll_logs.reading import RollLog
from ledger.imports.tables import read_tables
from ledger.log import Log
from ledger.opening import File, read_path
from ledger.options import Options, only_options
from ledger.play.imported_rolls import Batch, ImportRolls, NotedRoll, pack
from ledger.play.state import World
from ledger.values import as_whole, fold
from ledger.words import counted, listed, printable


def import_rolls(
    campaign: Campaign,
    path: File,
    *,
    columns: Columns | None = None,
    sides: int | str | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Unpack[Options],
) -> Entry:
    """Enter the rolls of a CSV, TSV or xlsx file, as one entry, which tells how it was read and what was skipped.

    `columns` says what a header means, as in {"Set": "player", "Notes": None}. `sides` is the die, such as 20 or
    "3d6", for rows that name none. `progress` is told now and then how many rows have been read.

    Rolls that were imported before are left out, unless `force`. If that is all of them, it returns the earlier entry.
    """
    log, file = log_of(campaign), read_path(path)
    read = only_options("import_rolls", options, own=("columns", "sides", "progress"))
    if read.rolled is not None:
        raise ScarbookError("import_rolls takes its dice from the file, so it has no use for rolled=.")
    if progress is not None and not callable(progress):
        raise Unreadable(progress, "a function of the number of rows read").about("progress")
    found = RollLog(None if sides is None else _read_default(sides), progress or (lambda rows: None))
    for grid in read_tables(file, SYNONYMS, columns):
        found.read(grid)
    found.finish()
    if not found.rolls:
        raise _no_rolls(printable(file.name), list(found.remarks()))
    offer = _Offer(log, printable(file.name), found, force=read.force)
    # In a cell that is run again, a file that has grown is a new write, and no edit of the last one.
    again = read.again if read.key else (read.again + int(offer.digest, 16)) % limits.POINTS
    try:
        return write_to(campaign, ImportRolls, {"batch": offer, **options, "again": again})
    except _NothingNew as known:
        return written(log, known.number, log.body(known.number), log.world, repeat=True)


class _NothingNew(Exception):
    def __init__(self, number: int) -> None:
        self.number = number


class _Offer:
    """A file's rolls, waiting for the write lock. Its text is what a key knows it by."""

    def __init__(self, log: Log, source: str, found: RollLog, *, force: bool) -> None:
        self._log, self._source, self._found, self._force = log, source, found, force
        self.digest = hashlib.sha256(source.encode() + msgspec.json.encode(found.rolls)).hexdigest()

    def __str__(self) -> str:
        return self.digest

    def __call__(self, world: World) -> Batch:
        rolls = self._found.rolls
        new, continues = self._news()
        if not new:
            raise _NothingNew(continues[-1])
        new = [_linked(each, world) for each in new]
        remarks = [*_counts(new), *self._found.remarks()]
        if continues:
            numbers = f"number{'s' * (len(continues) > 1)} {listed(map(str, continues), most=8)}"
            remarks.append(f"Left out {counted(len(rolls) - len(new), 'roll')} already imported, in {numbers}.")
        return Batch(self._source, len(new), sum(each.hidden for each in new), pack(new), continues, tuple(remarks))

    def _news(self) -> tuple[Sequence[NotedRoll], tuple[int, ...]]:
        if self._force or not (logs := logs_in(self._log)):
            return self._found.rolls, ()
        new, continues = news_in([*map(Mark.of, self._found.rolls)], self._source, logs)
        return [each.noted for each in new], continues


def _read_default(sides: object) -> Dice:
    dice = read_sides(sides if isinstance(sides, str) else str(as_whole(sides)))
    if dice is None or dice.sides is None:
        raise Unreadable(sides, 'a die, such as 20, "d20" or "3d6"').about("sides")
    return dice


def _linked(roll: NotedRoll, world: World) -> NotedRoll:
    """The rolls of someone whom the players have not met would give them away."""
    who = world.ids.get(fold(roll.who))
    return roll if who is None else replace(roll, character=who, hidden=roll.hidden or world.is_hidden(who))


def _counts(rolls: Sequence[NotedRoll]) -> Iterator[str]:
    dice = Counter(each.pool.sides for each in rolls)
    yield f"By die: {listed((f'{dice[sides]:,} of d{sides}' for sides in sorted(dice)), most=12)}."
    if hidden := sum(each.hidden for each in rolls):
        yield f"Hidden from the players: {counted(hidden, 'roll')}."
    if faceless := sum(not each.faces for each in rolls):
        yield f"With a total but no faces, and so left out of fairness: {counted(faceless, 'roll')}."


def _no_rolls(source: str, remarks: Sequence[str]) -> ScarbookError:
    if any(remark.startswith("Columns") for remark in remarks):
        return ScarbookError(" ".join([f"{source} has no rolls that can be imported.", *remarks]))
    return ScarbookError(
        f"{source} has no column of results. Head one Result, Natural or Total, or say which it is: "
        f"{how_to_say('Score', 'faces')}."
    )
