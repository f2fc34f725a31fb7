"""An entry's turning points, in the past tense."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ledger.gametime import HOUR, GameTime, duration
from ledger.play import events
from ledger.play.commands import Command, Wait
from ledger.play.events import Event, Personal, StandingChanged
from ledger.play.state import Character, World
from ledger.play.system import RuleSystem
from ledger.play.wording import among
from ledger.words import counted, listed
from projections.review.sums import is_target

SERIOUS = 2
"""The first status worth telling of, counted from the best."""


class Happening(NamedTuple):
    """As much of an entry as the audience knows."""

    command: Command | None
    events: Sequence[Event]
    round: int | None
    """Of the fight that was running."""
    world: World
    """It names everyone."""


def sentences(happening: Happening) -> Iterator[str]:
    happened, characters = happening.events, happening.world.characters
    added = [characters[event.who] for event in among(happened, events.Added)]
    if joined := [each.name for each in added if not each.sheet.npc]:
        yield f"{listed(joined, most=8)} joined the party"
    for started in among(happened, events.FightStarted):
        order = (characters[who] for event in among(happened, events.OrderSet) for who, _ in event.order)
        others = listed((each.name for each in order if each.sheet.npc), most=4)
        yield f"A fight broke out on day {GameTime(started.at).day}" + (f", with {others}" if others else "")
    if among(happened, events.FightEnded) and happening.round:
        yield f"The fight was over after {counted(happening.round, 'round')}"
    befell: dict[int, list[Personal]] = defaultdict(list)
    for event in among(happened, Personal):
        befell[event.who].append(event)
    turns = (each for who, own in befell.items() for each in _turning_points(happening, characters[who], own))
    told = [(at, sentence + _when(happening, at)) for at, sentence in turns]
    for passed in among(happened, events.TimePassed):
        if passed.seconds >= HOUR:
            largest_unit = " ".join(duration(passed.seconds).split()[:2])
            told.append((passed.at - passed.seconds, f"{largest_unit} passed"))
    yield from (sentence for _, sentence in sorted(told, key=lambda each: each[0]))


def _turning_points(happening: Happening, character: Character, own: Sequence[Personal]) -> Iterator[tuple[int, str]]:
    """However long the entry, only the last turn for the worse and the last for the better, and any lasting harm."""
    command, changes = happening.command, among(own, StandingChanged)
    characters, system = happening.world.characters, happening.world.system
    statuses = system.statuses
    attacker = getattr(command, "attacker", None) if command and is_target(command, character.id) else None
    cause = characters[attacker].name if attacker else next((each.name for each in among(own, events.EffectStruck)), "")
    helper = getattr(command, "by", None) if getattr(command, "patient", None) == character.id else None
    if among(own, events.Added):
        yield from (
            (each.at, f"{character.name} arrived {each.now.status}") for each in changes if not character.sheet.npc
        )
        return
    for entered in among(own, events.EnteredTank)[:1]:
        yield entered.at, f"{character.name} went into tank {entered.tank}"
    worse = [(each.at, _for_the_worse(character, each, statuses, cause)) for each in changes]
    better = [
        (each.at, _for_the_better(character, each, system, characters[helper].name if helper else ""))
        for each in changes
    ]
    if changes and changes[-1].now.status != statuses[0]:  # Being well for a while is no news.
        better = [turn for turn, each in zip(better, changes, strict=True) if each.now.status != statuses[0]]
    for turns in (worse, better):
        yield from [turn for turn in turns if turn[1]][-1:]
    if not character.sheet.npc and not among(own, events.Died):
        yield from ((each.at, f"{character.name}’s {harm}") for each in own if (harm := system.lasting_injury(each)))


def _for_the_worse(character: Character, change: StandingChanged, statuses: Sequence[str], cause: str) -> str:
    name, was, now, rank = character.name, change.was, change.now, statuses.index
    if now.status == "dead":
        return f"{cause} killed {name}" if cause else f"{name} died"
    worsened = rank(now.status) > rank(was.status)
    fell = was.conscious and not now.conscious
    if worsened and rank(now.status) >= SERIOUS and (fell or not character.sheet.npc):
        return f"{cause} left {name} {now.status}" if cause else f"{name} was left {now.status}"
    if fell:
        return f"{cause} knocked {name} out" if cause else f"{name} was knocked out"
    return f"{name} began to die again" if now.dying and not was.dying and not character.sheet.npc else ""


def _for_the_better(character: Character, change: StandingChanged, system: RuleSystem, helper: str) -> str:
    name, was, now = character.name, change.was, change.now
    if was.status == "dead":
        return f"{name} lived after all"
    if character.sheet.npc or now.status == "dead":
        return ""
    if now.status == system.statuses[0] != was.status:
        return f"{name} {system.recovered}"
    if was.dying and not now.dying:
        return f"{helper} stabilized {name}" if helper and helper != name else f"{name} was stabilized"
    return ""


def _when(happening: Happening, at: int) -> str:
    if isinstance(happening.command, Wait):
        return f" on day {GameTime(at).day}" if among(happening.events, events.DayEnded) else ""
    return f" in round {happening.round}" if happening.round else ""
