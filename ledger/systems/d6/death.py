"""For the mortally wounded, each round may be the last."""

from collections.abc import Iterator, Sequence

from ledger.dice.pool import Pool
from ledger.play.condition import Clock
from ledger.play.events import Died, Event, Personal
from ledger.play.rolling import Target, judged, to_meet
from ledger.play.wording import among
from ledger.systems.d6.events import Fell, HeldOn, StoppedDying
from ledger.systems.d6.settings import ROUND_SECONDS
from ledger.systems.d6.state import D6Character, D6Table
from ledger.words import Words

DEATH_DICE = Pool(2)


def rounds_at_next_check(body: D6Character) -> int:
    """The round of the fall counts as the first."""
    return body.rounds_held + 1


def death_check_due(body: D6Character) -> int | None:
    return None if body.fell_at is None else body.fell_at + rounds_at_next_check(body) * ROUND_SECONDS


def check_death(table: D6Table, body: D6Character) -> None:
    """The character dies if a plain 2D is less than the rounds since falling."""
    rounds = rounds_at_next_check(body)
    against = Target(rounds, "the rounds since falling")
    thrown = table.throw(body.id, "death", DEATH_DICE, stakes=to_meet(against), foregone=rounds <= DEATH_DICE.dice)
    roll = table.record(judged(thrown, against))
    table.record(HeldOn(body.id) if roll.success else Died(body.id), roll)


def settle_dying(table: D6Table, body: D6Character, cause: Event | None) -> None:
    dying = table.system.standing(body).dying
    if dying and body.fell_at is None:
        table.record(Fell(body.id), cause)
    elif not dying and body.fell_at is not None:
        table.record(StoppedDying(body.id), cause)


def death_clock(body: D6Character) -> Iterator[Clock]:
    if (due := death_check_due(body)) is not None:
        rounds = rounds_at_next_check(body)
        risk = f" dies on 2D under {rounds}" if rounds > DEATH_DICE.dice else " cannot fail this one"
        yield Clock("Death check", risk, due, urgent=True)


def holding_on(befell: Sequence[Personal]) -> Iterator[Words]:
    if among(befell, HeldOn) and not among(befell, StoppedDying):
        yield ["holds on"]
