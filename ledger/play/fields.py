"""Declaring what a GM may give: one declaration reads the value, words its refusal and draws its form."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from ledger import limits
from ledger.play import names
from ledger.values import one_or_many, read_choice, read_entry_number, read_flag, read_name, read_text, read_whole

if TYPE_CHECKING:
    from ledger.play.state import World
    from ledger.play.system import RuleSystem

Control = Literal["short text", "text", "long text", "flag", "choice", "character", "characters", "retired", "none"]


@dataclass(frozen=True)
class Field:
    """Annotates a field of a command, a sheet or the settings."""

    read: Callable[[object], Any] = lambda value: value
    resolve: Callable[[Any, World], Any] | None = None
    """A second step, for values that mean something only in a campaign, such as names."""
    control: Control = "text"
    choices: tuple[str, ...] = ()
    example: str = ""
    involves: bool = False
    """It names characters who take part in the command."""
    aliases: tuple[str, ...] = ()
    """In a line, other words for its name: "with" for a weapon."""
    words: tuple[tuple[str, object], ...] = ()
    """In a line, words that stand for a value by themselves, besides its choices."""
    gathers: bool = False
    """In a line, several of its words make a list."""
    known: Callable[[Any, Any], Iterable[str]] | None = None
    """Likely values, given the world and the first character whom the command names, if any."""
    item_names: Callable[[Any, Any], Iterable[str]] | None = None
    """Likewise, the skills that a line may give without this field's name: "blaster 4D"."""
    offered: Callable[[RuleSystem], bool] = lambda system: True
    """For a shared command's field, which some systems have no use for."""


@dataclass(frozen=True)
class Spread:
    """Annotates a command's `Changes`: its keywords are the fields of this part of the rule system."""

    part: Literal["sheet", "settings", "wounds", "overrides"]


def choice(literal: object) -> Field:
    """One of the words of a `Literal`."""
    choices = get_args(literal)
    return Field(partial(read_choice, choices=choices), control="choice", choices=choices)


def whole(least: int = 0, most: int = limits.POINTS) -> Field:
    return Field(partial(read_whole, least=least, most=most), control="short text")


NAME = Field(read_name)
TEXT = Field(read_text, control="long text")
ENTRY = Field(read_entry_number, control="short text", example="47")
FLAG = Field(read_flag, control="flag")
WHO = Field(resolve=names.find, control="character", involves=True)
WHO_OR_GM = Field(resolve=names.find, control="character", example="The GM", involves=True)
WHOM = Field(one_or_many, names.find_all, control="characters", involves=True)
RETIRED = Field(one_or_many, names.find_all, control="retired", involves=True)

Flag = Annotated[bool, FLAG]
Points = Annotated[int, whole()]
MaybeFlag = Annotated[bool | None, FLAG]
MaybePoints = Annotated[int | None, whole()]
Who = Annotated[int, WHO]
Whom = Annotated[tuple[int, ...], WHOM]
