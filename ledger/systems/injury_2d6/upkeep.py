"""What the scheduler asks of this system: which clocks run, and which checks they lead to."""

from ledger.play.events import Destabilized, Event
from ledger.play.system import TimedChecks
from ledger.systems.injury_2d6.death import check_death, death_check_due, settle_dying
from ledger.systems.injury_2d6.healing import mend, mending_due, settle_pace
from ledger.systems.injury_2d6.knockout import recover, settle_recovery, wake
from ledger.systems.injury_2d6.state import Body, InjuryTable, InjuryWorld, healed


def settle(table: InjuryTable, before: Body, cause: Event | None) -> None:
    who = before.id
    settle_dying(table, table[who], cause)
    settle_recovery(table, before, table[who], cause)
    settle_pace(table, table[who], cause)
    if table[who].stabilized and healed(table[who]):
        table.record(Destabilized(who), cause)


def checks(world: InjuryWorld, body: Body) -> TimedChecks:
    return (
        (death_check_due(body), check_death),
        (body.wakes_at, wake),
        (body.recovers_at, recover),
        (mending_due(body, world.settings), mend),
    )
