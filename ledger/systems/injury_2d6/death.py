"""For the dying, each minute may be the last."""

from ledger.gametime import MINUTE
from ledger.play.events import Died, Event
from ledger.play.rolling import Target
from ledger.systems.injury_2d6.events import Fell, HeldOn, StoppedDying
from ledger.systems.injury_2d6.rolling import throw
from ledger.systems.injury_2d6.state import Body, InjuryTable

TO_HOLD_ON = Target(6)


def death_check_due(body: Body) -> int | None:
    return None if body.dying_since is None else body.dying_since + MINUTE


def check_death(table: InjuryTable, body: Body) -> None:
    """A plain throw, with no penalty."""
    roll = throw(table, body.id, "death", target=TO_HOLD_ON)
    table.record(HeldOn(body.id) if roll.success else Died(body.id), roll)


def settle_dying(table: InjuryTable, body: Body, cause: Event | None) -> None:
    """More wounds than the limit means dying."""
    if body.dead:
        if body.dying_since is not None:
            table.record(StoppedDying(body.id), cause)
    elif body.wounds > body.wound_limit and not body.dying:
        table.record(Fell(body.id), cause)
