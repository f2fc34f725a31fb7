"""How each character was after every entry."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ledger.gametime import GameTime
from ledger.log import Log
from ledger.play.events import Event, Personal
from ledger.play.evolve import evolve
from ledger.play.state import Injury, Standing, World
from projections.view import View


class Mark(NamedTuple):
    """It holds from this entry until the next mark."""

    entry: int
    injury: Injury | None
    """None while they are away from the table."""
    standing: Standing | None = None


class Timeline:
    def __init__(self, view: View, *, as_played: bool = False) -> None:
        self.view, self.as_played = view, as_played
        self.lanes: dict[int, list[Mark]] = defaultdict(list)
        self.read_to = 0
        self.session_days: list[int] = []
        """The day on which each game session began."""

    def read(self) -> Iterator[int]:
        """Fill it in, and yield each entry's number for whoever is waiting."""
        log, head = self.view.log, self.view.present.head
        for world, touched in (_as_played if self.as_played else _as_corrected)(log, head):
            for who in filter(self.view.sees_in_full, touched):
                lane, mark = self.lanes[who], _mark(world, who)
                if not lane or lane[-1][1:] != mark[1:]:
                    lane.append(mark)
            if len(world.sessions) != len(self.session_days):
                self.session_days = [*self.session_days, GameTime(world.now).day][: len(world.sessions)]
            self.read_to = world.head
            yield self.read_to


def _mark(world: World, who: int) -> Mark:
    if (character := world.characters.get(who)) is None or character.retired:
        return Mark(world.head, None)
    return Mark(world.head, world.system.injury(character), world.system.standing(character))


def _as_corrected(log: Log, head: int) -> Iterator[tuple[World, Iterable[int]]]:
    world = log.world_after(0).copy()
    for version in log.story(0, head):
        if version.counts:
            world.head = version.place
            evolve(world, version.events)
            yield world, _befallen(version.events)


def _as_played(log: Log, head: int) -> Iterator[tuple[World, Iterable[int]]]:
    """Each correction shows as a jump, at the entry that made it."""
    world, then = log.world_after(0).copy(), log
    for number, body in log.bodies(0, head):
        if body.correction:
            then = then.as_played(number)
            before, world = world.characters, then.world.copy()
            yield world, sorted(before.unlike(world.characters))
        else:
            world.head = number
            evolve(world, body.events)
            yield world, _befallen(body.events)


def _befallen(happened: Iterable[Event]) -> set[int]:
    return {event.who for event in happened if isinstance(event, Personal)}
