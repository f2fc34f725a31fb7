"""What rule systems use to put their own commands and events into words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from ledger.play import events
from ledger.play.events import Event, Personal
from ledger.play.state import World
from ledger.words import Tone, Toned, Words, series, signed

E = TypeVar("E", bound=Event)


class Cast:
    """Characters' names, by id."""

    def __init__(self, world: World) -> None:
        self._characters = world.characters

    def __getitem__(self, who: int | None) -> Toned:
        return Toned("The GM" if who is None else self._characters[who].name, "name")

    def all(self, whom: Iterable[int]) -> list[str]:
        return series([self[who] for who in whom])


def among(happened: Iterable[Event], kind: type[E]) -> list[E]:
    return [event for event in happened if isinstance(event, kind)]


def rolled(who: Toned, what: str, happened: Sequence[Event]) -> Words:
    if (roll := next(iter(made(happened, "check")), None)) is None:  # It is hidden from the audience.
        return [who, f" rolls {what}"]
    verb = "takes the average of" if roll.origin == "average" else "rolls"
    verdict = " and blunders" if roll.blunder else {True: " and succeeds", False: " and fails", None: ""}[roll.success]
    return [who, f" {verb} {what}{verdict}{' critically' * roll.critical}"]


def attacked(attacker: Toned, verb: str, target: Toned, happened: Sequence[Event]) -> Words:
    blunders = " blunders and" if any(roll.blunder for roll in made(happened, "attack")) else ""
    return [attacker, f"{blunders} {verb} ", target]


def struck(cast: Cast, targets: Sequence[int], how: str) -> Words:
    return [*cast.all(targets), f" {'is' if len(targets) == 1 else 'are'} hit {how}"]


def treated(cast: Cast, patient: int, by: int | None, verb: str, happened: Sequence[Event]) -> Words:
    if by is None:
        return [cast[patient], f" is {verb.removesuffix('e')}ed"]
    failed = any(not roll.success for roll in made(happened, "first_aid"))
    return [
        cast[by],
        f" fails to {verb} " if failed else f" {verb}s ",
        "themselves" if by == patient else cast[patient],
    ]


def made(happened: Sequence[Event], purpose: str) -> list[events.Rolled]:
    """The rolls of one purpose that counted."""
    return [roll for roll in among(happened, events.Rolled) if roll.purpose == purpose and not roll.unused]


def adjustments(event: Personal, tones: Mapping[str, Tone]) -> Iterator[Words]:
    """The GM's changes to some tallies, each in its own tone unless it is for the better."""
    for name, tone in tones.items():
        if change := getattr(event, name):
            yield [Toned(f"{signed(change)} {name}", "good" if change < 0 else tone)]
