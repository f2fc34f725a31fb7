"""The small misfortunes that many rules lead to: falling, dropping things, passing out."""

from ledger.play.events import Event
from ledger.systems.tactical import events
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.rolling import Score, roll_under
from ledger.systems.tactical.state import Out, TacticalTable


def fall(table: TacticalTable, who: int, cause: Event | None) -> None:
    if table[who].posture != "lying":
        table.record(events.PostureChanged(who, "lying"), cause)


def drop_the_weapon(table: TacticalTable, who: int, cause: Event | None) -> None:
    arm = arms.choose(table[who], None)
    if arm.is_held and arms.unreadiness(table[who], arm.name) in (None, "unready"):
        table.record(events.Disarmed(who, arm.name, "dropped"), cause)


def go_down(table: TacticalTable, who: int, cause: Event | None) -> None:
    fall(table, who, cause)
    drop_the_weapon(table, who, cause)
    if (edge := table[who].edge) and edge.kind == "aim":
        table.record(events.Distracted(who, "aim"), cause)


def knock_out(table: TacticalTable, who: int, cause: Event | None, *, by: Out = "injury") -> None:
    if not table[who].out:
        go_down(table, who, table.record(events.KnockedOut(who, by), cause))


def distract(table: TacticalTable, who: int, cause: Event, *, by_defending: bool) -> None:
    """A defense spoils an aim, and an injury does unless Will holds. Concentration takes Will-3 either way."""
    body = table[who]
    will = Score("Will", body.sheet.willpower)
    if body.conscious and body.edge and body.edge.kind == "aim":
        roll = None if by_defending else roll_under(table, who, "will", will, cause)
        if roll is None or not roll.success:
            table.record(events.Distracted(who, "aim"), roll or cause)
    if body.conscious and body.turn.maneuver == "concentrate":
        roll = roll_under(table, who, "will", will.plus("concentrating", -3), cause)
        if not roll.success:
            table.record(events.Distracted(who, "concentrate"), roll)
