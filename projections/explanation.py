"""Why a character is as they are."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ledger.campaign import Campaign
from ledger.log import Log
from ledger.play.condition import Condition, Glimpse, Reason
from ledger.play.events import Personal
from ledger.play.state import added_in
from ledger.play.tracing import explain
from ledger.words import printable, signed
from projections.conditions import character_at
from projections.moments import Moment, story_for
from projections.tables import Rows, frame
from projections.view import Audience, View

if TYPE_CHECKING:
    import pandas as pd


class Explanation(Rows[Reason]):
    """A reason for each number of a condition."""

    def __init__(self, condition: Condition | Glimpse, reasons: Iterable[Reason]) -> None:
        super().__init__(reasons)
        self.condition = condition

    def __str__(self) -> str:
        lines = [str(self.condition)]
        for reason in self:
            lines += [f"  {reason.field}: {reason.value}", f"      {reason.rule}"]
            for step in reason.steps:
                change = "" if step.change is None else f"{signed(step.change)}, "
                lines.append(f"      number {step.entry}: {change}{step.text}")
        return printable("\n".join(lines))

    def to_frame(self) -> pd.DataFrame:
        """A row for each step, or one for a number that has none."""
        return frame(
            (vars(reason) | step for reason in self for step in [*map(vars, reason.steps)] or [{}]),
            {"field": "str", "value": "str", "rule": "str", "entry": "Int64", "change": "Int64", "text": "str"},
        )


def why(
    campaign: Campaign, who: str, at: Moment | None = None, *, as_played: bool = False, audience: Audience = "gm"
) -> Explanation:
    """Each number of a character's condition, traced to the entries and rules behind it."""
    view = View(campaign, audience)
    story = story_for(view.log, at, as_played)
    world, found = character_at(view, story, who, at)
    condition = view.condition(world, found)
    if isinstance(condition, Glimpse):
        return Explanation(condition, ())
    befell = befalling(story, found, world.head)
    history = ((n, seen) for n, event in befell if event.at <= world.now and (seen := view.seen(event, n)))
    reasons = explain(world, world.characters[found], history)
    return Explanation(condition, (replace(each, steps=tuple(map(view.seen, each.steps))) for each in reasons))


def befalling(story: Log, who: int, through: int, *, short_of: int | None = None) -> Iterator[tuple[int, Personal]]:
    """All that had befallen a character by a place in the story, or short of one entry there, with entries' numbers."""
    for version in story.story(story.corrections.place_of(added_in(who)) - 1, through):
        if version.number == short_of:
            return
        for event in version.events if version.counts else ():
            if isinstance(event, Personal) and event.who == who:
                yield version.number, event
