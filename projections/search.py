"""A search of the log: its conditions, read from what users give, and the entries and rolls that meet them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

from ledger.dice.typed import read_purpose
from ledger.entry import Entry, account_of, tell
from ledger.errors import ScarbookError
from ledger.imported import ImportedRolls
from ledger.play.arguments import named_in
from ledger.play.events import Rolled
from ledger.play.imported_rolls import ImportRolls, NotedRoll
from ledger.play.wording import among
from ledger.roll import Roll
from ledger.values import fold, read_flag, read_name, reading, term
from ledger.version import Version
from projections.moments import Period, read_moment
from projections.sessions import read_session, session_places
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
    of_a_session: bool
    who: int | str | None
    """A character's id, or else the folded name of someone who is known only from imported rolls."""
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
            of_a_session=session is not None,
            who=None if who is None else _read_who(who, view),
            text=_read_text(text),
            purpose=None if purpose is None else _read_purpose(purpose, view),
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
        earlier = replace(self, numbers=range(self.numbers.start, min(before, self.numbers.stop)))
        for stretch in earlier.stretches_back():
            yield from reversed([*stretch.entries()])

    def stretches_back(self) -> Iterator[Self]:
        """The same search in short pieces, the latest first."""
        for stop in range(self.numbers.stop, self.numbers.start, -_STRETCH):
            yield replace(self, numbers=range(max(self.numbers.start, stop - _STRETCH), stop))

    def forward(self, after: int) -> Iterator[Entry]:
        return replace(self, numbers=range(max(after + 1, self.numbers.start), self.numbers.stop)).entries()

    def rolls_in(self, entry: Entry) -> Iterator[Roll]:
        """Its own. Those that a correction made for another entry are found under that one."""
        if isinstance(imported := entry.rolls, ImportedRolls) and not (entry.void or self.of_a_session):
            yield from (imported.roll(imported.noted[place]) for place in self.imported_in(entry))
        for event, roll in zip(among(entry.events, Rolled), entry.rolls, strict=False):
            fits = self.who in (None, event.who) and self.purpose in (None, roll.purpose)
            if fits and self.period.first <= event.at <= self.period.last:
                yield roll

    def imported_in(self, entry: Entry) -> Iterator[int]:
        """The places, among an import's rolls, of those that fit."""
        imported = entry.rolls
        assert isinstance(imported, ImportedRolls)
        text = None if not self.text or self.text in _words_of(entry) else self.text
        for place, noted in enumerate(imported.noted):
            if self.who is not None and self.who not in _rollers(imported, noted):
                continue
            if self.purpose is not None and self.purpose != _purpose_of(noted):
                continue
            if not text or any(text in fold(each) for each in (noted.who, noted.player, noted.purpose, noted.basis)):
                yield place

    def versions(self) -> Iterable[Version]:
        log, numbers, places = self.view.log, self.numbers, self.places
        first, last = max(numbers.start, places.start), min(numbers.stop, places.stop) - 1
        yield from (each for each in log.versions(first - 1, last) if each.place in places)
        for number, place in log.corrections.places.items():
            if number > last and number in numbers and place in places:
                yield log.version(number)

    def _fits(self, entry: Entry) -> bool:
        if isinstance(entry.rolls, ImportedRolls):
            return not (self.who or self.text or self.purpose) or next(self.imported_in(entry), None) is not None
        if self.purpose and not any(roll.purpose == self.purpose for roll in among(entry.events, Rolled)):
            return False
        if self.who is not None and self.who not in set(concerned(entry)):
            return False
        return not self.text or self.text in _words_of(entry)


def _read_who(who: object, view: View) -> int | str:
    try:
        return view.find(who, view.present)
    except ScarbookError:
        if isinstance(who, str) and _is_imported(view, lambda rolls, noted: fold(who) in _rollers(rolls, noted)):
            return fold(who)
        raise


def _read_text(text: object) -> str | None:
    is_blank = text is None or (isinstance(text, str) and not text.strip())
    return None if is_blank else fold(reading("text", read_name, text))


def _read_purpose(purpose: object, view: View) -> str:
    try:
        return read_purpose(purpose, view.present.system.purposes)
    except ScarbookError:
        if _is_imported(view, lambda _, noted: _purpose_of(noted) == _as_a_purpose(str(purpose))):
            return _as_a_purpose(str(purpose))
        raise


def _is_imported(view: View, fits: Callable[[ImportedRolls, NotedRoll], bool]) -> bool:
    versions = (
        view.seen(each) for each in view.log.versions(0, view.present.head) if type(each.command) is ImportRolls
    )
    imports = (ImportedRolls(each, view.everyone) for each in versions if each and each.events)
    return any(fits(rolls, noted) for rolls in imports for noted in rolls.noted)


def _rollers(imported: ImportedRolls, noted: NotedRoll) -> tuple[int | str | None, ...]:
    character = imported.character(noted)
    return character.id if character else None, fold(noted.who) or None, fold(noted.player) or None


def _purpose_of(noted: NotedRoll) -> str:
    return _as_a_purpose(noted.purpose or "roll")


def _as_a_purpose(words: str) -> str:
    return term(words).replace(" ", "_")


def concerned(entry: Entry) -> Iterator[int | None]:
    version, _, subject, *_ = account_of(entry)
    for told in filter(None, (version, subject)):
        yield from named_in(told.command)
        yield from (getattr(event, "who", None) for event in told.events)
    if version.body.correction:
        yield from (difference.who for difference in version.body.correction.differences)


def _words_of(entry: Entry) -> str:
    told = tell(entry)
    lines = (told.headline, *told.outcomes, told.reason, entry.note or "", *(roll.working for roll in told.rolls))
    return fold("\n".join(map("".join, lines)))
