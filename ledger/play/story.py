"""An entry in words: a headline for its command, and what came of it for each character."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec import UNSET

from ledger import limits
from ledger.gametime import GameTime, duration
from ledger.play import commands, events
from ledger.play.changes import Changes, changed
from ledger.play.commands import Command
from ledger.play.events import Event, Personal
from ledger.play.sheet import Part
from ledger.play.state import World
from ledger.play.waiting import is_alarming
from ledger.words import Toned, Words, joined, listed, series, spoken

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


def headline(command: Command, happened: Sequence[Event], world: World, number: int) -> Words:
    cast, system = Cast(world), world.system
    match command:
        case commands.Create():
            seeded = ", with repeatable dice from a seed" if command.seed is not None else ""
            return [Toned(command.name, "name"), f" begins, under {command.rules}{seeded}"]
        case commands.SetRule():
            return ["House rule: ", _described(command.settings, system.settings())]
        case commands.Note():
            return [command.text]
        case commands.StartSession():
            return [f"Session {_session_at(number, world)} starts", f": {command.title}" if command.title else ""]
        case commands.EndSession():
            return [f"Session {_session_at(number, world)} ends"]
        case commands.Add():
            added = [event.who for event in among(happened, events.Added)]
            return [*cast.all(added), " joins" if len(added) == 1 else " join"]
        case commands.Update():
            renamed = [f"renamed from {event.was}" for event in among(happened, events.Renamed)]
            sheet = [_described(command.sheet, system.sheet())] if command.sheet else []
            return [cast[command.who], ": ", "; ".join(renamed + sheet)]
        case commands.Retire():
            return [*cast.all(command.who), " retires" if len(command.who) == 1 else " retire"]
        case commands.Recall():
            return [*cast.all(command.who), " returns" if len(command.who) == 1 else " return"]
        case commands.Override():
            return ["The GM rules on ", cast[command.who], f": {command.reason}"]
        case commands.ArrangeCare():
            patients = command.patients or [who for line in command.plan for who in line.patients]
            return ["Care for ", *cast.all(patients)]
        case commands.StartFight():
            return ["A fight starts", *_turn(happened, cast, "; ")]
        case commands.NextTurn() | commands.NextRound():
            rounds = [f"Round {event.round}" for event in among(happened, events.RoundBegan)]
            return [*rounds, *_turn(happened, cast, "; " if rounds else "")] or ["A round passes"]
        case commands.EndFight():
            return ["The fight ends"]
        case commands.Wait():
            return _waited(command, happened, world)
    return system.headline(command, happened, cast)


def outcomes(happened: Sequence[Event], world: World) -> Iterator[tuple[Toned, Words]]:
    """One line for each character to whom something befell, however long the entry."""
    cast, days = Cast(world), among(happened, events.DayEnded)
    befell: dict[int, list[Personal]] = defaultdict(list)
    for event in among(happened, Personal):
        befell[event.who].append(event)
    for who in sorted(befell, key=lambda who: (world.characters[who].sheet.npc, who)):
        own = befell[who]
        line = joined([*_arranged(own, cast), *world.system.outcomes(own)])
        if became := _became(among(own, events.StandingChanged), dated=bool(days)):
            line += [" " if line else "", Toned(f"→ {became}")]
        if line:
            yield cast[who], line


def _session_at(number: int, world: World) -> int:
    return sum(session.first <= number for session in world.sessions)


def _turn(happened: Sequence[Event], cast: Cast, lead: str) -> Words:
    return [piece for began in among(happened, events.TurnBegan) for piece in (lead, cast[began.turn], "’s turn")]


def _waited(command: commands.Wait, happened: Sequence[Event], world: World) -> Words:
    passed = among(happened, events.TimePassed)[-1]
    lead = "The fight ends. " if among(happened, events.FightEnded) else ""
    if not passed.seconds:
        return [f"{lead}No one needs healing, so no time passes"]
    told = f"{lead}Waited {duration(passed.seconds)}, until {GameTime(passed.at)}"
    left = f", with {duration(command.span - passed.seconds)} to go" if command.span else ""
    match passed.stopped:
        case "worsened":
            worse = {event.who: event for event in among(happened, events.StandingChanged) if is_alarming(event, world)}
            why = listed(
                f"{world.characters[who].name} is {'dying' if event.now.dying else event.now.status}"
                for who, event in worse.items()
            )
            return [f"{told}. ", Toned(f"Stopped early{left}: {why}", "lethal")]
        case "too long":
            return [f"{told}. ", Toned(f"Stopped after {limits.EVENTS_IN_A_WAIT:,} events{left}", "lethal")]
        case None if command.span is None:
            return [f"{told}. ", Toned(f"Stopped after {limits.YEARS_IN_A_WAIT} years, still unhealed", "lethal")]
    return [told]


def _arranged(own: Sequence[Personal], cast: Cast) -> Iterator[Words]:
    """What the GM asked for. Leaving a queue on being healed has a cause, and is the system's to tell."""
    arranged = among(own, events.CareArranged)
    for event in arranged:
        if event.cause is None:
            care = event.care
            if care.by is not None:
                yield ["tended by ", cast[care.by]]
            if care.tank is not None and any(later.at == event.at and later.cause is not None for later in arranged):
                yield [f"has no need of tank {care.tank}"]
            elif care.tank is not None and event.behind is not None:
                yield [f"in line for tank {care.tank}, behind ", cast[event.behind]]
            elif care.tank is not None:
                yield [f"first in line for tank {care.tank}"]
            if not care.resting or (care.by is None and care.tank is None):
                yield ["resting, untended" if care.resting else "not resting"]


def _became(changes: Sequence[events.StandingChanged], *, dated: bool) -> str:
    if not changes:
        return ""
    was, now = changes[0].was, changes[-1].now
    news = [now.status] if now.status != was.status else []
    if now.dying and not was.dying:
        news.append("dying")
    elif now.conscious != was.conscious and now.status != "dead":
        news.append("awake" if now.conscious else "unconscious")
    return ", ".join(news) + (f" by day {GameTime(changes[-1].at).day}" if news and dated else "")


def _described(changes: Changes, blank: Part) -> str:
    """Changes in words, such as "armor 2D/1D; blaster 5D"."""
    values = changed(blank, changes)
    told = []
    for name, change in changes.items():
        value = getattr(values, name, UNSET)
        if change is not None and isinstance(value, Mapping):
            items = (f"{item} {_shown(value.get(item))}" for item in change)
            told.append(f"{spoken(name)}: {', '.join(items)}")
        else:
            told.append(f"{spoken(name)} {_shown(value)}")
    return "; ".join(told)


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Mapping):
        value = tuple(f"{name} {_shown(each)}" for name, each in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(_shown, value)) or "none"
    return "none" if value is None else str(value)
