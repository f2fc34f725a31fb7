"""Why a character is as they are."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ledger.campaign import Campaign, log_of
from ledger.play.condition import Condition, Reason
from ledger.play.events import Personal
from ledger.play.tracing import explain
from ledger.words import printable, signed
from projections.conditions import character_at
from projections.moments import Moment
from projections.tables import Rows, frame

if TYPE_CHECKING:
    import pandas as pd


class Explanation(Rows[Reason]):
    """A reason for each number of a condition."""

    def __init__(self, condition: Condition, reasons: Iterable[Reason]) -> None:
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


def why(campaign: Campaign, who: str, at: Moment | None = None) -> Explanation:
    """Each number of a character's condition, traced to the entries and rules behind it."""
    log = log_of(campaign)
    world, character = character_at(log, who, at)
    history = (
        (number, event)
        for number, body in log.bodies(0, world.head)
        for event in body.events
        if isinstance(event, Personal) and event.who == character.id and event.at <= world.now
    )
    return Explanation(world.system.condition(world, character), explain(world, character, history))
