"""The table at which one command is decided: a working copy of the world, a cup of dice, and the events."""

from typing import Generic, TypeVar

from msgspec.structs import replace

from ledger.dice.cup import Cup
from ledger.dice.pool import Pool
from ledger.errors import ScarbookError
from ledger.play.events import Event, Personal, Rolled, StandingChanged
from ledger.play.evolve import evolve
from ledger.play.state import C, S, World
from ledger.play.tending import stir_dependents

E = TypeVar("E", bound=Event)


class Table(Generic[C, S]):
    """Rules record events here, and see each take effect at once. The world given is left as it was."""

    def __init__(self, world: World[C, S], cup: Cup, *, force: bool, hidden: bool) -> None:
        self.world = world.copy()
        self.system = world.system
        self.cup = cup
        self.force = force
        self.hidden = hidden
        self.events: list[Event] = []
        self.settled: set[int] = set()
        """Those whose timed checks may have moved since the scheduler last looked."""
        self._unsettled: dict[int, C] = {}
        self._causes: dict[int, Event] = {}
        self._places: dict[int, int] = {}

    def __getitem__(self, who: int) -> C:
        return self.world.characters[who]

    def record(self, event: E, cause: Event | None = None) -> E:
        """Let something happen now."""
        if isinstance(event, Personal) and event.who in self.world.characters:
            self.stir(event.who)
        event = replace(event, at=self.world.now, cause=None if cause is None else self._places[id(cause)])
        self._places[id(event)] = len(self.events)
        self.events.append(event)
        evolve(self.world, (event,))
        if isinstance(event, Personal):
            self._causes[event.who] = event
        return event

    def throw(self, who: int | None, purpose: str, pool: Pool, *, hidden: bool = False) -> Rolled:
        """Throw dice. The rule that asked judges the result and records it."""
        hidden = hidden or self.hides(who)
        return Rolled(who, purpose, pool, *self.cup.throw(who, purpose, pool, hidden=hidden), hidden=hidden)

    def hides(self, who: int | None) -> bool:
        return self.hidden or (who is not None and self[who].hidden)

    def stir(self, who: int, cause: Event | None = None) -> None:
        """Note that someone's circumstances have changed, so that `settle` looks at them."""
        self._unsettled.setdefault(who, self[who])
        if cause is not None:
            self._causes[who] = cause

    def settle(self) -> None:
        """Let the system start and stop the clocks of everyone stirred, and tell how their standing changed."""
        while self._unsettled:
            who, before = next(iter(self._unsettled.items()))
            cause = self._causes.get(who)
            if not self[who].retired:
                self.system.settle(self, before, cause)
            was, now = self.system.standing(before), self.system.standing(self[who])
            if was != now:
                self.record(StandingChanged(who, was, now), cause)
            del self._unsettled[who]
            self._causes.pop(who, None)
            stir_dependents(self, before, cause)
            self.settled.add(who)

    def present(self, who: int) -> C:
        """Someone who is at the table, alive or not."""
        character = self[who]
        if character.retired:
            raise ScarbookError(f"{character.name} is retired. Recall them first.")
        return character

    def living(self, who: int) -> C:
        character = self.present(who)
        if character.dead:
            raise ScarbookError(f"{character.name} is dead. Only an override with dead=False changes that.")
        return character

    def acting(self, who: int) -> C:
        """Someone who can act, or whom the GM forces to."""
        character = self.present(who)
        if not self.force and not self.system.standing(character).conscious:
            state = "dead" if character.dead else "unconscious"
            raise ScarbookError(f"{character.name} is {state} and cannot act. Use force=True to allow it.")
        return character
