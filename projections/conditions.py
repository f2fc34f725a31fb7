"""How everyone is, now or at any earlier point."""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING, Any

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from ledger.gametime import GameTime
from ledger.log import Log
from ledger.play import names
from ledger.play.condition import Condition
from ledger.play.state import Character, World
from ledger.words import figure
from projections.moments import Moment, world_at
from projections.tables import Rows, columns

if TYPE_CHECKING:
    import pandas as pd


class Party(Rows[Condition]):
    """The conditions of everyone at the table, in the order they were added. `party["mira"]` finds one."""

    def __init__(self, world: World) -> None:
        present = (each for each in world.characters.values() if not each.retired)
        super().__init__(world.system.condition(world, each) for each in present)
        self.time = GameTime(world.now)
        self.legend = world.system.legend
        self._world = world

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, str):
            return self._world.system.condition(self._world, self._world.characters[names.find(index, self._world)])
        return super().__getitem__(index)

    def __str__(self) -> str:
        if not self:
            return "No one is at the table yet."
        return columns(("Name", self.legend.reading, "Injuries", "Status", "Penalty"), map(_row, self))

    def to_frame(self) -> pd.DataFrame:
        """A row for each character and a column for each field. A field with parts gets a column for each."""
        import pandas as pd

        shared = [field.name for field in dataclasses.fields(Condition) if field.compare]
        return pd.DataFrame([_flat(each) for each in self] or {name: [] for name in shared}).convert_dtypes()


def _row(condition: Condition) -> tuple[str, ...]:
    glance = condition.glance
    return (
        condition.name,
        f"{figure(glance.reading)}/{glance.out_of}",
        glance.gauge.text,
        ", ".join((condition.status, *glance.remarks)),
        glance.penalty,
    )


def _flat(record: Any, prefix: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for field in dataclasses.fields(record):
        value = getattr(record, field.name)
        if not field.compare or (value is None and field.metadata.get("parts")):
            continue
        if field.metadata.get("parts"):
            flat |= _flat(value, f"{field.name}_")
        else:
            flat[prefix + field.name] = value.seconds if isinstance(value, GameTime) else value
    return flat


def party(campaign: Campaign, at: Moment | None = None) -> Party:
    """Everyone who is not retired. `at` is an entry's number, a `GameTime`, or "day 9" for that day's end."""
    return Party(world_at(log_of(campaign), at))


def condition(campaign: Campaign, who: str, at: Moment | None = None) -> Any:
    """One character's `Condition`, with their rule system's own fields. `at` is as for `party`."""
    world, character = character_at(log_of(campaign), who, at)
    return world.system.condition(world, character)


def character_at(log: Log, who: str, at: Moment | None) -> tuple[World, Character]:
    """Someone goes by the name they have now, or failing that by the one they had then."""
    present, world = log.world, world_at(log, at)
    try:
        found = names.find(who, present)
    except ScarbookError as unknown_now:
        try:
            found = names.find(who, world)
        except ScarbookError:
            raise unknown_now from None
    if found not in world.characters:
        raise ScarbookError(f"{present.characters[found].name} had not been added by then. Choose a later point.")
    return world, world.characters[found]
