"""Where one entry's dice come from: the table's own if they were given, otherwise the ledger's."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ledger.dice.pool import Pool
from ledger.dice.stream import Stream
from ledger.dice.typed import Typed

Origin = Literal["ledger", "faces", "total", "average"]


class Throw(NamedTuple):
    faces: tuple[int, ...]
    total: int
    origin: Origin
    number: int | None = None
    """Its place in its stream, if the ledger rolled it."""


class Cup:
    def __init__(self, typed: Iterable[Typed], open_rolls: Stream, hidden_rolls: Stream) -> None:
        self.unused = list(typed)
        self.open_rolls = open_rolls
        self.hidden_rolls = hidden_rolls

    def throw(self, who: int | None, purpose: str, pool: Pool, *, hidden: bool) -> Throw:
        pool.check_size()
        typed = self._take(who, purpose) or self._take(None, purpose)
        if typed is None:
            stream = self.hidden_rolls if hidden else self.open_rolls
            faces = stream.throw(pool)
            return Throw(faces, pool.total(faces), "ledger", stream.drawn)
        if typed.total is not None:
            return Throw((), typed.total, "total")
        pool.check(typed.faces, purpose)
        return Throw(typed.faces, pool.total(typed.faces), "faces")

    def accept_as(self, purpose: str, skill: str) -> None:
        """Dice given under the name of the skill being rolled are meant for that roll."""
        named = skill.replace(" ", "_")
        self.unused = [replace(each, purpose=purpose) if each.purpose == named else each for each in self.unused]

    def _take(self, who: int | None, purpose: str) -> Typed | None:
        for place, typed in enumerate(self.unused):
            if (typed.who, typed.purpose) == (who, purpose):
                return self.unused.pop(place)
        return None
