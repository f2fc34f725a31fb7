"""The plans that a ward allows: all of them, and those one change away from another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ledger.play.state import Arrangement, World
from ledger.play.tending import takes_tending
from projections.downtime.plans import Lines, lines_of

Queues = tuple[tuple[int, ...], ...]


class Layout(NamedTuple):
    queues: Queues
    """One for each tank."""
    carers: tuple[int | None, ...]
    """One for each patient, even those who go straight into a tank, so that they have one if they are moved back."""


class Layouts:
    def __init__(self, world: World, patients: Sequence[int], carers: Sequence[int], tanks: Sequence[str]) -> None:
        self._world, self._patients, self._tanks = world, patients, tanks
        self._carers = (None, *carers)
        needs_tank = world.system.needs_tank or (lambda character: False)
        self._for_tanks = [who for who in patients if tanks and needs_tank(world.characters[who])]
        others = [each for each in world.present if each.in_play and each.id not in patients]
        self._taken = {each.care.tank for each in others}
        self._load = Counter(each.care.by for each in others if takes_tending(world, each))

    def lines(self, layout: Layout) -> Lines | None:
        """None if a carer would have more than they can manage."""
        tanks = {who: tank for tank, queue in zip(self._tanks, layout.queues, strict=True) for who in queue}
        carers = dict(zip(self._patients, layout.carers, strict=True))
        for tank, queue in zip(self._tanks, layout.queues, strict=True):
            if queue and tank not in self._taken:
                carers[queue[0]] = None
        for carer, load in Counter(filter(None, carers.values())).items():
            limit = self._world.system.training(self._world, self._world.characters[carer]).limit
            if limit is not None and load + self._load[carer] > limit:
                return None
        return lines_of((who, Arrangement(carers[who], tanks.get(who))) for who in {**tanks, **carers})

    def fuss(self, lines: Lines) -> tuple[int, ...]:
        """Between plans that come to the same, the better has less to arrange, and leaves patients where they are."""
        cares = [(self._world.characters[line.patients[0]].in_tank, line.care) for line in lines]
        return (
            sum(care.tank is not None for _, care in cares),
            sum(self._carers.index(care.by) for _, care in cares),
            sum(tank not in (None, care.tank) for tank, care in cares),
        )

    def first(self) -> Layout:
        """The worst hurt get the tanks and the best carers."""
        injuries = {who: self._world.system.injury(self._world.characters[who]) for who in self._patients}
        worst_first = sorted(injuries, key=lambda who: -injuries[who].damage / max(1, injuries[who].limit))
        queue = [who for who in worst_first if who in self._for_tanks]
        queues = tuple(tuple(queue[place :: len(self._tanks)]) for place in range(len(self._tanks)))
        layout = Layout(queues, (None,) * len(self._patients))
        for who in worst_first:
            tended = (self._tended(layout, who, carer) for carer in self._carers[1:])
            layout = next(filter(self.lines, tended), layout)
        return layout

    def count(self) -> int:
        """How many there are in all, at most."""
        ways = Counter({0: 1})  # By how many are in the queues.
        for _ in self._for_tanks:
            ways += Counter({queued + 1: many * (queued + len(self._tanks)) for queued, many in ways.items()})
        return int(ways.total() * len(self._carers) ** len(self._patients))

    def every(self) -> Iterator[Layout]:
        ways: list[Queues] = [((),) * len(self._tanks)]
        for who in self._for_tanks:
            ways = [placed for queues in ways for placed in _placings(queues, who)]
        return (Layout(*each) for each in product(ways, product(self._carers, repeat=len(self._patients))))

    def near(self, layout: Layout) -> Iterator[Layout]:
        """One patient gets another carer or place in line, two change places, or a carer hands over all they have."""
        for who, carer in product(self._patients, self._carers):
            yield self._tended(layout, who, carer)
        for who in self._for_tanks:
            without = tuple(tuple(each for each in queue if each != who) for queue in layout.queues)
            yield from (layout._replace(queues=queues) for queues in _placings(without, who))
        for one, other in combinations(self._for_tanks, 2):
            swap = {one: other, other: one}
            yield layout._replace(queues=tuple(tuple(swap.get(who, who) for who in queue) for queue in layout.queues))
        for (one, ones), (other, others) in combinations(zip(self._patients, layout.carers, strict=True), 2):
            yield self._tended(self._tended(layout, one, others), other, ones)
        for old, new in product(dict.fromkeys(layout.carers), self._carers):
            yield layout._replace(carers=tuple(new if carer == old else carer for carer in layout.carers))

    def _tended(self, layout: Layout, patient: int, carer: int | None) -> Layout:
        carers = (
            carer if who == patient else theirs for who, theirs in zip(self._patients, layout.carers, strict=True)
        )
        return layout._replace(carers=tuple(carers))


def _placings(queues: Queues, who: int) -> Iterator[Queues]:
    """In no queue, and then at each place in each."""
    yield queues
    for tank, queue in enumerate(queues):
        for place in range(len(queue) + 1):
            yield (*queues[:tank], (*queue[:place], who, *queue[place:]), *queues[tank + 1 :])
