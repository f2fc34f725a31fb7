"""Who is different today for a correction, before and after."""

import dataclasses
from collections.abc import Iterator
from typing import Any

from ledger.corrections.records import Difference, Summary
from ledger.play.condition import Condition
from ledger.play.events import Added
from ledger.play.state import World
from ledger.play.tracing import shown
from ledger.words import spoken


def differences(before: World, after: World) -> tuple[Difference, ...]:
    found, unlike = [], before.characters.unlike(after.characters)
    newcomers = {who for who in unlike if who not in before.characters}
    for who in (*before.in_order(unlike - newcomers), *after.in_order(newcomers)):
        was, now = _condition(before, who), _condition(after, who)
        if was != now:
            found.append(Difference(who, _summary(was, now), _summary(now, was)))
    return tuple(found)


def gone(before: World, after: World) -> tuple[Added[Any], ...]:
    unlike = sorted(before.characters.unlike(after.characters))
    lost = (before.characters[who] for who in unlike if who not in after.characters)
    return tuple(Added(each.id, each.name, each.sheet, each.hidden) for each in lost)


def _condition(world: World, who: int) -> Condition | None:
    return world.system.condition(world, world.characters[who]) if who in world.characters else None


def _summary(condition: Condition | None, other: Condition | None) -> Summary | None:
    """Where the two would read alike, the fields that differ are spelled out."""
    if condition is None:
        return None
    said = {"unconscious", "dying"}
    remarks = [remark for remark in condition.glance.remarks if remark not in said]
    if other is not None and str(condition).removeprefix(condition.name) == str(other).removeprefix(other.name):
        remarks += _unlike(condition, other)
    elif condition.retired:
        remarks.append("retired")
    return Summary(condition.standing, condition.glance.figures, tuple(remarks))


def _unlike(condition: Condition, other: Condition) -> Iterator[str]:
    for field in dataclasses.fields(condition):
        if field.compare and (value := getattr(condition, field.name)) != getattr(other, field.name):
            yield f"{spoken(field.name)}: {shown(value)}"
