"""Picking entries and rolls out of the log."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from ledger.dice.typed import read_purpose
from ledger.entry import Entry, account_of, tell
from ledger.errors import ScarbookError
from ledger.play.arguments import named_in
from ledger.play.events import Rolled
from ledger.play.state import World
from ledger.play.story import among
from ledger.roll import Roll
from ledger.values import fold, read_flag, read_name, read_whole, reading
from ledger.version import Version
from ledger.words import counted
from projections.moments import Period, read_moment
from projections.view import View

_ALWAYS = 2**63
_STRETCH = 100


@dataclass(frozen=True)
class Search:
    view: View
    numbers: range
    places: range
    """In the story: an entry that was put in before another belongs to that one's game session."""
    period: Period
    who: int | None
    text: str | None
    purpose: str | None
    as_played: bool

    @classmethod
    def read(
        cls,
        view: View,
        who: object = None,
        text: object = None,
        session: object = None,
        since: object = None,
        until: object = None,
        purpose: object = None,
        as_played: object = False,
    ) -> Self:
        world = view.present
        start = 1 if since is None else read_moment("since", since, world)
        end = world.head if until is None else read_moment("until", until, world)
        return cls(
            view,
            range(start if isinstance(start, int) else 1, 1 + (end if isinstance(end, int) else world.head)),
            range(1, world.head + 1) if session is None else session_places(world, read_session(session, world)),
            Period(0 if isinstance(start, int) else start.first, _ALWAYS if isinstance(end, int) else end.last),
            who=None if who is None else view.find(who, world),
            text=fold(reading("text", read_name, text)) if text else None,
            purpose=None if purpose is None else read_purpose(purpose, world.system.purposes),
            as_played=reading("as_played", read_flag, as_played),
        )

    def entries(self) -> Iterator[Entry]:
        for version in self.versions():
            if self.as_played:
                version = Version.as_written(version.number, version.place, version.body)
            during = version.events[0].at <= self.period.last and self.period.first <= version.events[-1].at
            if during and (entry := self.view.entry(version)) and self._fits(entry):
                yield entry

    def backward(self, before: int) -> Iterator[Entry]:
        """The latest first, reading no further back than is asked for."""
        for stretch in replace(
            self, numbers=range(self.numbers.start, min(before, self.numbers.stop))
        ).stretches_back():
            yield from reversed([*stretch.entries()])

    def stretches_back(self) -> Iterator[Self]:
        """The same search in short pieces, the latest first."""
        for stop in range(self.numbers.stop, self.numbers.start, -_STRETCH):
            yield replace(self, numbers=range(max(self.numbers.start, stop - _STRETCH), stop))

    def forward(self, after: int) -> Iterator[Entry]:
        return replace(self, numbers=range(max(after + 1, self.numbers.start), self.numbers.stop)).entries()

    def rolls_in(self, entry: Entry) -> Iterator[Roll]:
        """Its own. Those that a correction made for another entry are found under that one."""
        for event, roll in zip(among(entry.events, Rolled), entry.rolls, strict=False):
            fits = self.who in (None, event.who) and self.purpose in (None, roll.purpose)
            if fits and self.period.first <= event.at <= self.period.last:
                yield roll

    def versions(self) -> Iterable[Version]:
        log, numbers, places = self.view.log, self.numbers, self.places
        first, last = max(numbers.start, places.start), min(numbers.stop, places.stop) - 1
        yield from (each for each in log.versions(first - 1, last) if each.place in places)
        for number, place in log.corrections.places.items():
            if number > last and number in numbers and place in places:
                yield log.version(number)

    def _fits(self, entry: Entry) -> bool:
        if self.purpose and not any(roll.purpose == self.purpose for roll in among(entry.events, Rolled)):
            return False
        return (self.who is None or self.who in concerned(entry)) and (not self.text or self.text in _words_of(entry))


def concerned(entry: Entry) -> Iterator[int | None]:
    version, _, subject, _ = account_of(entry)
    for told in filter(None, (version, subject)):
        yield from named_in(told.command)
        yield from (getattr(event, "who", None) for event in told.events)
    if version.body.correction:
        yield from (difference.who for difference in version.body.correction.differences)


def _words_of(entry: Entry) -> str:
    told = tell(entry)
    lines = (told.headline, *told.outcomes, told.reason, entry.note or "", *(roll.working for roll in told.rolls))
    return fold("\n".join(map("".join, lines)))


def read_session(session: object, world: World) -> int:
    number, had = reading("session", read_whole, session), len(world.sessions)
    if not 1 <= number <= had:
        raise ScarbookError(f"There is no session {number}: this campaign has had {counted(had, 'session')}.")
    return number


def session_places(world: World, number: int) -> range:
    """An entry that ends one session by starting the next belongs to the next."""
    sessions = world.sessions
    following = sessions[number].first if number < len(sessions) else world.head + 1
    return range(sessions[number - 1].first, 1 + min(sessions[number - 1].last or world.head, following - 1))
