"""What the scheduler asks of this system: which clocks run, what is due next, and making that check."""

from ledger.play.events import Event
from ledger.systems.body_points.clock import healing_due, settle_clock
from ledger.systems.body_points.death import check_death, death_check_due, settle_count
from ledger.systems.body_points.healing import check_healing
from ledger.systems.body_points.state import Body, BodyTable, BodyWorld
from ledger.systems.body_points.stun import ease_stun, minute_due, settle_rest
from ledger.systems.body_points.tanks import settle_tank, stir_queue


def settle(table: BodyTable, before: Body, cause: Event | None) -> None:
    who = before.id
    if not table[who].retired:
        # A worse wound restarts the clock before a tank takes it over; a cure stops it once out of the tank.
        if table[who].damage and not table[who].dead:
            settle_clock(table, before, table[who], cause)
            settle_tank(table, who, cause)
        else:
            settle_tank(table, who, cause)
            settle_clock(table, before, table[who], cause)
        settle_count(table, table[who], cause)
        settle_rest(table, table[who], cause)
    for tank in dict.fromkeys((before.care.tank, table[who].care.tank)):
        stir_queue(table, tank, cause)


def next_due(world: BodyWorld, body: Body) -> int | None:
    times = (death_check_due(body), minute_due(body), healing_due(body, world.settings))
    return min((time for time in times if time is not None), default=None)


def run_due(table: BodyTable, who: int) -> None:
    body, now = table[who], table.world.now
    if (due := death_check_due(body)) is not None and due <= now:
        check_death(table, body)
    elif (due := minute_due(body)) is not None and due <= now:
        ease_stun(table, body)
    else:
        check_healing(table, body)
