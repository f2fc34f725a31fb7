"""A character's condition under Body Points."""

from dataclasses import dataclass, field

from ledger.gametime import GameTime, duration
from ledger.play.condition import Condition
from ledger.play.describing import shared
from ledger.systems.body_points import clock
from ledger.systems.body_points.glance import glance
from ledger.systems.body_points.state import Body, BodyPointsWorld
from ledger.systems.body_points.treatment import supplies, untreated


@dataclass(frozen=True)
class Healing:
    """The healing clock."""

    progress: int
    """Seconds of the period that are done."""
    period: int
    difficulty: int | None
    """Of the daily roll. In a tank there is none."""
    next_recovery: GameTime
    """At the earliest."""

    def __str__(self) -> str:
        return f"{duration(self.progress) if self.progress else 'none'} of {duration(self.period)} done"


@dataclass(frozen=True, kw_only=True, repr=False)
class BodyPointsCondition(Condition):
    max_bp: int
    bp: int
    floor: int
    lethal: int
    aggravated: int
    damage: int
    stun: int
    untreated: int
    """Lethal points that a medpack could still restore."""
    medpack_uses: int
    """On this patient, for the GM to judge addiction."""
    charges: int
    spare_packs: int
    healing: Healing | None = field(metadata={"parts": True})
    tank: str | None
    """The one that the patient is in, not one that they are waiting for."""


def healing(world: BodyPointsWorld, body: Body) -> Healing | None:
    if body.period_from is None:
        return None
    period = clock.period(body, world.settings, in_tank=body.in_tank is not None)
    return Healing(
        progress=min(period, world.time_for(body) - body.period_from),
        period=period,
        difficulty=None if body.in_tank else clock.difficulty(body, world.settings).number,
        next_recovery=GameTime(clock.next_recovery(body, world.settings) + world.now - world.time_for(body)),
    )


def condition(world: BodyPointsWorld, body: Body) -> BodyPointsCondition:
    charges, spare_packs = supplies(body)
    return BodyPointsCondition(
        **shared(world, body, glance(world, body)),
        max_bp=body.max_bp,
        bp=body.bp,
        floor=body.floor,
        lethal=body.lethal,
        aggravated=body.aggravated,
        damage=body.damage,
        stun=body.stun,
        untreated=untreated(body, world.time_for(body)),
        medpack_uses=body.medpack_uses,
        charges=charges,
        spare_packs=spare_packs,
        healing=healing(world, body),
        tank=None if body.retired else body.in_tank,
    )
