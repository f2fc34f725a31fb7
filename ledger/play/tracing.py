"""Tracing each field of a condition to the entries behind it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ledger.play import events
from ledger.play.condition import Reason, Step
from ledger.play.events import Personal
from ledger.play.state import Character, World
from ledger.words import figure, worded


class Contribution(NamedTuple):
    """With a change, the field is a tally, and all its steps since it was last 0 are kept. Without, only the last."""

    field: str
    text: str
    change: int | None = None
    afresh: bool = False
    """The tally starts again from nothing."""


class Figure(NamedTuple):
    """One line of a sum, such as "armor", "−3", and where that comes from."""

    label: str
    amount: str
    source: str = ""


def amounts(event: Personal, fields: Iterable[str], text: str, sign: int = 1) -> Iterator[Contribution]:
    """For an event whose fields are named after the tallies that they change."""
    return (Contribution(field, text, sign * getattr(event, field, 0)) for field in fields)


def explain(world: World, character: Character, history: Iterable[tuple[int, Personal]]) -> list[Reason]:
    condition, steps = world.system.condition(world, character), _trace(world, history)
    rules = dict(world.system.rules(world, character))
    if character.effects:
        rules["effects"] = "Each changes the same rolls as injuries do, and a minus counts in the penalty."
        if "penalty" in rules:
            rules["penalty"] += " Any minus from an effect is added."
        steps["effects"] = [step for effect in character.effects for step in steps[f"effect {effect.name}"]]
    return [Reason(name, shown(getattr(condition, name)), rule, tuple(steps[name])) for name, rule in rules.items()]


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple | Mapping):
        return worded(value)
    return figure(value) if isinstance(value, int) else "none" if value is None else str(value)


def _trace(world: World, history: Iterable[tuple[int, Personal]]) -> dict[str, list[Step]]:
    steps: dict[str, list[Step]] = defaultdict(list)
    tallies: dict[str, int] = defaultdict(int)
    for number, event in history:
        for field, text, change, afresh in (*_shared(event), *world.system.contributions(event)):
            own = steps[field]
            if afresh or change is None:
                own.clear()
                tallies[field] = 0
            if change is None:
                own.append(Step(number, None, text))
            elif change:
                tallies[field] += change
                if own and (own[-1].entry, own[-1].text) == (number, text):
                    change += own.pop().change or 0
                own.append(Step(number, change, text))
                if not tallies[field]:
                    own.clear()
    return steps


def _shared(event: Personal) -> Iterator[Contribution]:
    match event:
        case events.StandingChanged(was=was, now=now):
            if was.status != now.status:
                yield Contribution("status", f"from {was.status} to {now.status}")
            if was.conscious != now.conscious:
                yield Contribution("conscious", "woke" if now.conscious else "went down")
            if now.dying and not was.dying:
                yield Contribution("stabilized", "began to die")
        case events.Stabilized():
            yield Contribution("stabilized", "stabilized")
        case events.EffectStarted():
            yield Contribution(f"effect {event.name}", f"{event.name} began")
