"""The stored form of an entry: a public part and a body, each UTF-8 JSON."""

import operator
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from ledger.dice.cup import Origin
from ledger.dice.pool import Pool
from ledger.dice.seal import Drawn, Seal
from ledger.dice.typed import Typed
from ledger.play import events
from ledger.play.decide import DECIDERS
from ledger.play.events import Event, Rolled
from ledger.play.evolve import STEPS
from ledger.play.system import RuleSystem

AnyCommand = TypeVar("AnyCommand")
AnyEvent = TypeVar("AnyEvent")

UNREADABLE = (msgspec.DecodeError, LookupError, TypeError, ValueError)
"""What decoding and evolving raise when bytes are not as Scarbook wrote them."""


class Body(Struct, Generic[AnyCommand, AnyEvent], frozen=True, forbid_unknown_fields=True, gc=False):
    """The whole entry, for the GM's eyes."""

    salt: str
    """So that no one can guess a withheld body from its hash."""
    recorded: int
    """Wall-clock time, in milliseconds since 1970 UTC."""
    author: str
    key: str | None
    fingerprint: str | None
    """Of the arguments as given, to tell a repeat under the same key from an edit."""
    hidden: bool
    force: bool
    note: str | None
    typed: tuple[Typed, ...]
    drawn: Drawn
    command: AnyCommand
    events: tuple[AnyEvent, ...]


class OpenRoll(Struct, frozen=True, forbid_unknown_fields=True):
    who: int | None
    purpose: str
    pool: Pool
    faces: tuple[int, ...]
    total: int
    origin: Origin
    number: int | None


class Public(Struct, frozen=True, forbid_unknown_fields=True):
    """What players may see of an entry, which is all that they need to check its dice."""

    number: int
    seal: Seal | None
    rolls: tuple[OpenRoll, ...]


def open_rolls(happened: Iterable[Event]) -> tuple[OpenRoll, ...]:
    return tuple(
        OpenRoll(roll.who, roll.purpose, roll.pool, roll.faces, roll.total, roll.origin, roll.number)
        for roll in happened
        if isinstance(roll, Rolled) and not roll.hidden
    )


encode = msgspec.json.Encoder().encode
decode_public = msgspec.json.Decoder(Public).decode


@cache
def body_decoder(system: RuleSystem) -> msgspec.json.Decoder[Body[Any, Any]]:
    generic: Any = {events.Created: system.settings, events.Added: system.sheet}
    shared: Any = STEPS
    kinds = [kind[generic[kind]] if kind in generic else kind for kind in shared | dict(system.evolve)]
    body: Any = Body
    return msgspec.json.Decoder(body[_union([*DECIDERS, *system.commands]), _union(kinds)])


def _union(kinds: Iterable[Any]) -> Any:
    return reduce(operator.or_, kinds)


class _Rules(Struct):
    rules: str


class _FirstBody(Struct):
    command: _Rules


def rules_named_in(first_body: bytes) -> str:
    """The one thing that must be read before the rest can be."""
    return msgspec.json.decode(first_body, type=_FirstBody).command.rules
