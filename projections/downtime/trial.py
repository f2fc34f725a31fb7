"""One trial run of a wait: the scheduler's checks in the scheduler's order, with no events kept."""

from collections.abc import Callable, Collection, Sequence
from math import inf

from ledger.dice.cup import Cup, Source
from ledger.dice.pool import Pool
from ledger.errors import ScarbookError
from ledger.gametime import GameTime
from ledger.play.care import arrange
from ledger.play.events import Rolled
from ledger.play.plan import Assignment
from ledger.play.scheduler import make_check
from ledger.play.state import World
from ledger.play.table import Table
from ledger.play.waiting import settle_in
from ledger.play.wording import among
from projections.downtime.dice import Faces, Retraced, TrialDice
from projections.downtime.memory import Memory, Move, Place, as_felt, stage_of

MOST_CHECKS = 20_000
CHECKS_TO_LOOK_AHEAD = 500
"""For each character: more than a year of daily rolls."""


def refuse_a_bad_plan(world: World, plan: Sequence[Assignment]) -> None:
    """Just as a real wait would."""
    arrange(_table(world, TrialDice(0, 0)), plan)


class Opening:
    """How things stand once a plan is arranged."""

    def __init__(self, memory: Memory, plan: Sequence[Assignment], patients: Collection[int], dice: Source) -> None:
        settle_in(table := _table(memory.world, dice), plan)
        self.world = world = table.world
        self.moves = {who: memory.move_to(world, who) for who in _bearing_on(world, patients)}
        self.stages = {who: stage_of(world, table[who]) for who in (*self.moves, *patients)}
        self.rollers = {roll.who for roll in among(table.events, Rolled) if roll.was_thrown}


class Trial:
    """It goes on through anything, as `wait(through=True)` does."""

    def __init__(self, memory: Memory, opening: Opening, dice: Callable[[int], Source]) -> None:
        self._memory, self._world = memory, opening.world
        self._dice = {who: dice(who) for who in opening.moves}
        self._places: dict[int, Place] = {}
        self._zero: dict[int, int] = {}
        """The game time that is 0 on each place's clocks."""
        self._due: dict[int, float] = {}
        self._moved_on: set[int] = set()
        """Those whom the world still has as they were some checks ago."""
        self.courses = {who: [(opening.world.now, stage)] for who, stage in opening.stages.items()}
        """Each change, with its time."""
        self.left_to_chance = opening.rollers.copy()
        for who, move in opening.moves.items():
            self._arrive(who, opening.world.now, move)

    def run(self, until: int, horizon: int) -> int:
        """Play the span, and look on toward the horizon. Return how far it got, for an effect may strike endlessly."""
        if (reached := self._run(until, MOST_CHECKS)) < until:
            raise ScarbookError(
                f"A trial makes {MOST_CHECKS:,} checks at most, and they run out on {GameTime(reached)}. "
                "Forecast a shorter span, or end the effect that keeps striking."
            )
        return self._run(horizon, CHECKS_TO_LOOK_AHEAD * len(self._due))

    def _run(self, until: int, most_checks: int) -> int:
        due = self._due
        while due and due[who := min(due, key=due.__getitem__)] <= until:
            now, most_checks = self._zero[who], most_checks - 1
            if most_checks < 0:
                return now - 1
            thrown: list[tuple[Pool, Faces]] = []
            if move := self._places[who].follow(self._dice[who], thrown):
                self._arrive(who, now, move)
                self._moved_on.add(who)
                if thrown:
                    self.left_to_chance.add(who)
            else:
                self._decide(who, now, Retraced(self._dice[who], thrown))
        return until

    def _decide(self, who: int, now: int, dice: Retraced) -> None:
        """Let the rules make the check. It is learned only if no one else is any different for it."""
        place, before = self._places[who], self._world_at(now)
        make_check(table := _table(before, dice), who)
        after = self._world = table.world
        changed = {who, *(each for each in self._dice if after.characters[each] is not before.characters[each])}
        if dice.thrown:
            self.left_to_chance |= changed
        felt = as_felt(before, who, place.watchers) != as_felt(after, who, place.watchers)
        if felt or len(changed) > 1 or after.queues != before.queues:
            for each in self._dice:
                if each in changed or table[each].care.by is not None:
                    self._arrive(each, now, self._memory.move_to(after, each))
        else:
            self._arrive(who, now, move := self._memory.move_to(after, who))
            self._memory.learn(place, dice.thrown, among(table.events, Rolled), move)

    def _world_at(self, now: int) -> World:
        world = self._world.copy()
        world.now = now
        while self._moved_on:
            who = self._moved_on.pop()
            world.characters[who] = self._memory.shifted(self._places[who].character, self._zero[who])
        return world

    def _arrive(self, who: int, now: int, move: Move) -> None:
        place, seconds = move
        self._places[who], self._zero[who] = place, now + seconds
        self._due[who] = now + seconds if place.has_a_check else inf
        if (course := self.courses[who])[-1][1] != place.stage:
            course.append((now, place.stage))


def _table(world: World, dice: Source) -> Table:
    return Table(world, Cup((), dice, dice), world.head + 1, force=False, hidden=False)


def _bearing_on(world: World, patients: Collection[int]) -> list[int]:
    """The patients, and whoever may take a tank or a carer from them or give one. Beaten foes can be left out."""
    cared_for = [each for each in world.characters.values() if each.care.by is not None or each.care.tank is not None]
    bearing = {*patients, *(each.id for each in cared_for), *(each.care.by for each in cared_for)}
    return [who for who, each in world.characters.items() if who in bearing and each.in_play]
