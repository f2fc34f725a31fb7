"""Laying out a patient's course. Every length is a percentage, for a template to draw."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ledger.gametime import DAY, HOUR, MINUTE, GameTime
from projections.downtime.outlook import Outlook, dates_of, prognosis, steps_of

MOST_TICKS = 8
MOST_SPANS_SHOWN = 3
_STEPS = (
    MINUTE,
    2 * MINUTE,
    5 * MINUTE,
    15 * MINUTE,
    HOUR,
    3 * HOUR,
    6 * HOUR,
    *(days * DAY for days in (1, 2, 4, 7, 14)),
)


class Axis(NamedTuple):
    """One for all the patients."""

    start: int
    length: float
    wait_ends: GameTime
    most_damage: int

    def x(self, time: GameTime) -> float:
        return round(100 * (time.seconds - self.start) / self.length, 2)

    def y(self, damage: int) -> float:
        return round(100 - 100 * damage / self.most_damage, 1)

    def label(self, time: GameTime) -> str:
        return f"day {time.day}" if self.length >= 2 * DAY else str(time).partition(", ")[2]

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """A label gives way to that of the wait's end."""
        steps = (*_STEPS, *(28 * DAY * 2**power for power in range(12)))
        step = next(each for each in steps if self.length <= MOST_TICKS * each)
        times = [GameTime(time) for time in range(self.start, self.start + int(self.length) + 1, step)]
        labels = (self.label(time).removeprefix("day " if place else "") for place, time in enumerate(times))
        clear = (abs(self.x(time) - self.x(self.wait_ends)) > 8 for time in times)
        return [(self.x(time), label * shown) for time, label, shown in zip(times, labels, clear, strict=True)]


class CourseChart(NamedTuple):
    line: str
    band: str
    start: int
    healed_at: float | None
    healed_between: tuple[float, float] | None
    dies_at: float | None


def axis(outlooks: Sequence[Outlook], wait_ends: GameTime | None = None) -> Axis:
    """It runs on past the wait's end to show the recoveries, unless that would crowd the wait itself out."""
    now, until, horizon = dates_of(outlooks[0])
    ends = [
        each.latest or each.healed_on or (each.dies_on if prognosis(each).dies else GameTime(horizon))
        for each in outlooks
    ]
    last = max(end.seconds for end in ends if end)
    wait_ends = wait_ends or GameTime(min(until, last) if until == horizon else until)
    span = max(MINUTE, wait_ends.seconds - now)
    length = 1.06 * min(MOST_SPANS_SHOWN * span, max(span, last - now))
    shown = (step.high for each in outlooks for step in steps_of(each) if step.time.seconds <= now + length)
    return Axis(now, length, wait_ends, max(1, *shown))


def course_chart(outlook: Outlook, on: Axis) -> CourseChart:
    steps = {on.x(step.time): step for step in steps_of(outlook)}
    dies = on.x(outlook.dies_on) if outlook.dies_on and prognosis(outlook).dies else None
    healed, earliest, latest = (
        on.x(time) if time else 101.0 for time in (outlook.healed_on, outlook.earliest, outlook.latest)
    )
    line_ends, band_ends = min(100.0, healed if dies is None else dies), min(100.0, latest if dies is None else dies)
    line = _stairs(((x, on.y(step.damage)) for x, step in steps.items()), line_ends)
    high = _stairs(((x, on.y(step.high)) for x, step in steps.items()), band_ends)
    low = _stairs(((x, on.y(step.low)) for x, step in steps.items()), band_ends)
    between = (earliest, min(100.0, latest)) if earliest < min(100, latest) and dies is None else None
    return CourseChart(
        " ".join(line),
        " ".join([*high, *reversed(low)]),
        steps_of(outlook)[0].damage,
        healed if healed <= 100 else None,
        between,
        dies if dies is not None and dies <= 100 else None,
    )


def _stairs(points: Iterable[tuple[float, float]], ends: float) -> list[str]:
    corners: list[tuple[float, float]] = []
    for x, y in points:
        if not corners:
            corners.append((x, y))
        elif x <= ends and y != corners[-1][1]:
            corners += [(x, corners[-1][1]), (x, y)]
    return [f"{x},{y}" for x, y in (*corners, (ends, corners[-1][1]))]
