"""A character's condition under 2d6 injury."""

from dataclasses import dataclass

from ledger.play.condition import Condition
from ledger.play.describing import shared
from ledger.systems.injury_2d6.glance import glance
from ledger.systems.injury_2d6.state import Body, InjuryWorld


@dataclass(frozen=True, kw_only=True, repr=False)
class InjuryCondition(Condition):
    rattled: int
    wounds: int
    wound_limit: int
    stunned: bool
    knocked_out: bool


def condition(world: InjuryWorld, body: Body) -> InjuryCondition:
    return InjuryCondition(
        **shared(world, body, glance(world, body)),
        rattled=body.rattled,
        wounds=body.wounds,
        wound_limit=body.wound_limit,
        stunned=body.stunned,
        knocked_out=body.knocked_out,
    )
