"""What a GM may write down under Body Points: the sheet, the settings, and parts of a condition."""

from functools import partial
from typing import Annotated, Literal

from msgspec import field

from ledger.play.fields import NAME, Field, Flag, MaybeFlag, MaybePoints, choice, whole
from ledger.play.ladders import check_rising, ladder
from ledger.play.sheet import Part
from ledger.systems.d6.settings import D6Settings
from ledger.systems.d6.sheet import D6Sheet
from ledger.values import read_items, read_table, read_whole

CHARGES_IN_A_PACK = 4

HEALING_DIFFICULTIES = {"very easy": 3, "easy": 6, "moderate": 11, "difficult": 16, "very difficult": 21}

FailedHealing = Literal["delay", "worsen"]


def _traits(example: str) -> Field:
    return Field(partial(read_table, read=read_whole, example=example), control="long text", example=example)


class BodySheet(D6Sheet, frozen=True):
    helmet: Flag = False
    species: Annotated[str, NAME] = "human"
    advantages: Annotated[dict[str, int], _traits("lucky 3")] = {}
    disadvantages: Annotated[dict[str, int], _traits("in debt 2")] = {}
    traits: Annotated[tuple[str, ...], Field(lambda value: tuple(read_items(value)), control="long text")] = ()
    """From species or template. They cost nothing, and count toward no cap."""


class BodySettings(D6Settings, frozen=True):
    healing_difficulties: Annotated[dict[str, int], ladder(tuple(HEALING_DIFFICULTIES))] = field(
        default_factory=HEALING_DIFFICULTIES.copy
    )
    failed_healing: Annotated[FailedHealing, choice(FailedHealing)] = "delay"

    def check(self) -> None:
        super().check()
        check_rising("healing_difficulties", self.healing_difficulties)


class Wounds(Part, frozen=True):
    lethal: MaybePoints = None
    aggravated: MaybePoints = None
    stun: MaybePoints = None
    stabilized: MaybeFlag = None


class Overrides(Wounds, frozen=True):
    main = ("lethal", "aggravated", "stun")

    dead: MaybeFlag = None
    charges: Annotated[int | None, whole(0, CHARGES_IN_A_PACK)] = None
