"""The HP thresholds: staying conscious, death rolls and mortal wounds."""

from ledger.play.events import Destabilized, Died, Event
from ledger.systems.tactical import events
from ledger.systems.tactical.injury import setbacks
from ledger.systems.tactical.rolling import health, missed_by, passing, roll_under
from ledger.systems.tactical.state import Body, TacticalTable

DEAD_AT = 5
"""Multiples of HP below 0."""
MORTAL_IF_MISSED_BY = 2


def stay_conscious(table: TacticalTable, who: int, cause: Event) -> None:
    below = table[who].multiples_below_zero
    score = health(table[who], "consciousness").plus(f"at −{below}×HP", -below, "injury")
    if not (roll := roll_under(table, who, "consciousness", score, cause)).success:
        setbacks.knock_out(table, who, roll)


def weaken(table: TacticalTable, who: int, damage: int, by: str, cause: Event | None) -> None:
    was = table[who]
    if damage and not kills_outright(table, who, lost := table.record(events.Weakened(who, by, damage), cause)):
        face_death(table, was, lost)


def kills_outright(table: TacticalTable, who: int, cause: Event | None) -> bool:
    if table[who].multiples_below_zero >= DEAD_AT and not table[who].dead:
        table.record(Died(who), cause)
    return table[who].dead


def face_death(table: TacticalTable, was: Body, cause: Event) -> None:
    """One roll for each multiple of HP that a loss has newly reached. How far below 0 they are makes it no harder."""
    who = was.id
    if was.stabilized:
        table.record(Destabilized(who), cause)
    for _ in range(was.multiples_below_zero, table[who].multiples_below_zero):
        roll = roll_under(table, who, "death", health(was, "death"), cause)
        if roll.success:
            if roll.total not in passing((roll.target or 0) - was.sheet.traits.get("hard to kill", 0)):
                setbacks.knock_out(table, who, roll, by="hard to kill")
        elif missed_by(roll) <= MORTAL_IF_MISSED_BY and not table[who].mortal:
            wound_mortally(table, who, roll)
        else:
            table.record(Died(who), roll)
            return


def wound_mortally(table: TacticalTable, who: int, cause: Event | None) -> None:
    setbacks.knock_out(table, who, table.record(events.MortalWoundChanged(who, True), cause))
