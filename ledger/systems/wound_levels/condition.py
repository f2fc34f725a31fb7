"""A character's condition under wound levels."""

from dataclasses import dataclass

from ledger.play.condition import Condition
from ledger.play.describing import shared
from ledger.systems.wound_levels.glance import glance
from ledger.systems.wound_levels.state import Body, WoundLevelsWorld


@dataclass(frozen=True, kw_only=True, repr=False)
class WoundLevelsCondition(Condition):
    capacity: int
    wounds: int
    stun: int
    grazes: int
    knocked_out: bool
    tank: str | None
    """The one that the patient is in, not one that they are waiting for."""


def condition(world: WoundLevelsWorld, body: Body) -> WoundLevelsCondition:
    return WoundLevelsCondition(
        **shared(world, body, glance(world, body)),
        capacity=body.capacity,
        wounds=body.wounds,
        stun=body.stun,
        grazes=body.grazes,
        knocked_out=body.knocked_out,
        tank=None if body.retired else body.in_tank,
    )
