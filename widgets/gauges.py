"""Laying a gauge out as cells."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ledger.play.condition import Gauge
from ledger.words import Tone

MOST_CELLS = 48


class Cell(NamedTuple):
    from_left: Tone | None
    from_right: Tone | None
    width: int


def cells(gauge: Gauge) -> list[Cell]:
    """One for each point. Where that would be too fine to see, neighbors that look alike are merged."""
    left, right = _filled(gauge.from_left, gauge.cells), _filled(gauge.from_right, gauge.cells)
    points = list(zip(left, reversed(right), strict=True))
    if gauge.cells <= MOST_CELLS:
        return [Cell(*point, 1) for point in points]
    return [Cell(*point, len(list(alike))) for point, alike in groupby(points)]


def _filled(runs: Iterable[tuple[Tone, int]], size: int) -> list[Tone | None]:
    tones: list[Tone | None] = [tone for tone, count in runs for _ in range(min(count, size))]
    return (tones + [None] * size)[:size]
