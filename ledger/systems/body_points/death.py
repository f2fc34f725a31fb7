"""Below the floor, each round may be the last."""

from msgspec.structs import replace

from ledger.dice.pool import Pool
from ledger.play.events import Died, Event
from ledger.systems.body_points.events import CountEnded, Fell, HeldOn
from ledger.systems.body_points.state import Body, BodyTable, is_dying

ROUND_SECONDS = 5
DEATH_DICE = Pool(2)


def rounds_at_next_check(body: Body) -> int:
    """The round of the fall counts as the first."""
    return body.rounds_held + 1


def death_check_due(body: Body) -> int | None:
    return None if body.fell_at is None else body.fell_at + rounds_at_next_check(body) * ROUND_SECONDS


def check_death(table: BodyTable, body: Body) -> None:
    """The character dies if a plain 2D is less than the rounds since falling."""
    rounds = rounds_at_next_check(body)
    roll = table.throw(body.id, "death", DEATH_DICE)
    roll = table.record(replace(roll, target=rounds, against="the rounds since falling", success=roll.total >= rounds))
    table.record(HeldOn(body.id) if roll.success else Died(body.id), roll)


def settle_count(table: BodyTable, body: Body, cause: Event | None) -> None:
    if is_dying(body) and body.fell_at is None:
        table.record(Fell(body.id), cause)
    elif not is_dying(body) and body.fell_at is not None:
        table.record(CountEnded(body.id), cause)
