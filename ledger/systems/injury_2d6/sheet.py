"""What a GM may write down under 2d6 injury: the sheet, the settings, and parts of a condition."""

from functools import partial
from typing import Annotated, Any, ClassVar

from msgspec import field

from ledger.play.fields import Field, Flag, MaybeFlag, MaybePoints, whole
from ledger.play.ladders import check_rising, ladder
from ledger.play.sheet import Part, Settings, Sheet
from ledger.systems.injury_2d6.gear import ARMOR_GEAR, WEAPON_GEAR, Weapon, read_bonus, read_soak, read_weapons
from ledger.values import one_or_many, read_choice, read_items, read_name, read_table, reading, term

ROUND_SECONDS = 6

SOAK_CHART = {"rattled": 1, "wounded": 3, "dying": 6}
"""How far short of the Damage Class a soak throw must fall for each result."""

NATURAL_12_THROWS = ("soak", "defense", "damage")


def _read_bonuses(value: object, example: str) -> dict[str, int | None]:
    return {term(name): bonus for name, bonus in read_table(value, read_bonus, example).items()}


def _read_natural_12(value: object) -> tuple[str, ...]:
    words = read_items(value) if isinstance(value, str) else one_or_many(value)
    chosen = {read_choice(word, NATURAL_12_THROWS) for word in words}
    return tuple(each for each in NATURAL_12_THROWS if each in chosen)


def _soak(value: object, world: Any) -> int:
    return read_soak(value, world.settings.armor_gear)


def _weapons(value: object, world: Any) -> dict[str, Weapon | None]:
    return read_weapons(value, world.settings.weapon_gear)


BONUS = Field(read_bonus, control="short text")


class InjurySheet(Sheet, frozen=True):
    shorthands: ClassVar = {"medic": ("skills", BONUS)}
    main = ("soak", "defense", "attack", "weapons")

    soak: Annotated[int, Field(resolve=_soak, control="short text", example="mail")] = 0
    defense: Annotated[int, Field(read_bonus, control="short text", example="8")] = 8
    attack: Annotated[int, Field(read_bonus, control="short text", example="0")] = 0
    weapons: Annotated[
        dict[str, Weapon], Field(resolve=_weapons, control="long text", example="sword, net: 7 stun")
    ] = {}
    skills: Annotated[
        dict[str, int], Field(partial(_read_bonuses, example="stealth 2"), control="long text", example="stealth 2")
    ] = {}
    wound_limit: Annotated[int | None, whole(0, 1000)] = None
    """None is the usual one."""


class InjurySettings(Settings, frozen=True):
    soak_chart: Annotated[dict[str, int], ladder(tuple(SOAK_CHART), least=1)] = field(default_factory=SOAK_CHART.copy)
    armor_gear: Annotated[
        dict[str, int], Field(partial(_read_bonuses, example="hide 1"), control="long text", example="hide 1")
    ] = field(default_factory=ARMOR_GEAR.copy)
    weapon_gear: Annotated[dict[str, Weapon], Field(resolve=_weapons, control="long text", example="net: 7 stun")] = (
        field(default_factory=WEAPON_GEAR.copy)
    )
    wound_rest: Annotated[str, Field(lambda span: read_name(str(span)), example="1 week")] = "1 week"
    natural_12: Annotated[tuple[str, ...], Field(_read_natural_12, example="soak, damage")] = ()
    player_facing: Flag = False
    base_defense: Annotated[int, whole(2, 12)] = 8

    def check(self) -> None:
        check_rising("soak_chart", self.soak_chart, by=1)
        reading("wound_rest", partial(self.fixed_seconds, round_seconds=ROUND_SECONDS), self.wound_rest)


class Wounds(Part, frozen=True):
    rattled: MaybePoints = None
    wounds: MaybePoints = None
    stunned: MaybeFlag = None


class Overrides(Wounds, frozen=True):
    main = ("rattled", "wounds", "stunned")

    knocked_out: MaybeFlag = None
    dying: MaybeFlag = None
    stabilized: MaybeFlag = None
    dead: MaybeFlag = None
