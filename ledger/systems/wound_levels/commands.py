"""The commands that are this system's own."""

from typing import Annotated, Literal

from ledger.play.commands import Command
from ledger.play.fields import WHO, Who, Whom, choice
from ledger.systems.d6.attacks import D6Attack
from ledger.systems.d6.codes import Code
from ledger.systems.d6.commands import DAMAGE
from ledger.systems.d6.gear import Kind

Harm = Literal["lethal", "stun"]
Aid = Literal["medpack", "stabilize", "revive"]


class Hit(Command, frozen=True, tag="hit"):
    main = ("kind", "harm")
    purposes = ("damage", "resist", "knockout")
    kept = ("kind",)

    target: Whom
    damage: Annotated[int | Code, DAMAGE]
    kind: Annotated[Kind, choice(Kind)] = "physical"
    harm: Annotated[Harm, choice(Harm)] = "lethal"


class Attack(D6Attack, frozen=True, tag="attack"):
    purposes = (*D6Attack.purposes, "resist", "knockout")

    harm: Annotated[Harm | None, choice(Harm)] = None


class Treat(Command, frozen=True, tag="treat"):
    main = ("by", "aid")
    purposes = ("first_aid",)
    actor = "by"

    patient: Who
    by: Annotated[int | None, WHO] = None
    aid: Annotated[Aid, choice(Aid)] = "medpack"
