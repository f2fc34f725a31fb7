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
from ledger.play.story import among
from ledger.roll import Roll
from ledger.words import Words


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
    rolls = dict(
        zip((place for place, each in enumerate(happened) if isinstance(each, Rolled)), entry.rolls, strict=False)
    )
    days: dict[int, dict[int, list[Personal]]] = defaultdict(lambda: defaultdict(list))
    for event in among(happened, Personal):
        days[event.who][GameTime(event.at).day].append(event)
    cared_for = {event.who for event in among(happened, CareArranged)}
    sequels = {happened[place].cause: place for place in rolls if happened[place].cause in rolls}
    for who, own in days.items():
        character = world.characters[who]
        aside = character.sheet.npc and character.care == Arrangement() and who not in cared_for
        behind: list[int] = []
        last = max(own)
        for day, befell in own.items():
            causes = {place for event in befell for place in _causes(event, happened) if place in rolls}
            behind += sorted(causes | {sequels[place] for place in causes if place in sequels})
            for name, words in outcomes(befell, world):
                if (day == last and behind) or any(getattr(piece, "tone", None) != "muted" for piece in words):
                    yield News(day, name, words, tuple(rolls[place] for place in behind), aside)
                    behind = []


def _causes(event: Event, happened: Sequence[Event]) -> Iterator[int]:
    while event.cause is not None:
        yield event.cause
        event = happened[event.cause]
