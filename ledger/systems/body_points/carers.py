"""What medics and doctors do for a patient's daily roll."""

from ledger.dice.pool import Modifier
from ledger.play.events import Event, Rolled
from ledger.play.state import Training
from ledger.play.tending import overload
from ledger.systems.body_points.state import Body, BodyPointsTable, BodyPointsWorld
from ledger.systems.d6.checks import roll_skill


def is_doctor(carer: Body) -> bool:
    return "medical" in carer.sheet.skills


def training(world: BodyPointsWorld, carer: Body) -> Training:
    medical = carer.sheet.skills.get("medical")
    title = "doctor" if medical else "medic" if "first aid" in carer.sheet.skills else ""
    return Training(title, limit=carer.sheet.rating("first aid").dice + (3 * medical.dice if medical else 0))


def overwork(world: BodyPointsWorld, carer: Body) -> list[Modifier]:
    """Each two patients over the limit, or part of two, cost a die."""
    if not (extra := overload(world, carer)):
        return []
    return [
        Modifier(f"{extra + (training(world, carer).limit or 0)} patients", dice=-((extra + 1) // 2), source="care")
    ]


def fives(margin: int) -> int:
    """Each full five by which the carer's roll is made or missed is worth a point."""
    return abs(margin) // 5


def tend(table: BodyPointsTable, carer: Body) -> tuple[Rolled, list[Modifier]]:
    """The carer's roll, and what it adds to the patient's."""
    modifiers = overwork(table.world, carer)
    if is_doctor(carer):
        roll = roll_skill(table, carer.id, "care", "medical", "easy", modifiers=modifiers)
        return roll, [Modifier("doctor", dice=1, points=fives(roll.margin), source="care")] if roll.success else []
    roll = roll_skill(table, carer.id, "care", "first aid", "moderate", modifiers=modifiers)
    points = 2 + fives(roll.margin) if roll.success else -1 - fives(min(0, roll.margin))
    return roll, [Modifier("medic", points=points, source="care")]


def try_doubling(table: BodyPointsTable, doctor: Body, cause: Event) -> Rolled:
    modifiers = overwork(table.world, doctor)
    return roll_skill(table, doctor.id, "doubling", "medical", "moderate", modifiers=modifiers, cause=cause)
