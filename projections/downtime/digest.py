"""What a real wait came to: what happened to whom on which day, with the rolls behind it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ledger.entry import Entry, account_of, tell
from ledger.gametime import GameTime
from ledger.play.commands import Wait
from ledger.play.events import CareArranged, Event, Personal, Rolled, TimePassed
from ledger.play.outcomes import outcomes
from ledger.play.state import Arrangement
from ledger.play.wording import among
from ledger.roll import Roll
from ledger.words import Toned, Words

NO_CHANGE: Words = (Toned("no change", "muted"),)


class News(NamedTuple):
    day: int
    name: str
    words: Words
    rolls: tuple[Roll, ...]
    """All that were made for this character since their last news."""
    aside: bool
    """It is of someone outside the party, whom no one was caring for."""


@dataclass(frozen=True)
class Digest:
    number: int
    headline: Words
    summary: tuple[Words, ...]
    news: tuple[News, ...]
    ended: int
    stopped: bool
    """Short of what was asked for."""
    left: int | None
    """Seconds of the span. None is "until healed"."""


def digest(entry: Entry) -> Digest:
    version, told = account_of(entry).version, tell(entry)
    assert isinstance(version.command, Wait)
    span, passed = version.command.span, among(version.events, TimePassed)[-1]
    stopped = passed.stopped in ("worsened", "too long") and not entry.void
    news = tuple(sorted(_news(entry), key=lambda each: each.day))
    return Digest(entry.number, told.headline, told.outcomes, news, passed.at, stopped, span and span - passed.seconds)


def _news(entry: Entry) -> Iterator[News]:
    """Days on which nothing came of the rolls are told with the next on which something did."""
    world, happened = account_of(entry).world, entry.events
    places = (place for place, each in enumerate(happened) if isinstance(each, Rolled))
    rolls = dict(zip(places, entry.rolls, strict=False))
    befell: dict[int, dict[int, list[Personal]]] = defaultdict(lambda: defaultdict(list))
    for event in among(happened, Personal):
        befell[event.who][GameTime(event.at).day].append(event)
    cared_for = {event.who for event in among(happened, CareArranged)}
    made_for = _made_for(happened)
    for who in dict.fromkeys((*befell, *made_for)):
        character = world.characters[who]
        aside = character.sheet.npc and character.care == Arrangement() and who not in cared_for
        behind: list[Roll] = []
        for day in (days := sorted(befell[who].keys() | made_for[who].keys())):
            behind += (rolls[place] for place in sorted(made_for[who][day]))
            words = next((words for _, words in outcomes(befell[who][day], world)), NO_CHANGE)
            if (day == days[-1] and behind) or any(getattr(piece, "tone", None) != "muted" for piece in words):
                yield News(day, character.name, words, tuple(behind), aside)
                behind = []


def _made_for(happened: Sequence[Event]) -> dict[int, dict[int, set[int]]]:
    """The places of the rolls, by character and day. A roll that led to nothing is its roller's."""
    made: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    rolls = {place: each for place, each in enumerate(happened) if isinstance(each, Rolled)}
    sequels = {each.cause: place for place, each in rolls.items() if each.cause in rolls}
    idle = dict(rolls)
    for event in among(happened, Personal):
        causes = {place for place in _causes(event, happened) if place in rolls}
        for place in causes | {sequels[place] for place in causes if place in sequels}:
            made[event.who][GameTime(event.at).day].add(place)
            idle.pop(place, None)
    for place, roll in idle.items():
        if (who := roll.about if roll.who is None else roll.who) is not None:
            made[who][GameTime(roll.at).day].add(place)
    return made


def _causes(event: Event, happened: Sequence[Event]) -> Iterator[int]:
    while event.cause is not None:
        yield event.cause
        event = happened[event.cause]
