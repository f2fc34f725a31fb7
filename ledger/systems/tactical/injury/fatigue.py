"""Losing FP, and getting it back."""

from ledger.gametime import MINUTE
from ledger.play.events import Event
from ledger.play.tending import is_resting
from ledger.systems.tactical import events
from ledger.systems.tactical.injury import setbacks, thresholds
from ledger.systems.tactical.rolling import Score, grade, health, roll_under
from ledger.systems.tactical.state import Body, TacticalTable, TacticalWorld


def tire(table: TacticalTable, who: int, points: int, by: str, cause: Event | None) -> None:
    """Each point lost below 0 FP costs an HP too. FP stops at minus its maximum, where they pass out."""
    if not points:
        return
    body = table[who]
    room = max(0, body.fp + body.sheet.full_fp)
    lost = table.record(events.Weakened(who, by, fatigue=min(points, room)), cause)
    if points >= room:
        collapse(table, who, lost)
    thresholds.weaken(table, who, max(0, points - max(0, body.fp)), "exhaustion", lost)


def push_on(table: TacticalTable, who: int, cause: Event) -> None:
    """At 0 FP or less it takes Will to act. A heart attack counts as a mortal wound."""
    roll = roll_under(table, who, "will", Score("Will", table[who].sheet.willpower), cause)
    if not roll.success:
        collapse(table, who, roll)
    if grade(roll) == "critical failure":
        heart = roll_under(table, who, "death", health(table[who], "death"), roll)
        if not heart.success:
            thresholds.wound_mortally(table, who, heart)


def collapse(table: TacticalTable, who: int, cause: Event | None) -> None:
    if not table[who].spent:
        setbacks.go_down(table, who, table.record(events.ExhaustionChanged(who, True), cause))


def settle_fatigue(table: TacticalTable, body: Body, cause: Event | None) -> None:
    if body.fp <= -body.sheet.full_fp:
        collapse(table, body.id, cause)
    elif body.spent and body.fp > 0:
        table.record(events.ExhaustionChanged(body.id, False), cause)


def next_breath(world: TacticalWorld, body: Body) -> int | None:
    if not body.fatigue or not is_resting(world, body):
        return None
    return MINUTE * (5 if body.sheet.has("fit", "very fit") else 20 if body.sheet.has("very unfit") else 10)


def catch_breath(table: TacticalTable, body: Body) -> None:
    table.record(events.Restored(body.id, "rest", fatigue=1))
