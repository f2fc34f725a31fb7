"""Settings that give a number to each of some levels in order."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from ledger.errors import ScarbookError, Unreadable, unknown
from ledger.play.fields import Field
from ledger.values import read_table, read_whole, term
from ledger.words import listed


def ladder(levels: Sequence[str], least: int = 0) -> Field:
    """A number for each level in order, or a mapping that changes some of them."""
    example = f"{levels[1]} 4, {levels[2]} 7"

    def read(value: object) -> dict[str, int]:
        if isinstance(value, str):
            value = read_table(value, read_whole, example)
        if isinstance(value, list | tuple) and len(value) == len(levels):
            value = dict(zip(levels, value, strict=True))
        if not isinstance(value, Mapping):
            raise Unreadable(value, f"{len(levels)} numbers or a mapping, for {listed(levels)}")
        for level in value:
            if term(str(level)) not in levels:
                raise unknown("level", level, levels)
        return {term(level): read_whole(number, least) for level, number in value.items()}

    return Field(read, control="long text", example=example)


def check_rising(name: str, numbers: Mapping[str, int], *, by: int = 0) -> None:
    for (easier, low), (harder, high) in pairwise(numbers.items()):
        if high < low + by:
            raise ScarbookError(
                f"{name} must rise through {listed(numbers)}, but {easier} is {low} and {harder} is {high}."
            )
