"""The house rules that both D6 systems take, and difficulties."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Annotated, NamedTuple

from msgspec import field

from ledger import limits
from ledger.errors import ScarbookError, Unreadable, unknown
from ledger.play.fields import Field, Flag
from ledger.play.sheet import Settings
from ledger.systems.d6.sheet import ATTRIBUTE_OF, ATTRIBUTES
from ledger.values import as_whole, read_choice, read_table, read_whole, term
from ledger.words import listed

DIFFICULTIES = {"very easy": 5, "easy": 10, "moderate": 15, "difficult": 20, "very difficult": 25, "heroic": 30}
LEVELS = tuple(DIFFICULTIES)


class Difficulty(NamedTuple):
    number: int
    label: str = ""


def read_difficulty(value: object) -> int | str:
    number = as_whole(value)
    if number is not None and 0 <= number <= limits.POINTS:
        return number
    if isinstance(value, str) and term(value) in LEVELS:
        return term(value)
    raise Unreadable(value, f"a number or a level: {listed(LEVELS, 'or')}")


def ladder(levels: Sequence[str]) -> Field:
    """A number for each level in order, or a mapping that changes some of them."""

    def read(value: object) -> dict[str, int]:
        if isinstance(value, list | tuple) and len(value) == len(levels):
            value = dict(zip(levels, value, strict=True))
        if not isinstance(value, Mapping):
            raise Unreadable(value, f"{len(levels)} numbers or a mapping, for {listed(levels)}")
        for level in value:
            if term(str(level)) not in levels:
                raise unknown("difficulty", level, levels)
        return {term(level): read_whole(number) for level, number in value.items()}

    return Field(read)


def check_rising(name: str, numbers: Mapping[str, int]) -> None:
    for (easier, low), (harder, high) in pairwise(numbers.items()):
        if high < low:
            raise ScarbookError(f"In {name}, {harder} ({high}) would be below {easier} ({low}). They must rise.")


def _read_skill_attributes(value: object) -> dict[str, str | None]:
    table = read_table(value, partial(read_choice, choices=ATTRIBUTES), "slicing technical")
    return {term(skill): attribute for skill, attribute in table.items()}


class D6Settings(Settings, frozen=True):
    wild_die: Flag = True
    difficulties: Annotated[dict[str, int], ladder(LEVELS)] = field(default_factory=DIFFICULTIES.copy)
    reroll_initiative: Flag = False
    skill_attributes: Annotated[dict[str, str], Field(_read_skill_attributes)] = {}
    """A group's own skills, each with its attribute."""

    def check(self) -> None:
        check_rising("difficulties", self.difficulties)

    def attribute_of(self, skill: str) -> str | None:
        return self.skill_attributes.get(skill) or ATTRIBUTE_OF.get(skill)

    def difficulty(self, vs: int | str, *, untrained: bool = False) -> Difficulty:
        """Untrained is one level harder, or 5 harder where there is no next level."""
        if untrained and isinstance(vs, str) and vs != LEVELS[-1]:
            harder = LEVELS[LEVELS.index(vs) + 1]
            return Difficulty(self.difficulties[harder], f"{vs}, made {harder} for being untrained")
        number, label = (self.difficulties[vs], vs) if isinstance(vs, str) else (vs, "")
        if untrained:
            return Difficulty(number + 5, f"{label or number}, +5 for being untrained")
        return Difficulty(number, label)
