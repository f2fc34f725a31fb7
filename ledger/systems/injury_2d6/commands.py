"""The commands that are this system's own."""

from dataclasses import replace
from typing import Annotated

from ledger.dice.notation import read_skill_or_dice
from ledger.play.commands import Command
from ledger.play.fields import WHO, WHO_OR_GM, Field, MaybePoints, Points, Who, Whom, choice, whole
from ledger.systems.injury_2d6.gear import Harm
from ledger.systems.injury_2d6.sheet import BONUS
from ledger.values import read_term

Bonus = Annotated[int, replace(BONUS, example="+1")]
Advantage = Annotated[int, replace(whole(-1, 1), example="1 or -1")]


class Check(Command, frozen=True, tag="roll"):
    main = ("vs", "modifier", "advantage")
    purposes = ("check",)
    actor = "who"

    who: Annotated[int | None, WHO_OR_GM]
    what: Annotated[str, Field(read_skill_or_dice, control="long text", example="stealth or 1d20")]
    vs: Annotated[int | None, replace(whole(), example="8")] = None
    modifier: Bonus = 0
    advantage: Advantage = 0


class Hit(Command, frozen=True, tag="hit"):
    main = ("harm",)
    purposes = ("soak", "damage")

    target: Whom
    dc: Points
    harm: Annotated[Harm, choice(Harm)] = "lethal"
    modifier: Bonus = 0
    advantage: Advantage = 0


class Attack(Command, frozen=True, tag="attack"):
    main = ("weapon", "modifier", "advantage")
    purposes = ("attack", "soak", "defense", "damage")
    actor = "attacker"

    attacker: Who
    target: Who
    weapon: Annotated[str | None, Field(read_term, example="their first")] = None
    dc: MaybePoints = None
    harm: Annotated[Harm | None, choice(Harm)] = None
    modifier: Bonus = 0
    advantage: Advantage = 0


class Treat(Command, frozen=True, tag="treat"):
    main = ("by", "modifier", "advantage")
    purposes = ("first_aid",)
    actor = "by"

    patient: Who
    by: Annotated[int | None, WHO] = None
    modifier: Bonus = 0
    advantage: Advantage = 0
