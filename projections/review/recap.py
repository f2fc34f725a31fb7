"""A game session, told from its events."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ledger.campaign import Campaign
from ledger.display import Displayed
from ledger.entry import Entry, account_of, tell
from ledger.gametime import GameTime
from ledger.play.commands import Note
from ledger.play.events import FightStarted, OrderSet, Personal, SessionStarted, TimePassed
from ledger.play.story import among
from ledger.version import Version
from ledger.words import counted
from projections.review import markdown
from projections.review.rarest import Rarity, rarest
from projections.review.sentences import Happening, sentences
from projections.review.sums import Blow, Share, Sums
from projections.search import read_session, session_places
from projections.tables import frame
from projections.view import Audience, View

if TYPE_CHECKING:
    import pandas as pd


class Sentence(NamedTuple):
    text: str
    entry: int


class Passage(NamedTuple):
    sentences: list[Sentence]
    quoted: bool = False
    """It is the GM's own words."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Recap(Displayed):
    session: int | None
    """None for play outside any session."""
    title: str
    began: GameTime
    ended: GameTime
    characters: tuple[Share, ...]
    rarest: Rarity | None
    _passages: tuple[Passage, ...]
    _hardest: Blow | None
    _unit: str = field(compare=False)

    def to_frame(self) -> pd.DataFrame:
        """A row for each character who dealt, took or recovered any damage."""
        return frame(
            (vars(each) | {"session": self.session} for each in self.characters),
            {"session": "Int64", "name": "str", "npc": "bool", "dealt": "Int64"}
            | {"taken": "int64", "stun": "int64", "restored": "int64"},
        )

    def __str__(self) -> str:
        return "\n\n".join(as_markdown(self, "#"))


class Page(NamedTuple):
    """A recap, ready to be laid out as Markdown or as HTML."""

    heading: str
    days: str
    passages: tuple[Passage, ...]
    hardest: Blow | None
    records: list[Sentence]
    columns: list[str]
    rows: list[list[object]]


def lay_out(recap: Recap) -> Page:
    heading = ": ".join(filter(None, (f"Session {recap.session}" if recap.session else "", recap.title)))
    first, last, blow = recap.began.day, recap.ended.day, recap._hardest
    records = (
        [Sentence(f"Hardest hit: {counted(blow.damage, recap._unit)}, taken by {blow.name}", blow.entry)]
        if blow
        else []
    )
    records += [Sentence(f"Rarest roll: {recap.rarest}", recap.rarest.roll.entry)] if recap.rarest else []
    columns = [
        name for name in ("dealt", "taken", "stun", "restored") if any(getattr(each, name) for each in recap.characters)
    ]
    rows = [[each.name, *(getattr(each, name) for name in columns)] for each in recap.characters]
    days = f"Day {first}" if first == last else f"Days {first} to {last}"
    return Page(heading, days, recap._passages, blow, records, ["Character", *map(str.capitalize, columns)], rows)


def as_markdown(recap: Recap, level: str) -> Iterator[str]:
    """Block by block. The numbers in parentheses are entries."""
    told = lay_out(recap)
    yield f"{level} {markdown.escaped(told.heading)}"
    yield f"*{told.days}*"
    for passage in told.passages:
        if passage.quoted:
            yield from (f"{markdown.quote(text)} ({entry})" for text, entry in passage.sentences)
        else:
            yield " ".join(f"{markdown.escaped(text)} ({entry})." for text, entry in passage.sentences)
    if not told.passages:
        yield "Nothing of note happened."
    if told.rows:
        yield markdown.table(told.columns, told.rows)
    if told.records:
        yield "\n".join(f"- {markdown.escaped(text)} ({entry})" for text, entry in told.records)


def recap_of(view: View, places: range, session: int | None, untitled: str = "") -> Recap:
    world, sums = view.log.world_after(places.start - 1).copy(), Sums(view)
    began, passages, entries = world.now, [Passage([])], []
    for version in view.log.story(places.start - 1, places.stop - 1):
        if version.counts:
            entry, fight = view.entry(version), world.fight
            entries += [entry] if entry else []
            _add_to(passages, version.number, _known(view, version, entry, fight.round if fight else None), entry)
            world.head = version.place
            sums.play(world, version)
    titles = (event.title for entry in entries for event in among(entry.events, SessionStarted))
    return Recap(
        session=session,
        title=next(titles, None) or untitled,
        began=GameTime(began),
        ended=GameTime(world.now),
        characters=sums.shares(),
        rarest=rarest(entries),
        _passages=tuple(passage for passage in passages if passage.sentences),
        _hardest=sums.hardest,
        _unit=world.system.legend.unit,
    )


def _known(view: View, version: Version, entry: Entry | None, round: int | None) -> Happening:
    """Of a hidden entry the players know what it did to their own characters, but not why."""
    if entry:
        return Happening(account_of(entry).version.command, entry.events, round, view.everyone)
    theirs = (event for event in among(version.events, Personal) if view.sees_in_full(event.who))
    return Happening(None, list(filter(None, map(view.seen, theirs))), round, view.everyone)


def _add_to(passages: list[Passage], number: int, happening: Happening, entry: Entry | None) -> None:
    """A fight or a wait begins a paragraph."""
    told = [Sentence(_marked(text, happening, entry), number) for text in sentences(happening)]
    passes = any(each.seconds > happening.world.system.round_seconds for each in among(happening.events, TimePassed))
    if passages[-1].quoted or passes or among(happening.events, FightStarted):
        passages.append(Passage([]))
    passages[-1].sentences.extend(told)
    said = [happening.command.text] if isinstance(happening.command, Note) else []
    if entry and entry.note:
        said.append(entry.note if said or told else f"{''.join(tell(entry).headline).partition(': ')[0]}: {entry.note}")
    passages += [Passage([Sentence(_marked(text, happening, entry), number)], quoted=True) for text in said]


def _marked(text: str, happening: Happening, entry: Entry | None) -> str:
    """So that the GM does not read a secret aloud. In the players' recap there is none to mark."""
    if entry is None:
        return text
    world, happened = happening.world, happening.events
    whom = [who for each in among(happened, OrderSet) for who, _ in each.order]
    whom += [each.who for each in among(happened, Personal)]
    names_one = any(world.is_hidden(who) and world.characters[who].name in text for who in whom)
    return f"{text} (hidden)" if entry.hidden or names_one else text


def recap_in(view: View, session: object) -> Recap:
    world = view.present
    if session is None and not world.sessions:
        return recap_of(view, range(1, world.head + 1), None, "The story so far")
    number = len(world.sessions) if session is None else read_session(session, world)
    return recap_of(view, session_places(world, number), number)


def recap(campaign: Campaign, session: int | None = None, *, audience: Audience = "gm") -> Recap:
    """The story of a game session as corrected, the latest unless one is given. `str()` of it is Markdown.

    A campaign without sessions is told whole.
    """
    return recap_in(View(campaign, audience), session)
