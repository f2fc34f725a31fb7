"""The dying: holding on, and being stabilized."""

from ledger.gametime import HOUR, MINUTE
from ledger.play.events import Died, Event, Stabilized
from ledger.systems.tactical import events
from ledger.systems.tactical.afterward import bleeding
from ledger.systems.tactical.afterward.carers import physician_of
from ledger.systems.tactical.rolling import Score, grade, health, roll_under
from ledger.systems.tactical.state import Body, TacticalTable, TacticalWorld
from ledger.systems.tactical.tables.medicine import TRAUMA_CARE_FROM


def _trauma_care(world: TacticalWorld, body: Body) -> Body | None:
    return physician_of(world, body) if body.mortal and world.settings.tech_level >= TRAUMA_CARE_FROM else None


def next_roll_to_live(world: TacticalWorld, body: Body) -> int | None:
    if not body.dying:
        return None
    return 12 * HOUR if not body.mortal else HOUR if _trauma_care(world, body) else 30 * MINUTE


def hold_on(table: TacticalTable, body: Body) -> None:
    """Under trauma care, the physician's skill stands in for HT if it is better."""
    score, physician = health(body, "death"), _trauma_care(table.world, body)
    if physician and (skill := physician.sheet.skill("physician") or 0) > score.effective:
        score = Score("trauma care", skill)
    roll = roll_under(table, body.id, "death", score)
    if not roll.success:
        table.record(Died(body.id), roll)
    elif body.mortal and grade(roll) == "critical success":
        stabilize(table, body.id, roll)


def stop_dying(table: TacticalTable, who: int, cause: Event | None) -> None:
    """They stay unconscious."""
    if table[who].mortal:
        table.record(events.MortalWoundChanged(who, False), cause)
    if table[who].out == "coma":
        table.record(events.KnockedOut(who, "injury"), cause)


def stabilize(table: TacticalTable, who: int, cause: Event | None) -> None:
    stop_dying(table, who, cause)
    bleeding.stop(table, who, cause)
    table.record(Stabilized(who), cause)
