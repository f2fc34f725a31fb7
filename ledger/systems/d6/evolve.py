"""The steps that both D6 systems take for the events that they share."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ledger.play.events import Personal
from ledger.systems.d6.events import Fell, HeldOn, StoppedDying

DEATH_STEPS: dict[type[Personal], Callable[[Any, Any], Any]] = {
    Fell: lambda body, event: replace(body, fell_at=event.at, rounds_held=0),
    HeldOn: lambda body, event: replace(body, rounds_held=body.rounds_held + 1),
    StoppedDying: lambda body, event: replace(body, fell_at=None, rounds_held=0),
}
