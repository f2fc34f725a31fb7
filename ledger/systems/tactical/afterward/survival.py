"""The dying and the unconscious: holding on, being stabilized, and waking."""

from ledger.gametime import HOUR, MINUTE
from ledger.play.events import Died, Event, Stabilized
from ledger.systems.tactical import events
from ledger.systems.tactical.afterward import bleeding
from ledger.systems.tactical.afterward.physicians import physician_of
from ledger.systems.tactical.injury.crippling import can_stand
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
    score = health(body, "death")
    if (physician := _trauma_care(table.world, body)) and (
        skill := physician.sheet.skill("physician") or 0
    ) > score.effective:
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


def next_chance_to_wake(world: TacticalWorld, body: Body) -> int | None:
    if not body.out or body.dying:
        return None
    if body.hp > 0:
        return 30 * MINUTE if body.out == "blunder" else 15 * MINUTE
    return 12 * HOUR if body.multiples_below_zero else HOUR


def try_to_wake(table: TacticalTable, body: Body) -> None:
    """At -1×HP or less there is one roll, and whoever fails it is dying until stabilized."""
    if body.hp > 0 and body.out != "blunder":
        table.record(events.Woke(body.id))
    elif (roll := roll_under(table, body.id, "recovery", health(body, "recovery"))).success:
        table.record(events.Woke(body.id), roll)
    elif body.multiples_below_zero and not body.stabilized:
        table.record(events.KnockedOut(body.id, "coma"), roll)


def _to_pick_up(body: Body) -> tuple[str, ...]:
    return tuple(name for name, how in body.unready if how != "broken")


def _to_load(body: Body) -> tuple[str, ...]:
    """Weapons that hold one shot. A magazine stays as it is."""
    single = [name for name, modes in body.sheet.weapons.items() if any(mode.shots == 1 for mode in modes)]
    return tuple(name for name, _ in body.fired if name in single)


def next_composure(world: TacticalWorld, body: Body) -> int | None:
    """A minute after a fight, no one needs telling to get up and pick up their sword."""
    if world.in_fight(body.id) or not body.conscious or body.stun:
        return None
    return MINUTE if _to_pick_up(body) or _to_load(body) or (body.posture != "standing" and can_stand(body)) else None


def compose(table: TacticalTable, body: Body) -> None:
    table.record(events.Composed(body.id, _to_pick_up(body), _to_load(body), stood=can_stand(body)))
