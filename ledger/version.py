"""An entry as it now stands."""

from typing import Any, NamedTuple, Self

from ledger.corrections.records import Revision
from ledger.play.commands import Command, Correcting
from ledger.play.events import Event
from ledger.play.hindsight import Flag
from ledger.play.secrecy import concerns_the_hidden
from ledger.play.state import World
from ledger.records import Body


class Version(NamedTuple):
    number: int
    place: int
    """Where it falls in the story: its own number, unless it was put in before another."""
    body: Body[Any, Any]
    """As first written."""
    command: Command
    events: tuple[Event, ...]
    force: bool
    flags: tuple[Flag, ...] = ()
    lapsed: bool = False
    voided_by: int | None = None
    revised_by: int | None = None

    @classmethod
    def as_written(cls, number: int, place: int, body: Body[Any, Any]) -> Self:
        return cls(number, place, body, body.command, body.events, body.force)

    @property
    def counts(self) -> bool:
        """Its events are part of the story."""
        return self.voided_by is None and not self.lapsed and not isinstance(self.command, Correcting)

    def is_withheld(self, world: World) -> bool:
        """From the players."""
        return self.number not in world.revealed and (self.body.hidden or concerns_the_hidden(self.command, world))

    def revised(self, new: Revision[Any, Any], by: int) -> Self:
        changed = {"command": new.command, "events": new.events, "force": new.force, "flags": new.flags}
        return self._replace(**changed, lapsed=new.lapsed, revised_by=by)
