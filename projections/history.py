"""Entries and rolls, picked out of the log."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ledger.campaign import Campaign, log_of
from ledger.dice.typed import read_purpose
from ledger.entry import Entry, tell
from ledger.errors import ScarbookError
from ledger.log import Log
from ledger.play import names
from ledger.play.arguments import named_in
from ledger.play.events import Event
from ledger.play.state import World
from ledger.roll import Roll
from ledger.values import fold, read_name, read_whole, reading
from ledger.words import counted
from projections.moments import Moment, Period, read_moment
from projections.tables import Rows, frame

if TYPE_CHECKING:
    import pandas as pd


class Entries(Rows[Entry]):
    def __str__(self) -> str:
        return "\n".join(map(str, self)) or "No entries."

    def to_frame(self) -> pd.DataFrame:
        return frame(
            (
                vars(each)
                | {"day": each.time.day, "seconds": each.time.seconds, "recorded": each.recorded}
                | {"text": "".join(tell(each).headline)}
                for each in self
            ),
            {"number": "int64", "day": "int64", "seconds": "int64", "kind": "str", "text": "str", "note": "str"}
            | {"hidden": "bool", "forced": "bool", "author": "str", "recorded": "datetime64[ms, UTC]"},
        )


class Rolls(Rows[Roll]):
    def __str__(self) -> str:
        return "\n".join(f"{roll.entry}. {roll.time}: {roll}" for roll in self) or "No rolls."

    def to_frame(self) -> pd.DataFrame:
        return frame(
            (
                vars(each)
                | {"day": each.time.day, "seconds": each.time.seconds}
                | {"modifiers": "; ".join(map(str, each.modifiers)), "pool": str(each.pool)}
                for each in self
            ),
            {"entry": "int64", "day": "int64", "seconds": "int64", "who": "str", "purpose": "str", "basis": "str"}
            | {"modifiers": "str", "pool": "str", "faces": "object", "total": "int64", "target": "Int64"}
            | {"success": "boolean", "blunder": "bool", "origin": "str", "hidden": "bool", "unused": "bool"},
        )


def log(
    campaign: Campaign,
    *,
    who: str | None = None,
    text: str | None = None,
    session: int | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
    purpose: str | None = None,
) -> Entries:
    """The entries that meet every condition given, oldest first. `since` and `until` are both included."""
    search = _Search.read(log_of(campaign), who, text, session, since, until, purpose)
    return Entries(
        entry
        for entry in search.entries()
        if search.purpose is None or any(roll.purpose == search.purpose for roll in entry.rolls)
    )


def rolls(
    campaign: Campaign,
    *,
    who: str | None = None,
    text: str | None = None,
    session: int | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
    purpose: str | None = None,
) -> Rolls:
    """The rolls that meet every condition given, oldest first. `who` is the one who rolled."""
    search = _Search.read(log_of(campaign), who, text, session, since, until, purpose)
    roller = None if search.who is None else search.world.characters[search.who].name
    return Rolls(
        roll
        for entry in search.entries()
        for roll in entry.rolls
        if roller in (None, roll.who)
        and search.purpose in (None, roll.purpose)
        and search.period.first <= roll.time.seconds <= search.period.last
    )


@dataclass(frozen=True)
class _Search:
    log: Log
    world: World
    numbers: range
    period: Period
    who: int | None
    text: str | None
    purpose: str | None

    @classmethod
    def read(
        cls, log: Log, who: object, text: object, session: object, since: object, until: object, purpose: object
    ) -> _Search:
        world = log.world
        first, last = (1, world.head) if session is None else _session(world, session)
        start = 1 if since is None else read_moment("since", since, world)
        end = world.head if until is None else read_moment("until", until, world)
        return cls(
            log,
            world,
            range(
                max(first, start) if isinstance(start, int) else first,
                1 + (min(last, end) if isinstance(end, int) else last),
            ),
            Period(0 if isinstance(start, int) else start.first, world.now if isinstance(end, int) else end.last),
            who=None if who is None else names.find(who, world),
            text=fold(reading("text", read_name, text)) if text else None,
            purpose=None if purpose is None else read_purpose(purpose, world.system.purposes),
        )

    def entries(self) -> Iterator[Entry]:
        for number, body in self.log.bodies(self.numbers.start - 1, self.numbers.stop - 1):
            if body.events[0].at > self.period.last:
                return
            if body.events[-1].at < self.period.first:
                continue
            if self.who is None or self.who in (*named_in(body.command), *map(_concerns, body.events)):
                entry = Entry(number, body, self.world)
                if self.text is None or self.text in fold(_words_of(entry)):
                    yield entry


def _concerns(event: Event) -> int | None:
    return getattr(event, "who", None)


def _words_of(entry: Entry) -> str:
    told = tell(entry)
    lines = (told.headline, *told.outcomes, [entry.note or ""], *([roll.working] for roll in told.rolls))
    return "\n".join(map("".join, lines))


def _session(world: World, session: object) -> tuple[int, int]:
    """Its first and last entries. An entry that ends one session by starting the next belongs to the next."""
    number, sessions = reading("session", read_whole, session), world.sessions
    if not 1 <= number <= len(sessions):
        raise ScarbookError(f"There is no session {number}: this campaign has had {counted(len(sessions), 'session')}.")
    following = sessions[number].first if number < len(sessions) else world.head + 1
    return sessions[number - 1].first, min(sessions[number - 1].last or world.head, following - 1)
