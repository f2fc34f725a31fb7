"""The house rules that both D6 systems take, and difficulties."""

from functools import partial
from typing import Annotated, ClassVar

from msgspec import field

from ledger import limits
from ledger.errors import Unreadable
from ledger.play.fields import Field, Flag
from ledger.play.ladders import check_rising, ladder
from ledger.play.rolling import Target
from ledger.play.sheet import Settings
from ledger.systems.d6.sheet import ATTRIBUTE_OF, ATTRIBUTES
from ledger.values import as_whole, read_choice, read_table, term
from ledger.words import listed

ROUND_SECONDS = 5

DIFFICULTIES = {"very easy": 5, "easy": 10, "moderate": 15, "difficult": 20, "very difficult": 25, "heroic": 30}
LEVELS = tuple(DIFFICULTIES)


def read_difficulty(value: object) -> int | str:
    number = as_whole(value)
    if number is not None and 0 <= number <= limits.POINTS:
        return number
    if isinstance(value, str) and term(value) in LEVELS:
        return term(value)
    raise Unreadable(value, f"a number or a level: {listed(LEVELS, 'or')}")


def _read_skill_attributes(value: object) -> dict[str, str | None]:
    table = read_table(value, partial(read_choice, choices=ATTRIBUTES), "slicing technical")
    return {term(skill): attribute for skill, attribute in table.items()}


class D6Settings(Settings, frozen=True):
    untrained_is_harder: ClassVar[bool] = True

    wild_die: Flag = True
    difficulties: Annotated[dict[str, int], ladder(LEVELS)] = field(default_factory=DIFFICULTIES.copy)
    skill_attributes: Annotated[
        dict[str, str], Field(_read_skill_attributes, control="long text", example="slicing technical")
    ] = {}
    """A group's own skills, each with its attribute."""

    def check(self) -> None:
        check_rising("difficulties", self.difficulties)

    def attribute_of(self, skill: str) -> str | None:
        return self.skill_attributes.get(skill) or ATTRIBUTE_OF.get(skill)

    def difficulty(self, vs: int | str, *, untrained: bool = False) -> Target:
        """Untrained is one level harder, or 5 harder where there is no next level."""
        untrained = untrained and self.untrained_is_harder
        if untrained and isinstance(vs, str) and vs != LEVELS[-1]:
            harder = LEVELS[LEVELS.index(vs) + 1]
            return Target(self.difficulties[harder], f"{vs}, made {harder} for being untrained")
        number, label = (self.difficulties[vs], vs) if isinstance(vs, str) else (vs, "")
        if untrained:
            return Target(number + 5, f"{label or number}, +5 for being untrained")
        return Target(number, label)
