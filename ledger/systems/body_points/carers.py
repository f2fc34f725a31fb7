"""What medics and doctors do for a patient's daily roll."""

from ledger.dice.pool import Modifier
from ledger.play.events import Event, Rolled
from ledger.systems.body_points.state import Body, BodyTable, BodyWorld
from ledger.systems.d6.checks import roll_skill


def is_doctor(carer: Body) -> bool:
    return "medical" in carer.sheet.skills


def patient_limit(carer: Body) -> int:
    medical = carer.sheet.skills.get("medical")
    return carer.sheet.rating("first aid").dice + (3 * medical.dice if medical else 0)


def overwork(world: BodyWorld, carer: Body) -> list[Modifier]:
    """Each two patients over the limit, or part of two, cost a die."""
    patients = sum(
        each.care.by == carer.id and each.in_play and each.damage > 0 and each.in_tank is None
        for each in world.characters.values()
    )
    extra = patients - patient_limit(carer)
    return [Modifier(f"{patients} patients", dice=-((extra + 1) // 2), source="care")] if extra > 0 else []


def tend(table: BodyTable, carer: Body) -> tuple[Rolled, list[Modifier]]:
    """The carer's roll, and what it adds to the patient's."""
    modifiers = overwork(table.world, carer)
    if is_doctor(carer):
        roll = roll_skill(table, carer.id, "care", "medical", "easy", modifiers=modifiers)
        return roll, [Modifier("doctor", dice=1, points=roll.margin // 5, source="care")] if roll.success else []
    roll = roll_skill(table, carer.id, "care", "first aid", "moderate", modifiers=modifiers)
    points = 2 + roll.margin // 5 if roll.success else -1 - max(0, -roll.margin) // 5
    return roll, [Modifier("medic", points=points, source="care")]


def try_doubling(table: BodyTable, doctor: Body, cause: Event) -> Rolled:
    modifiers = overwork(table.world, doctor)
    return roll_skill(table, doctor.id, "doubling", "medical", "moderate", modifiers=modifiers, cause=cause)
