"""The recap of a game session, and how it is laid out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ledger.display import Displayed
from ledger.gametime import GameTime
from projections.review import markdown
from projections.review.rarest import Rarity
from projections.review.sums import Blow, Share
from projections.tables import frame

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
    _records: tuple[Sentence, ...]
    _hidden: frozenset[str]
    """The names among `characters` that the players do not know."""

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
    records: tuple[Sentence, ...]
    columns: list[str]
    rows: list[list[object]]


def marked(text: str, is_secret: bool) -> str:
    """So that the GM does not read a secret aloud."""
    return f"{text} (hidden)" if is_secret else text


def lay_out(recap: Recap) -> Page:
    heading = ": ".join(filter(None, (f"Session {recap.session}" if recap.session else "", recap.title)))
    first, last = recap.began.day, recap.ended.day
    columns = [
        name for name in ("dealt", "taken", "stun", "restored") if any(getattr(each, name) for each in recap.characters)
    ]
    rows = [
        [marked(each.name, each.name in recap._hidden), *(getattr(each, name) for name in columns)]
        for each in recap.characters
    ]
    days = f"Day {first}" if first == last else f"Days {first} to {last}"
    headings = ["Character", *map(str.capitalize, columns)]
    return Page(heading, days, recap._passages, recap._hardest, recap._records, headings, rows)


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
