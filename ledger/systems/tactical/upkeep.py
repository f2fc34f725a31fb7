"""What the scheduler asks of this system: which clocks run, and which checks they lead to."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from ledger.dice.pool import Pool
from ledger.play.events import Destabilized, Event, Rolled
from ledger.play.wording import among
from ledger.systems.tactical import events
from ledger.systems.tactical.afterward import bleeding, composure, death, healing, waking
from ledger.systems.tactical.fighting import turns
from ledger.systems.tactical.injury import crippling, fatigue, thresholds
from ledger.systems.tactical.rolling import grade_of, passing
from ledger.systems.tactical.state import Body, Clock, TacticalTable, TacticalWorld

Check = Callable[[TacticalTable, Body], None]


class Recurring(NamedTuple):
    period: Callable[[TacticalWorld, Body], int | None]
    """None while the clock has no reason to run. When the period changes, it starts again."""
    check: Check


CLOCKS: dict[Clock, Recurring] = {
    "moment": Recurring(turns.next_moment, turns.pass_a_moment),
    "bleeding": Recurring(bleeding.next_roll, bleeding.bleed),
    "death": Recurring(death.next_roll_to_live, death.hold_on),
    "waking": Recurring(waking.next_chance_to_wake, waking.try_to_wake),
    "composure": Recurring(composure.next_composure, composure.compose),
    "rest": Recurring(fatigue.next_breath, fatigue.catch_breath),
    "healing": Recurring(healing.next_day_of_rest, healing.heal_naturally),
    "physician": Recurring(healing.next_round_of_care, healing.receive_care),
}
"""In the order that their checks are made, when several fall due together."""


def settle(table: TacticalTable, before: Body, cause: Event | None) -> None:
    who = before.id
    dead = thresholds.kills_outright(table, who, cause)
    if table[who].acting and (dead or not table.world.in_fight(who)):
        table.record(events.TurnClosed(who), cause)
    if not dead:
        fatigue.settle_fatigue(table, table[who], cause)
        crippling.settle_crippling(table, table[who], cause)
    if table[who].stabilized and table[who].conscious:
        table.record(Destabilized(who), cause)
    for clock in CLOCKS:
        timer, period = table[who].timer(clock), _period(table, who, clock)
        if period != (timer and timer.period):
            table.record(events.ClockSet(who, clock, period), cause)


def checks(world: TacticalWorld, body: Body) -> Iterator[tuple[int | None, Check]]:
    due = {timer.clock: timer.due for timer in body.timers}
    yield from ((due[clock], partial(_ring, clock)) for clock in CLOCKS if clock in due)
    yield from crippling.mendings(body)


def _period(table: TacticalTable, who: int, clock: Clock) -> int | None:
    return None if table[who].dead else CLOCKS[clock].period(table.world, table[who])


def _ring(clock: Clock, table: TacticalTable, body: Body) -> None:
    """A clock whose reason has gone unnoticed, as with a change of house rule, just stops."""
    start = len(table.events)
    if _period(table, body.id, clock) is not None:
        CLOCKS[clock].check(table, body)
    roll = next(iter(among(table.events[start:], Rolled)), None)  # It ties a physician's failure to the patient.
    table.record(events.ClockSet(body.id, clock, _period(table, body.id, clock)), roll)


def gist(purpose: str, pool: Pool, target: int | None, faces: tuple[int, ...]) -> Hashable:
    if target is None or purpose in ("death", "knockdown"):
        return sum(faces)
    return sum(faces) in passing(target) if purpose in ("healing", "recovery") else grade_of(sum(faces), target)
