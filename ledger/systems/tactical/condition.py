"""A character's condition under 3d6 tactical."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ledger.play.condition import Condition
from ledger.play.describing import shared
from ledger.systems.tactical import scores
from ledger.systems.tactical.glance import glance
from ledger.systems.tactical.state import Body, TacticalWorld
from ledger.systems.tactical.tables.maneuvers import MANEUVERS


@dataclass(frozen=True, kw_only=True, repr=False)
class TacticalCondition(Condition):
    hp: int
    max_hp: int
    damage: int
    fp: int
    max_fp: int
    fatigue: int
    shock: int
    stunned: bool
    knocked_out: bool
    reeling: bool
    bleeding: bool
    posture: str
    crippled: tuple[str, ...]
    injuries: Mapping[str, int] = field(hash=False)
    """By location, since they were last at full HP."""
    maneuver: str | None
    st: int
    dx: int
    iq: int
    ht: int
    speed: float
    move: int
    dodge: int
    """With DB."""


def condition(world: TacticalWorld, body: Body) -> TacticalCondition:
    sheet, maneuver = body.sheet, body.turn.maneuver
    return TacticalCondition(
        **shared(world, body, glance(world, body)),
        hp=body.hp,
        max_hp=sheet.full_hp,
        damage=body.damage,
        fp=body.fp,
        max_fp=sheet.full_fp,
        fatigue=body.fatigue,
        shock=0 if body.dead else body.shock,
        stunned=bool(body.stun) and not body.dead,
        knocked_out=body.out is not None,
        reeling=body.reeling,
        bleeding=body.bleeding is not None and not body.dead,
        posture=body.posture,
        crippled=tuple(each.location for each in body.crippled),
        injuries=dict(body.injuries),
        maneuver=maneuver and MANEUVERS[maneuver].title.lower(),
        st=scores.strength(body),
        dx=sheet.dx,
        iq=sheet.iq,
        ht=sheet.ht,
        speed=sheet.basic_speed,
        move=scores.move(body),
        dodge=scores.dodge_in_the_open(body).effective,
    )
