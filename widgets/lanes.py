"""Laying out the timelines. Every length is a percentage, for a template to draw."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ledger.play.state import Injury
from projections.review.sentences import SERIOUS
from projections.review.timeline import Mark, Timeline
from projections.sessions import session_places

LIMIT_AT = 64
"""How high the dotted line is."""
COLUMNS = 500
MOST_LANES = 30
BETWEEN_LABELS = 16
_LAYERS: dict[str, Callable[[Injury], int]] = {
    "stun": lambda injury: injury.damage + injury.stun,
    "lethal": lambda injury: injury.damage,
    "aggravated": lambda injury: injury.aggravated,
}
"""Each is drawn over the last."""


class Label(NamedTuple):
    x: float
    height: float
    text: str
    entry: int


class Lane(NamedTuple):
    who: int
    name: str
    areas: dict[str, str]
    labels: list[Label]
    away: list[tuple[float, float]]
    """Where they are dead or not at the table: each a start and a width."""


class Band(NamedTuple):
    session: int
    day: int | None
    x: float
    width: float


def the_party(timeline: Timeline) -> list[int]:
    """Or everyone, in a campaign that has no player characters."""
    characters = timeline.view.everyone.characters
    return [who for who in timeline.lanes if not characters[who].sheet.npc] or list(timeline.lanes)


class Lanes:
    def __init__(self, timeline: Timeline, whom: Sequence[int], entries: range) -> None:
        self._timeline, self.entries = timeline, entries
        self.legend = timeline.view.present.system.legend
        within = self._present(whom)
        self.rows = [self._lane(who, marks) for who, marks in list(within.items())[:MOST_LANES]]
        self.left_out = len(within) - len(self.rows)

    def x(self, entry: float) -> float:
        """Where the scrubber is for an entry."""
        first, last = self.entries[0], self.entries[-1]
        return round(100 * min(1, max(0, (entry - first) / max(1, last - first))), 3)

    def edge(self, entry: int) -> float:
        """Where an entry's column begins."""
        return self.x(entry - 0.5)

    @property
    def bands(self) -> Iterator[Band]:
        world, days = self._timeline.view.present, dict(enumerate(self._timeline.session_days, start=1))
        for number in range(1, len(world.sessions) + 1):
            places = session_places(world, number)
            if (width := self.edge(places.stop) - self.edge(places.start)) > 0:
                yield Band(number, days.get(number), self.edge(places.start), round(width, 3))

    def _present(self, whom: Sequence[int]) -> dict[int, list[Mark]]:
        """The marks that bear on these entries, of those who were at the table for any of them."""
        found = {}
        for who in whom:
            lane = [Mark(0, None), *self._timeline.lanes.get(who, ())]
            first, last = (
                bisect_right(lane, end, key=lambda mark: mark.entry) for end in (self.entries[0], self.entries[-1])
            )
            if any(mark.injury for mark in lane[first - 1 : last]):
                found[who] = lane[first - 1 : last]
        return found

    def _lane(self, who: int, marks: Sequence[Mark]) -> Lane:
        steps = list(self._steps(marks))
        ends = [x for x, _ in steps[1:]] + [100.0]
        away = [(x, round(end - x, 3)) for (x, mark), end in zip(steps, ends, strict=True) if not _is_alive(mark)]
        areas = {}
        for tone, amount in _LAYERS.items():
            if any(mark.injury and getattr(mark.injury, tone) for _, mark in steps):
                areas[tone] = (
                    "M0,100" + "".join(f"H{x}V{100 - _height(mark, amount)}" for x, mark in steps) + "H100V100Z"
                )
        return Lane(who, self._timeline.view.everyone.characters[who].name, areas, self._labels(marks), away)

    def _steps(self, marks: Sequence[Mark]) -> Iterator[tuple[float, Mark]]:
        """Where several marks fall in one column, it shows the worst."""
        for column, alike in groupby(marks, key=lambda mark: int(self.edge(mark.entry) * COLUMNS / 100)):
            *earlier, last = alike
            if earlier:
                yield (
                    self.edge(earlier[0].entry),
                    max([*earlier, last], key=lambda mark: _height(mark, _LAYERS["stun"])),
                )
            yield min(100, 100 * (column + 1) / COLUMNS) if earlier else self.edge(last.entry), last

    def _labels(self, marks: Sequence[Mark]) -> list[Label]:
        """The worst turns, as many as there is room for."""
        rank, turns = self._timeline.view.present.system.statuses.index, []
        for before, mark in pairwise(marks):
            was, now = before.standing, mark.standing
            if now and rank(now.status) >= SERIOUS and (not was or rank(now.status) > rank(was.status)):
                turns.append((rank(now.status), mark, now.status))
            elif now and was and was.conscious and not now.conscious:
                turns.append((SERIOUS, mark, "unconscious"))
        labels: list[Label] = []
        for _, mark, text in sorted(turns, key=lambda turn: -turn[0]):
            if all(abs(self.edge(mark.entry) - label.x) >= BETWEEN_LABELS for label in labels):
                labels.append(Label(self.edge(mark.entry), _height(mark, _LAYERS["stun"]), text, mark.entry))
        return labels


def _is_alive(mark: Mark) -> bool:
    return mark.standing is not None and mark.standing.status != "dead"


def _height(mark: Mark, amount: Callable[[Injury], int]) -> int:
    if mark.injury is None or not _is_alive(mark) or not amount(mark.injury):
        return 0
    return max(3, min(96, round(LIMIT_AT * amount(mark.injury) / max(0.7, mark.injury.limit))))
