"""What the scheduler asks of this system: which clocks run, and which checks they lead to."""

from collections.abc import Hashable

from ledger.dice.pool import Pool
from ledger.play.events import Destabilized, Event
from ledger.play.system import TimedChecks
from ledger.play.tending import move_tank
from ledger.systems.d6.death import check_death, death_check_due, settle_dying
from ledger.systems.d6.rolling import is_all_ones
from ledger.systems.wound_levels.healing import cure, cure_due, rest_ends, roll_after_rest, settle_healing
from ledger.systems.wound_levels.hits import wear_off, wearing_off_due
from ledger.systems.wound_levels.knockout import settle_waking, wake
from ledger.systems.wound_levels.state import Body, WoundLevelsTable, WoundLevelsWorld


def settle(table: WoundLevelsTable, before: Body, cause: Event | None) -> None:
    who = before.id
    moved = move_tank(table, who, cause)
    settle_healing(table, before, table[who], moved or cause)
    settle_dying(table, table[who], cause)
    settle_waking(table, table[who], cause)
    if table[who].stabilized and not table[who].wounds:
        table.record(Destabilized(who), cause)


def checks(world: WoundLevelsWorld, body: Body) -> TimedChecks:
    return (
        (death_check_due(body), check_death),
        (wearing_off_due(body), wear_off),
        (body.wakes_at, wake),
        (cure_due(body), cure),
        (rest_ends(body, world.settings), roll_after_rest),
    )


def gist(purpose: str, pool: Pool, target: int | None, faces: tuple[int, ...]) -> Hashable:
    return pool.total(faces), is_all_ones(pool, faces)
