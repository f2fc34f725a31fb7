"""Dying, and being stabilized."""

from ledger.errors import ScarbookError
from ledger.gametime import MINUTE
from ledger.play.events import Died, Event, Stabilized
from ledger.play.rolling import Target
from ledger.systems.injury_2d6.commands import Treat
from ledger.systems.injury_2d6.events import Fell, HeldOn, StoppedDying
from ledger.systems.injury_2d6.recovery import knock_out
from ledger.systems.injury_2d6.state import Body, InjuryTable
from ledger.systems.injury_2d6.throws import own, throw

TO_HOLD_ON = Target(6)
TO_STABILIZE = Target(8)


def death_throw_due(body: Body) -> int | None:
    return None if body.dying_since is None else body.dying_since + MINUTE


def throw_for_life(table: InjuryTable, body: Body) -> None:
    """A plain throw, with no penalty."""
    roll = throw(table, body.id, "death", target=TO_HOLD_ON)
    table.record(HeldOn(body.id) if roll.success else Died(body.id), roll)


def treat(table: InjuryTable, command: Treat) -> None:
    patient = table.living(command.patient)
    if not patient.dying:
        raise ScarbookError(f"{patient.name} is not dying. Treatment only stabilizes; the rest takes rest and care.")
    roll = None
    if command.by is not None:
        medic = table.acting(command.by).sheet.skills.get("medic", 0)
        modifiers = own(table, command.by, "medic", medic, command.modifier)
        roll = throw(table, command.by, "first_aid", modifiers, TO_STABILIZE, advantage=command.advantage)
    if roll is None or roll.success:
        stabilize(table, patient, patient.wound_limit, roll)


def stabilize(table: InjuryTable, body: Body, wounds: int, cause: Event | None) -> None:
    """The patient is left knocked out, with so many wounds."""
    stopped = table.record(StoppedDying(body.id, wounds - body.wounds), cause)
    table.record(Stabilized(body.id), stopped)
    knock_out(table, body.id, stopped)


def settle_dying(table: InjuryTable, body: Body, cause: Event | None) -> None:
    """More wounds than the limit means dying."""
    if body.dead:
        if body.dying_since is not None:
            table.record(StoppedDying(body.id), cause)
    elif body.wounds > body.wound_limit and not body.dying:
        table.record(Fell(body.id), cause)
