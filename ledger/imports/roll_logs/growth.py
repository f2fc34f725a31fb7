"""Which of a file's rolls the campaign has already.

Dice repeat themselves, so a roll that looks like an earlier one proves nothing. It is the same roll only if it bears
the same exact time, or if the whole file is recognized as an earlier log: saved again, sorted, or grown.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ledger.errors import ScarbookError
from ledger.imports.roll_logs.likeness import Earlier, Likeness, Mark
from ledger.imports.roll_logs.times import is_exact
from ledger.log import Log
from ledger.play.imported_rolls import ImportRolls
from ledger.words import counted, listed


class News(NamedTuple):
    rolls: Sequence[Mark]
    continues: tuple[int, ...] = ()
    """The entries that have the others."""


def logs_in(log: Log) -> list[list[Earlier]]:
    """The imports in force, with those of one log together and in order."""
    logs: list[tuple[set[int], list[Earlier]]] = []
    for version in log.versions(0, log.world.head):
        if isinstance(command := version.body.command, ImportRolls) and version.counts:
            batch = command.batch
            numbers = {version.number, *batch.continues}
            parts = [Earlier(version.number, batch.source, [*map(Mark.of, batch.unpacked())])]
            for kin in [each for each in logs if each[0] & numbers]:
                logs.remove(kin)
                numbers |= kin[0]
                parts += kin[1]
            logs.append((numbers, sorted(parts)))
    return [parts for _, parts in logs]


def news_in(rolls: Sequence[Mark], source: str, logs: Sequence[Sequence[Earlier]]) -> News:
    file = Likeness(rolls, source)
    if all(is_exact(each.when) for each in rolls):
        news = _beyond(rolls, [part for parts in logs for part in parts])
    else:
        news = _beyond_its_kin(file, source, [part for parts in logs if file.is_kin_to(parts) for part in parts])
    for parts in logs:
        if news.rolls and all(part.number not in news.continues for part in parts) and file.may_be(parts):
            raise _doubt(source, parts, "but its rolls have been changed or moved, or are read in another way")
    return news


def _beyond_its_kin(file: Likeness, source: str, kin: Sequence[Earlier]) -> News:
    earlier = [each for part in kin for each in part.rolls]
    if not _is_at_the_end(kin, file.rolls) and (overlap := file.overlap_with(earlier)):
        return News(file.rolls[overlap:], tuple(part.number for part in kin))
    lacking = Counter(each.identity for each in earlier) - Counter(each.identity for each in file.rolls)
    news = _beyond(file.rolls, kin)
    if lacking and (news.rolls or not file.is_part_of(earlier)):
        raise _doubt(source, kin, f"but lacks or alters {counted(lacking.total(), 'roll')} of it")
    return news


def _beyond(rolls: Sequence[Mark], parts: Sequence[Earlier]) -> News:
    """Each earlier roll stands for one of the file's, so a face that came up once more is kept."""
    had: dict[Hashable, list[int]] = defaultdict(list)
    for part in parts:
        for each in part.rolls:
            had[each.identity].append(part.number)
    newest_first = _is_at_the_end(parts, rolls)
    new, numbers = [], set()
    for roll in reversed(rolls) if newest_first else rolls:
        if holders := had.get(roll.identity):
            numbers.add(holders.pop())
        else:
            new.append(roll)
    return News(new[::-1] if newest_first else new, tuple(sorted(numbers)))


def _is_at_the_end(parts: Sequence[Earlier], rolls: Sequence[Mark]) -> bool:
    """The oldest rolls are, in a log whose new rows go on top."""
    oldest = parts[0].rolls if parts else ()
    return 0 < len(oldest) <= len(rolls) and all(
        a.gist == b.gist for a, b in zip(oldest, rolls[-len(oldest) :], strict=True)
    )


def _doubt(source: str, parts: Sequence[Earlier], difference: str) -> ScarbookError:
    numbers = f"number{'s' * (len(parts) > 1)} {listed(str(part.number) for part in parts)}"
    return ScarbookError(
        f"{source} looks like the log of {numbers}, {difference}. To put it in that log’s place, void {numbers} and "
        "import it again. If all its rolls are new, give force=True."
    )
