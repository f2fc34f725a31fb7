"""What a dispute card can say of an imported roll: where it was noted, and how likely its faces were."""

from collections.abc import Iterator

from msgspec.structs import replace

from ledger.play.events import Rolled
from ledger.play.imported_rolls import NotedRoll
from ledger.play.tracing import Figure
from ledger.roll import Roll
from ledger.words import signed


def as_thrown(roll: Roll) -> Rolled:
    """For its odds, which must allow for whatever the file added to the dice without saying why."""
    pool = replace(roll.pool, bonus=roll.pool.bonus + roll.unexplained)
    return Rolled(None, roll.purpose, pool, roll.faces, roll.total, "imported")


def noted_figures(noted: NotedRoll, roll: Roll, *, for_players: bool) -> Iterator[Figure]:
    """The players are not told the row, since a gap would show where a hidden roll is."""
    if not for_players:
        yield Figure("row", f"{noted.row:,}", noted.worksheet and f"worksheet {noted.worksheet}")
    for label, text in {"player": noted.player, "noted": noted.when, "basis": noted.basis}.items():
        if text:
            yield Figure(label, text)
    if roll.unexplained:
        yield Figure("beyond the dice", signed(roll.unexplained), "the file does not say why")
    if noted.total is None:
        yield Figure("total", "not noted", "this is what the dice come to")
