"""Who is in fact resting, tended or in a tank, given the standing arrangements."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from ledger.play.events import CareArranged, EnteredTank, Event, LeftTank, Stabilized
from ledger.play.state import Character, World

if TYPE_CHECKING:
    from ledger.play.table import Table

AnyCharacter = TypeVar("AnyCharacter", bound=Character)


def is_resting(world: World, character: Character) -> bool:
    return not world.system.standing(character).conscious or (
        character.care.resting and not world.in_fight(character.id)
    )


def carer_of(world: World[AnyCharacter, Any], patient: Character) -> AnyCharacter | None:
    """Care lapses during a fight, and while the carer is unable."""
    if patient.care.by is None or patient.in_tank is not None:
        return None
    carer = world.characters[patient.care.by]
    return carer if can_tend(world, carer) and not world.in_fight(carer.id) and not world.in_fight(patient.id) else None


def overload(world: World, carer: Character) -> int:
    """How many more patients need the carer than they can manage."""
    if (limit := world.system.training(world, carer).limit) is None:
        return 0
    named = (each for each in world.present if each.care.by == carer.id)
    return max(0, sum(takes_tending(world, each) for each in named) - limit)


def takes_tending(world: World, patient: Character) -> bool:
    """They count among their carer's patients."""
    return patient.in_play and patient.in_tank is None and world.system.injury(patient).damage > 0


def move_tank(table: Table, who: int, cause: Event | None) -> Event | None:
    """Put a patient into or out of a tank as the queue demands, and return the move. A tank stabilizes."""
    patient = table[who]
    moved: Event | None = None
    if patient.care.tank is not None and not _needs_tank(table.world, patient):
        table.record(CareArranged(who, replace(patient.care, tank=None)), cause)
    due = _tank_due_to(table.world, table[who])
    if patient.in_tank not in (None, due):
        moved = table.record(LeftTank(who, patient.in_tank), cause)
    if due not in (None, patient.in_tank):
        moved = table.record(EnteredTank(who, due), cause)
    if due is not None and table.system.standing(table[who]).dying:
        table.record(Stabilized(who), moved or cause)
    return moved


def stir_dependents(table: Table, before: Character, cause: Event | None) -> None:
    """One character's change may move another into or out of a tank, or leave a patient untended."""
    world, now = table.world, table[before.id]
    for tank in dict.fromkeys((before.care.tank, now.care.tank)):
        for who in () if tank is None else world.queues[tank]:
            if table[who].in_play and table[who].in_tank != _tank_due_to(world, table[who]):
                table.stir(who, cause)
    if can_tend(world, before) != can_tend(world, now):
        stir_patients(table, (now.id,), cause)


def stir_patients(table: Table, carers: Collection[int], cause: Event | None) -> None:
    for patient in table.world.present:
        if patient.care.by in carers:
            table.stir(patient.id, cause)


def can_tend(world: World, carer: Character) -> bool:
    return carer.in_play and carer.in_tank is None and world.system.standing(carer).conscious


def _needs_tank(world: World, patient: Character) -> bool:
    return patient.in_play and world.system.needs_tank is not None and world.system.needs_tank(patient)


def _tank_due_to(world: World, patient: Character) -> str | None:
    """The first in line who needs it has the tank. One who steps out for a fight keeps their place."""
    tank = patient.care.tank
    if tank is None or world.in_fight(patient.id):
        return None
    first = next((who for who in world.queues[tank] if _needs_tank(world, world.characters[who])), None)
    return tank if first == patient.id else None
