"""The D6 commands' shared fields, and `roll`."""

import re
from typing import Annotated

from ledger.errors import Unreadable
from ledger.play.commands import Command
from ledger.play.fields import WHO_OR_GM, Field, Flag, whole
from ledger.systems.d6.codes import Code, Plain, parse_dice, read_damage, read_modifier
from ledger.systems.d6.settings import read_difficulty
from ledger.values import read_name, term


def read_term(value: object) -> str:
    return term(read_name(value))


def _read_what(value: object) -> str:
    dice = parse_dice(read_name(value))
    if dice is None and not re.match(r"(?i)\d|d ?[-+]", read_name(value)):
        return read_term(value)
    if dice is None or dice.dice < 0 or (isinstance(dice, Plain) and (dice.dice < 1 or dice.sides < 2)):
        raise Unreadable(value, 'a skill, an attribute, or dice such as "4D+1" or "1d20+5"').about("What is rolled")
    return str(dice)


DAMAGE = Field(read_damage, example="12 or 4D")
Vs = Annotated[int | str | None, Field(read_difficulty, example="15 or easy")]
Bonus = Annotated[Code | None, Field(read_modifier, example="+2 or -1D")]
Actions = Annotated[int, whole(1, 100)]


class Check(Command, frozen=True, tag="roll"):
    main = ("vs", "modifier")
    purposes = ("check",)
    actor = "who"

    who: Annotated[int | None, WHO_OR_GM]
    what: Annotated[str, Field(_read_what, control="long text", example="dodge, 4D+1 or 1d20")]
    vs: Vs = None
    modifier: Bonus = None
    actions: Actions = 1
    average: Flag = False
