"""Turn order and rounds. The order guides the table, and never forbids an act."""

from collections.abc import Iterable

from ledger.errors import ScarbookError
from ledger.play.commands import EndFight, NextRound, NextTurn, StartFight
from ledger.play.events import FightEnded, FightStarted, OrderSet, RoundBegan, TurnBegan
from ledger.play.scheduler import pass_time
from ledger.play.state import Fight, World
from ledger.play.table import Table


def start_fight(table: Table, command: StartFight) -> None:
    if table.world.fight:
        raise ScarbookError("A fight is already running. End it first.")
    everyone = table.world.characters.values()
    combatants = [table.living(who).id for who in command.who] or [
        each.id for each in everyone if each.in_play and not table.system.sits_out(each)
    ]
    if not combatants:
        raise ScarbookError("There is no one to fight. Add a character first.")
    started = table.record(FightStarted())
    for who in combatants:
        table.stir(who, started)
    _set_order(table, combatants)
    _begin_turn(table, first_able(table.world, _running(table).order))


def next_turn(table: Table, command: NextTurn) -> None:
    following = first_able(table.world, still_to_act(_running(table)))
    if following is None:
        next_round(table, NextRound())
    else:
        _begin_turn(table, following)


def next_round(table: Table, command: NextRound) -> None:
    pass_time(table, table.system.round_seconds)
    if fight := table.world.fight:
        table.record(RoundBegan(fight.round + 1))
        if table.system.rerolls_initiative(table.world.settings):
            _set_order(table, sorted(fight.order))
        _begin_turn(table, first_able(table.world, _running(table).order))


def end_fight(table: Table, command: EndFight) -> None:
    combatants = _running(table).order
    ended = table.record(FightEnded())
    for who in combatants:
        table.stir(who, ended)


def still_to_act(fight: Fight) -> tuple[int, ...]:
    return fight.order[fight.order.index(fight.turn) + 1 :] if fight.turn is not None else ()


def first_able(world: World, order: Iterable[int]) -> int | None:
    """Turns pass over the dead, the unconscious and the retired."""
    for who in order:
        character = world.characters[who]
        if character.in_play and world.system.standing(character).conscious:
            return who
    return None


def _set_order(table: Table, combatants: Iterable[int]) -> None:
    """Highest first, and ties in the order given. Someone out of play keeps their last roll, in case they return."""
    last = _running(table).initiative
    rolled = [
        (who, table.system.initiative(table, who).total if table[who].in_play else last[who]) for who in combatants
    ]
    table.record(OrderSet(tuple(sorted(rolled, key=lambda each: -each[1]))))


def _begin_turn(table: Table, who: int | None) -> None:
    if who is not None:
        table.record(TurnBegan(who))


def _running(table: Table) -> Fight:
    if table.world.fight is None:
        raise ScarbookError("No fight is running. Start one first; outside a fight, next_round passes a round.")
    return table.world.fight
