"""The speed and range table, and the bonus for rapid fire."""

from itertools import count

YARDS = (2, 3, 5, 7, 10, 15)
"""Each is another -1, and they repeat at ten times the distance."""
MOST_SHOTS = (4, 8, 12, 16, 24, 49, 99)
"""Each row after the first is another +1, and so is each doubling from 100 on."""


def range_modifier(yards: float) -> int:
    return -next(step for step in count() if yards <= YARDS[step % 6] * 10 ** (step // 6))


def rapid_fire_bonus(shots: int) -> int:
    return sum(shots > most for most in MOST_SHOTS) + (shots // 200).bit_length()
