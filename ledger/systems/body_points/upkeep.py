"""What the scheduler asks of this system: which clocks run, and which checks they lead to."""

from ledger.play.events import Event
from ledger.play.system import TimedChecks
from ledger.play.tending import move_tank
from ledger.systems.body_points.clock import carry_clock, healing_due, settle_clock
from ledger.systems.body_points.healing import check_healing
from ledger.systems.body_points.state import Body, BodyTable, BodyWorld
from ledger.systems.body_points.stun import ease_stun, minute_due, settle_rest
from ledger.systems.d6.death import check_death, death_check_due, settle_count


def settle(table: BodyTable, before: Body, cause: Event | None) -> None:
    who = before.id
    settle_clock(table, before, table[who], cause)
    unmoved = table[who]
    if moved := move_tank(table, who, cause):
        carry_clock(table, unmoved, moved)
    settle_count(table, table[who], cause)
    settle_rest(table, table[who], cause)


def checks(world: BodyWorld, body: Body) -> TimedChecks:
    return (
        (death_check_due(body), check_death),
        (minute_due(body), ease_stun),
        (healing_due(body, world.settings), check_healing),
    )
