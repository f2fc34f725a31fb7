"""An entry, as users see it: one command and its events."""

from datetime import UTC, datetime
from functools import cached_property
from textwrap import indent
from typing import Any, NamedTuple

from ledger.display import Displayed
from ledger.gametime import GameTime
from ledger.play import headlines, story
from ledger.play.commands import MoveTurn, NextRound, NextTurn, StartFight, Wait
from ledger.play.events import Event, Rolled
from ledger.play.outcomes import outcomes as outcomes_of
from ledger.play.state import World
from ledger.records import Body
from ledger.roll import Roll
from ledger.words import Words, counted, printable

MOST_ROLLS_TOLD = 6


class Telling(NamedTuple):
    """An entry in words, ready to be laid out as text or as HTML."""

    headline: Words
    flags: tuple[str, ...]
    rolls: tuple[Roll, ...]
    untold: str
    """Stands for the rolls, when there are too many to list."""
    outcomes: tuple[Words, ...]


class Entry(Displayed):
    def __init__(
        self, number: int, body: Body[Any, Any], world: World, *, repeat: bool = False, preview: bool = False
    ) -> None:
        self.number = number
        self.kind: str = body.command.verb()
        """The name of the method that wrote it."""
        self.events: tuple[Event, ...] = body.events
        self.time = GameTime(body.events[-1].at)
        """Game time at its end."""
        self.author = body.author
        self.note = body.note
        self.hidden = body.hidden
        self.forced = body.force
        self.repeat = repeat
        """The write had been recorded before, and this is that entry."""
        self.preview = preview
        self._body = body
        self._world = world

    @property
    def recorded(self) -> datetime:
        return datetime.fromtimestamp(self._body.recorded / 1000, UTC)

    @cached_property
    def rolls(self) -> tuple[Roll, ...]:
        return tuple(Roll.of(event, self.number, self._world) for event in story.among(self.events, Rolled))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and (self.number, self._body) == (other.number, other._body)

    def __hash__(self) -> int:
        return hash((self.number, self._body.salt))

    def __str__(self) -> str:
        told = tell(self)
        flags = f" [{', '.join(told.flags)}]" if told.flags else ""
        lines = [*map(str, told.rolls), told.untold, *map("".join, told.outcomes), self.note and f"Note: {self.note}"]
        text = "\n".join(["".join(told.headline) + flags, *filter(None, lines)])
        return printable(f"{'Preview' if self.preview else self.number}. {self.time}: {indent(text, '    ')[4:]}")


def tell(entry: Entry) -> Telling:
    command, world = entry._body.command, entry._world
    headline = headlines.headline(command, entry.events, world, entry.number)
    outcomes = list(outcomes_of(entry.events, world))
    subject = [piece for piece in headline if getattr(piece, "tone", None) == "name"][-1:]
    obvious = [name for name, _ in outcomes] == subject and not isinstance(command, NextTurn | NextRound | MoveTurn)
    lines = [line if obvious else [name, ": " if line[0] else " ", *line] for name, line in outcomes]
    if not isinstance(command, StartFight | NextTurn | NextRound) and (
        passes := headlines.play_passes(entry.events, world)
    ):
        lines.append(passes)
    rolls = len(story.among(entry.events, Rolled))
    too_many = rolls > (2 if isinstance(command, Wait) else MOST_ROLLS_TOLD)
    flags = {
        f"already recorded as number {entry.number}": entry.repeat,
        "not recorded": entry.preview,
        "the ledger’s dice will differ": entry.preview and any(roll.origin == "ledger" for roll in entry.rolls),
        "hidden": entry.hidden,
        "forced": entry.forced,
    }
    return Telling(
        headline,
        tuple(flag for flag, raised in flags.items() if raised),
        () if too_many else entry.rolls,
        counted(rolls, "roll") if too_many else "",
        tuple(lines),
    )
