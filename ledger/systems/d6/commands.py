"""The D6 commands' shared fields, and `roll`."""

from collections.abc import Iterable
from typing import Annotated, Any

from ledger.dice.notation import read_skill_or_dice
from ledger.play.commands import Command
from ledger.play.fields import WHO_OR_GM, Field, Flag, whole
from ledger.systems.d6.codes import Code, read_damage, read_modifier
from ledger.systems.d6.settings import LEVELS, read_difficulty

DAMAGE = Field(read_damage, example="12 or 4D")
Vs = Annotated[
    int | str | None,
    Field(
        read_difficulty,
        example="15 or easy",
        aliases=("against",),
        words=tuple(zip(LEVELS, LEVELS, strict=True)),
        known=lambda *_: LEVELS,
    ),
]
Bonus = Annotated[Code | None, Field(read_modifier, example="+2 or -1D")]
Actions = Annotated[int, whole(1, 100)]


def _skills(world: Any, who: Any) -> Iterable[str]:
    return (*who.sheet.skills, *who.sheet.known_skills(world.settings)) if who else ()


class Check(Command, frozen=True, tag="roll"):
    main = ("vs", "modifier")
    purposes = ("check",)
    bare = ("modifier",)
    actor = "who"

    who: Annotated[int | None, WHO_OR_GM]
    what: Annotated[str, Field(read_skill_or_dice, control="long text", example="dodge, 4D+1 or 1d20", known=_skills)]
    vs: Vs = None
    modifier: Bonus = None
    actions: Actions = 1
    average: Flag = False
