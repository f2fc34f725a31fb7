"""How everyone is, now or at any earlier point."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any

from ledger.campaign import Campaign
from ledger.errors import ScarbookError
from ledger.gametime import GameTime
from ledger.log import Log
from ledger.play.condition import Condition, Glimpse
from ledger.play.state import World
from ledger.values import fold
from ledger.words import figure
from projections.moments import Moment, story_for, world_at
from projections.tables import People, columns
from projections.view import Audience, View

if TYPE_CHECKING:
    import pandas as pd


class Party(People[Condition | Glimpse]):
    """The conditions of everyone at the table, in the order they were added. `party["mira"]` finds one."""

    def __init__(self, view: View, world: World) -> None:
        present = (each.id for each in world.present if view.sees(each))
        super().__init__(view.condition(world, who) for who in present)
        self.time = GameTime(world.now)
        self.legend = world.system.legend
        self._view, self._world = view, world

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, str):
            return self._view.condition(self._world, self._view.find(index, self._world))
        return super().__getitem__(index)

    def __str__(self) -> str:
        if not self:
            return "No one is at the table yet."
        return columns(("Name", self.legend.reading, "Injuries", "Status", "Penalty"), map(party_row, self))

    def to_frame(self) -> pd.DataFrame:
        """A row for each character and a column for each field. A field with parts gets a column for each."""
        import pandas as pd

        shared = [field.name for field in dataclasses.fields(Condition) if field.compare]
        return pd.DataFrame([flat_fields(each) for each in self] or {name: [] for name in shared}).convert_dtypes()


def party_row(condition: Condition | Glimpse) -> tuple[str, ...]:
    if isinstance(condition, Glimpse):
        return condition.name, "", "", condition.state, ""
    glance = condition.glance
    return (
        condition.name,
        f"{figure(glance.reading)}/{glance.out_of}",
        glance.gauge.text,
        ", ".join((condition.status, *glance.remarks)),
        glance.penalty,
    )


def flat_fields(record: Any, prefix: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for field in dataclasses.fields(record):
        value = getattr(record, field.name)
        if not field.compare or (value is None and field.metadata.get("parts")):
            continue
        if field.metadata.get("parts"):
            flat |= flat_fields(value, f"{field.name}_")
        else:
            flat[prefix + field.name] = value.seconds if isinstance(value, GameTime) else value
    return flat


def party(campaign: Campaign, at: Moment | None = None, *, as_played: bool = False, audience: Audience = "gm") -> Party:
    """Everyone who is not retired. `at` is an entry's number, a `GameTime`, or "day 9" for that day's end.

    It is the corrected story to that point. `as_played` ignores the corrections made since.
    """
    view = View(campaign, audience)
    return Party(view, view.seen(world_at(story_for(view.log, at, as_played), at)))


def condition(
    campaign: Campaign, who: str, at: Moment | None = None, *, as_played: bool = False, audience: Audience = "gm"
) -> Any:
    """One character's `Condition`, with their rule system's own fields. The rest is as for `party`."""
    view = View(campaign, audience)
    return view.condition(*character_at(view, story_for(view.log, at, as_played), who, at))


def character_at(view: View, story: Log, name: str, at: Moment | None) -> tuple[World, int]:
    """Someone goes by the name they have now, or failing that by the one they had then."""
    world: World = view.seen(world_at(story, at))
    try:
        who = view.find(name, view.present)
    except ScarbookError as unknown_now:
        try:
            who = view.find(name, world)
        except ScarbookError:
            raise unknown_now from None
    # The name may have passed to someone else, when an add was undone and made again.
    who = who if who in world.characters else world.ids.get(fold(view.present.characters[who].name), who)
    if who not in world.characters:
        raise ScarbookError(f"{view.present.characters[who].name} had not been added by then. Choose a later point.")
    return world, who
