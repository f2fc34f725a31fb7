"""Steps 1, 2, 13 and 14: the order, and what happens as each turn opens and closes."""

from ledger.play.events import Event
from ledger.play.state import Fight
from ledger.play.system import Turns
from ledger.systems.tactical import events
from ledger.systems.tactical.injury import crippling, fatigue, thresholds
from ledger.systems.tactical.rolling import Score, health, roll_plain, roll_under
from ledger.systems.tactical.state import Body, TacticalTable, TacticalWorld, Turn

LONG_FIGHT = 10
"""Seconds. A longer one costs FP."""
_DX_PLACES = 100_000


def initiative(table: TacticalTable, who: int) -> int:
    """Basic Speed and then DX, as one number to sort by."""
    sheet = table[who].sheet
    return round(100 * sheet.basic_speed) * _DX_PLACES + sheet.dx


def break_tie(table: TacticalTable, who: int) -> int:
    return roll_plain(table, who, "order", 3, "3d, highest first", None).total


def surprise(table: TacticalTable, who: int) -> None:
    if table[who].conscious and not table[who].stun:
        table.record(events.StunChanged(who, "mental"))


def open_turn(table: TacticalTable, who: int, *, idling: bool = False) -> None:
    """The last maneuver ends, and shock takes hold. Whoever is doing nothing puts off the rolls to keep going."""
    body = table[who]
    if body.acting:
        return
    idle = bool(body.stun) or "dazed" in body.turn.hampers
    idling = idling or idle or (body.turn.declared and body.turn.maneuver == "do nothing")
    failing = body.conscious and (_is_fading(body) or body.fp <= 0)
    opened = table.record(events.TurnOpened(who, idle, owes_rolls=failing and idling))
    if failing and not idling:
        _keep_going(table, who, opened)


def exert(table: TacticalTable, who: int) -> bool:
    """Make any rolls that doing nothing had put off. False if they collapse instead of acting."""
    if not table[who].owes_rolls or not table[who].conscious:
        return True
    _keep_going(table, who, table.record(events.OwedRollsMade(who)))
    return table[who].conscious


def exert_to_defend(table: TacticalTable, who: int, cause: Event) -> bool:
    """A defense is no maneuver, so it takes the roll to stay conscious, and no Will."""
    if table[who].owes_rolls and _is_fading(table[who]):
        thresholds.stay_conscious(table, who, table.record(events.OwedRollsMade(who), cause))
    return table[who].conscious


def _is_fading(body: Body) -> bool:
    return body.hp <= 0 and not body.rallied


def _keep_going(table: TacticalTable, who: int, cause: Event) -> None:
    if _is_fading(table[who]):
        thresholds.stay_conscious(table, who, cause)
    if table[who].fp <= 0 and table[who].conscious:
        fatigue.push_on(table, who, cause)


def close_turn(table: TacticalTable, who: int) -> None:
    """Shock wears off, and the stunned roll to recover."""
    body = table[who]
    if not body.acting:
        return
    table.record(events.TurnClosed(who, waiting=body.turn.maneuver == "wait"))
    if body.stun and body.conscious:
        wits = Score("IQ", body.sheet.iq).plus("combat reflexes", 6 * body.sheet.has("combat reflexes"), "sheet")
        roll = roll_under(table, who, "recovery", wits if body.stun == "mental" else health(body, "recovery"))
        if roll.success:
            table.record(events.StunChanged(who, None), roll)


def after_the_fight(table: TacticalTable, fight: Fight) -> None:
    for who in table.world.in_order([who for who in fight.order if table[who].in_play]):
        if table[who].turn != Turn() or table[who].edge:
            table.record(events.StoodDown(who))
        crippling.decide_terms(table, who)
        if fight.round > LONG_FIGHT and who not in fight.left and table[who].conscious:
            fatigue.tire(table, who, 1 + table[who].sheet.encumbrance, "a long fight", None)


def next_moment(world: TacticalWorld, body: Body) -> int | None:
    """Outside a fight, each second is a turn of doing nothing, for as long as that changes anything."""
    undecided = any(each.term == "undecided" for each in body.crippled)
    unsettled = body.shock or (body.stun and body.conscious) or body.edge or body.turn != Turn() or undecided
    return 1 if unsettled and not world.in_fight(body.id) else None


def pass_a_moment(table: TacticalTable, body: Body) -> None:
    open_turn(table, body.id, idling=True)
    close_turn(table, body.id)
    if table[body.id].turn != Turn():
        table.record(events.StoodDown(body.id))
    crippling.decide_terms(table, body.id)


TURNS = Turns(
    open=open_turn,
    close=close_turn,
    after_the_fight=after_the_fight,
    surprise=surprise,
    break_tie=break_tie,
    initiative_text=lambda initiative: f"{initiative // _DX_PLACES / 100:g}",
)
