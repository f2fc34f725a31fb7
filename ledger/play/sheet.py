"""The parts of a sheet and of the settings that every rule system has."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Struct

from ledger.play.fields import NAME, Field, Flag, whole


class Part(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """A group of declared fields that a command takes as keywords."""

    shorthands: ClassVar[Mapping[str, tuple[str, Field]]] = {}
    """Keywords that stand for one item of a mapping field: keyword to (field, how to read the item)."""
    main: ClassVar[tuple[str, ...]] = ()
    """What a form shows before it is asked for more."""


class Sheet(Part, frozen=True):
    player: Annotated[str | None, NAME] = None
    npc: Flag = False

    def check(self, settings: Any) -> None:
        """Refuse a sheet whose fields are each readable, but make no sense together."""


class Settings(Part, frozen=True):
    week_days: Annotated[int, whole(1, 1000)] = 7
    month_days: Annotated[int, whole(1, 1000)] = 30

    def check(self) -> None:
        """Refuse settings that are each readable, but make no sense together."""
