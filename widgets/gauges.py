"""Laying a gauge out as cells."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from ledger.play.condition import Gauge
from ledger.words import Tone

MOST_CELLS = 48
MOST_LABELS = 7


class Cell(NamedTuple):
    tones: tuple[Tone, ...]
    width: int = 1
    label: str = ""


def cells(gauge: Gauge) -> list[Cell]:
    """One for each point. Where that would be too fine to see, labels go, and then like neighbors are merged."""
    tracks = (_filled(track.runs, gauge.cells)[:: -1 if track.from_right else 1] for track in gauge.tracks)
    points = [tuple(filter(None, tones)) for tones in zip(*tracks, strict=True)]
    if gauge.labels and gauge.cells <= MOST_LABELS:
        return [Cell(tones, label=label) for tones, label in zip(points, gauge.labels, strict=True)]
    if gauge.cells <= MOST_CELLS:
        return [Cell(tones) for tones in points]
    return [Cell(tones, len(list(alike))) for tones, alike in groupby(points)]


def _filled(runs: Iterable[tuple[Tone, int]], size: int) -> list[Tone | None]:
    tones: list[Tone | None] = [tone for tone, count in runs for _ in range(min(count, size))]
    return (tones + [None] * size)[:size]
