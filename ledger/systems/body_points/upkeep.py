"""What the scheduler asks of this system: which clocks run, and which checks they lead to."""

from collections.abc import Hashable

from ledger.dice.pool import Pool
from ledger.play.events import Event
from ledger.play.system import TimedChecks
from ledger.play.tending import move_tank
from ledger.systems.body_points.carers import fives
from ledger.systems.body_points.clock import carry_clock, healing_due, settle_clock
from ledger.systems.body_points.healing import check_healing
from ledger.systems.body_points.state import Body, BodyPointsTable, BodyPointsWorld
from ledger.systems.body_points.stun import ease_stun, minute_due, settle_rest
from ledger.systems.d6.death import check_death, death_check_due, settle_dying
from ledger.systems.d6.rolling import is_all_ones


def settle(table: BodyPointsTable, before: Body, cause: Event | None) -> None:
    who = before.id
    settle_clock(table, before, table[who], cause)
    unmoved = table[who]
    if moved := move_tank(table, who, cause):
        carry_clock(table, unmoved, moved)
    settle_dying(table, table[who], cause)
    settle_rest(table, table[who], cause)


def checks(world: BodyPointsWorld, body: Body) -> TimedChecks:
    return (
        (death_check_due(body), check_death),
        (minute_due(body), ease_stun),
        (healing_due(body, world.settings), check_healing),
    )


def gist(purpose: str, pool: Pool, target: int | None, faces: tuple[int, ...]) -> Hashable:
    """A check asks of a roll only whether it passed or blundered, and of the carer's by how many fives."""
    if target is None:
        return pool.total(faces)
    margin = pool.total(faces) - target
    return margin >= 0, is_all_ones(pool, faces), purpose == "care" and fives(margin)
