"""The log, read-only, and the one replay."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, NamedTuple

from ledger.dice.seal import Drawn
from ledger.play.evolve import evolve
from ledger.play.state import World
from ledger.play.system import RuleSystem
from ledger.records import UNREADABLE, Body, body_decoder
from ledger.store import chain
from ledger.store.connection import Damaged
from ledger.store.store import Store

MOST_CHECKPOINTS = 64


class Tip(NamedTuple):
    """All that the next entry builds on. It is swapped whole, so an interrupt cannot leave it half updated."""

    world: World
    hash: bytes
    drawn: Drawn


class Log:
    """Keeps the latest state and a few earlier ones, and reads everything else from the store on demand."""

    def __init__(self, store: Store, system: RuleSystem) -> None:
        self.store = store
        self.system = system
        self.decode = body_decoder(system).decode
        self._tip = Tip(World(system, system.settings()), chain.START, Drawn(0, 0, 0))
        self._checkpoints = [self._tip.world]
        self._stride = 64

    def tip(self) -> Tip:
        """The end of the log, having caught up with whatever anyone else has written."""
        with self.store.lock:
            head, world = self.store.head(), self._tip.world
            if head < world.head:
                raise Damaged(f"{self.store.path} has been cut short since it was opened. Open it again.")
            if head > world.head:
                while world.head < head:
                    world = self._replay(world, min(head, self._checkpoints[-1].head + self._stride))
                    self._keep(world)
                self._tip = Tip(world, self.store.row(head).hash, self.body(head).drawn)
            return self._tip

    def advance(self, tip: Tip) -> None:
        """Take a writer's word for the entry that it has just committed, and save reading it back."""
        self._keep(tip.world)
        self._tip = tip

    @property
    def world(self) -> World:
        return self.tip().world

    def world_after(self, number: int) -> World:
        checkpoints = self._checkpoints
        return self._replay(checkpoints[bisect_right(checkpoints, number, key=lambda each: each.head) - 1], number)

    def world_at(self, seconds: int) -> World:
        """After everything that had happened by a game time, even if that falls inside an entry."""
        head, checkpoints = self.world.head, self._checkpoints
        world = checkpoints[bisect_right(checkpoints, seconds, key=lambda each: each.now) - 1].copy()
        for number, body in self.bodies(world.head, head):
            so_far = [event for event in body.events if event.at <= seconds]
            if so_far:
                world.head = number
                evolve(world, so_far)
            if len(so_far) < len(body.events):
                break
        world.now = seconds
        return world

    def bodies(self, after: int, through: int) -> Iterator[tuple[int, Body[Any, Any]]]:
        for number, stored in self.store.bodies(after, through):
            try:
                body = self.decode(stored)
            except UNREADABLE as problem:
                raise self.store.unreadable(number, problem) from None
            yield number, body

    def body(self, number: int) -> Body[Any, Any]:
        return next(self.bodies(number - 1, number))[1]

    def _replay(self, start: World, through: int) -> World:
        world, decode = start.copy(), self.decode
        try:
            for world.head, body in self.store.bodies(start.head, through):
                evolve(world, decode(body).events)
        except UNREADABLE as problem:
            raise self.store.unreadable(world.head, problem) from None
        return world

    def _keep(self, world: World) -> None:
        """Checkpoints stay evenly spaced: when there are too many, every other one goes."""
        if world.head >= self._checkpoints[-1].head + self._stride:
            self._checkpoints = [*self._checkpoints, world]
            if len(self._checkpoints) > MOST_CHECKPOINTS:
                self._stride *= 2
                self._checkpoints = self._checkpoints[::2]
