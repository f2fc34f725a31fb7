"""Wounds mend with rest, and twice as fast under a carer."""

from ledger.play.events import Event
from ledger.play.state import Training
from ledger.play.tending import carer_of, is_resting
from ledger.systems.injury_2d6.events import Mended, PaceChanged
from ledger.systems.injury_2d6.settings import ROUND_SECONDS, InjurySettings
from ledger.systems.injury_2d6.state import Body, InjuryTable, InjuryWorld

RESTING_PACE = 1
TENDED_PACE = 2


def mending_due(body: Body, settings: InjurySettings) -> int | None:
    if not body.pace:
        return None
    left = settings.fixed_seconds(settings.wound_rest, ROUND_SECONDS) - body.rested
    return body.pace_since - (-left // body.pace)


def mend(table: InjuryTable, body: Body) -> None:
    table.record(Mended(body.id, 1))


def training(world: InjuryWorld, carer: Body) -> Training:
    """Any carer doubles the pace, for any number of patients. The title only tells a GM whom to ask first."""
    return Training("medic" if carer.sheet.skills.get("medic", 0) > 0 else "")


def settle_pace(table: InjuryTable, body: Body, cause: Event | None) -> None:
    """Rest adds up, however it is broken, and counts double under a carer."""
    pace = 0
    if body.wounds and not body.dead and not body.dying and is_resting(table.world, body):
        pace = TENDED_PACE if carer_of(table.world, body) else RESTING_PACE
    if pace != body.pace or (body.rested and not body.wounds):
        table.record(PaceChanged(body.id, pace), cause)
