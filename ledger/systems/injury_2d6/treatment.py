"""Stabilizing the dying."""

from ledger.errors import ScarbookError
from ledger.play.events import Event, Stabilized
from ledger.play.rolling import Target
from ledger.systems.injury_2d6.commands import Treat
from ledger.systems.injury_2d6.events import StoppedDying
from ledger.systems.injury_2d6.knockout import knock_out
from ledger.systems.injury_2d6.rolling import own, throw
from ledger.systems.injury_2d6.state import Body, InjuryTable

TO_STABILIZE = Target(8)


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
