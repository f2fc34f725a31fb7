"""State + event -> state. Nothing here rolls, judges or refuses, so old entries always replay alike."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from ledger.play import events
from ledger.play.changes import changed
from ledger.play.events import Event
from ledger.play.state import Fight, Session, World
from ledger.values import fold


def evolve(world: World, happened: Iterable[Event]) -> None:
    characters, evolve_character = world.characters, world.system.evolve
    event: Any
    for event in happened:
        world.now = event.at
        step = STEPS.get(type(event), evolve_character)
        if step is evolve_character:
            characters[event.who] = evolve_character(characters[event.who], event)
        elif step is not None:
            step(world, event)


def _set(world: World, who: int, **facts: object) -> None:
    world.characters[who] = replace(world.characters[who], **facts)


def _set_and_pass_on(world: World, event: events.Personal, **facts: object) -> None:
    """For the shared events that may also bear on a system's own facts."""
    world.characters[event.who] = world.system.evolve(replace(world.characters[event.who], **facts), event)


def _set_fight(world: World, **facts: object) -> None:
    if world.fight:
        world.fight = replace(world.fight, **facts)


def _created(world: World, event: events.Created[Any]) -> None:
    world.name, world.seed, world.settings = event.name, event.seed, event.settings


def _rules_changed(world: World, event: events.RulesChanged) -> None:
    world.settings = changed(world.settings, event.changes)


def _session_started(world: World, event: events.SessionStarted) -> None:
    world.sessions += (Session(event.title, first=world.head),)


def _session_ended(world: World, event: events.SessionEnded) -> None:
    world.sessions = (*world.sessions[:-1], *(replace(last, last=world.head) for last in world.sessions[-1:]))


def _added(world: World, event: events.Added[Any]) -> None:
    world.ids[fold(event.name)] = event.who
    world.characters[event.who] = world.system.character(
        id=event.who, name=event.name, sheet=event.sheet, hidden=event.hidden
    )


def _renamed(world: World, event: events.Renamed) -> None:
    world.ids.pop(fold(world.characters[event.who].name), None)
    world.ids[fold(event.name)] = event.who
    _set(world, event.who, name=event.name)


def _sheet_changed(world: World, event: events.SheetChanged) -> None:
    _set_and_pass_on(world, event, sheet=changed(world.characters[event.who].sheet, event.changes))


def _care_arranged(world: World, event: events.CareArranged) -> None:
    left, joined = world.characters[event.who].care.tank, event.care.tank
    if left is not None:
        world.queues[left] = tuple(who for who in world.queues[left] if who != event.who)
    if joined is not None:
        queue = world.queues.get(joined, ())
        place = queue.index(event.behind) + 1 if event.behind in queue else 0
        world.queues[joined] = (*queue[:place], event.who, *queue[place:])
    _set(world, event.who, care=event.care)


def _fight_started(world: World, event: events.FightStarted) -> None:
    world.fight = Fight(round=1, order=(), initiative={}, turn=None, defenses={})


def _order_set(world: World, event: events.OrderSet) -> None:
    initiative = dict(event.order)
    _set_fight(world, order=tuple(initiative), initiative=initiative)


def _defense_stood(world: World, event: events.DefenseStood) -> None:
    if world.fight:
        _set_fight(world, defenses=world.fight.defenses | {event.defender: event.total})


def _fight_ended(world: World, event: events.FightEnded) -> None:
    world.fight = None


STEPS: dict[type[Event], Callable[[Any, Any], object] | None] = {
    events.Created: _created,
    events.RulesChanged: _rules_changed,
    events.SessionStarted: _session_started,
    events.SessionEnded: _session_ended,
    events.Added: _added,
    events.Renamed: _renamed,
    events.SheetChanged: _sheet_changed,
    events.Retired: lambda world, event: _set(world, event.who, retired_at=event.at),
    events.Recalled: lambda world, event: _set_and_pass_on(world, event, retired_at=None),
    events.Died: lambda world, event: _set(world, event.who, dead=True),
    events.Raised: lambda world, event: _set(world, event.who, dead=False),
    events.CareArranged: _care_arranged,
    events.FightStarted: _fight_started,
    events.OrderSet: _order_set,
    events.TurnBegan: lambda world, event: _set_fight(world, turn=event.turn),
    events.RoundBegan: lambda world, event: _set_fight(world, round=event.round, turn=None, defenses={}),
    events.DefenseStood: _defense_stood,
    events.FightEnded: _fight_ended,
    # These tell the story and move the clock, and change nothing else.
    events.Noted: None,
    events.Rolled: None,
    events.StandingChanged: None,
    events.DayEnded: None,
    events.TimePassed: None,
}
"""Every shared event. Any other is a rule system's own, and befalls one character."""
