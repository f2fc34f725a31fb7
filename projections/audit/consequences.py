"""What one roll led to, by the causes that its entry's events name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ledger.entry import Entry
from ledger.play.condition import Condition, Glimpse
from ledger.play.events import Event, Personal, Rolled
from ledger.play.outcomes import outcomes, under_name
from ledger.play.tracing import Figure
from ledger.play.wording import among
from ledger.roll import Roll
from ledger.words import Words
from projections.audit.opened import Opened
from projections.view import View

MOST_STEPS = 24
MOST_GAUGES = 3


class Shift(NamedTuple):
    before: Condition | Glimpse
    after: Condition | Glimpse


@dataclass(frozen=True)
class Consequences:
    steps: tuple[Roll | Figure, ...]
    """Further rolls and arithmetic, in order. There are none if they would be too many to read."""
    outcomes: tuple[Words, ...]
    shifts: tuple[Shift, ...]
    whole: bool
    """They are the entry's, and not one roll's."""


def consequences(view: View, opened: Opened, entry: Entry, place: int | None) -> Consequences:
    """Of the roll in that place, or else of the whole entry."""
    happened, world = opened.version.events, view.everyone
    places = range(len(happened)) if place is None else list(_following_from(place, happened))
    seen = [event for each in places if (event := view.seen(happened[each], entry.number)) is not None]
    steps: list[Roll | Figure] = []
    for event in seen:
        if isinstance(event, Rolled):
            steps.append(Roll.of(event, entry.number, world, hidden=entry.hidden))
        elif isinstance(event, Personal):
            steps += world.system.figures(event)
    affected = list(dict.fromkeys(event.who for event in among(seen, Personal)))
    with_figures = {event.who for event in among(seen, Personal) if any(world.system.figures(event))}
    if len(steps) > MOST_STEPS:
        steps = []
    elif len(with_figures) > 1:  # A figure does not say whose it is.
        steps = [step for step in steps if isinstance(step, Roll)]
    lines = [under_name(name, line) for name, line in outcomes(seen, world)]
    if any(isinstance(step, Figure) for step in steps):
        lines = [[piece for piece in line if getattr(piece, "tone", None) != "working"] for line in lines]
    shifts = islice(_shifts(view, opened, places, affected), MOST_GAUGES)
    return Consequences(tuple(steps), tuple(lines), tuple(shifts), whole=place is None)


def _following_from(root: int, happened: Sequence[Event]) -> Iterator[int]:
    led_to = {root}
    for place in range(root + 1, len(happened)):
        if happened[place].cause in led_to:
            led_to.add(place)
            yield place


def _shifts(view: View, opened: Opened, places: Sequence[int], affected: Sequence[int]) -> Iterator[Shift]:
    if affected:
        worlds = [view.seen(opened.world_at(place)) for place in (places[0], places[-1] + 1)]
        for who in affected:
            if who in worlds[0].characters:
                shift = Shift(*(view.condition(world, who) for world in worlds))
                if str(shift.before) != str(shift.after):
                    yield shift
