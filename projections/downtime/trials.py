"""Many trial runs under one plan, and what they come to. More can be added at any time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from math import inf

from ledger.gametime import DAY
from ledger.play.plan import Assignment
from projections.downtime.dice import TrialDice
from projections.downtime.memory import Memory, Stage
from projections.downtime.trial import Opening, Trial

LOOK_AHEAD = 365 * DAY
"""Trials run at least this far, to date recoveries that come after the span."""


class Rehearsal:
    """A plan, ready to be tried."""

    def __init__(self, memory: Memory, plan: Sequence[Assignment], patients: Sequence[int], span: int | None) -> None:
        self._memory, self._plan, self._patients = memory, plan, patients
        self.opening = Opening(memory, plan, patients, TrialDice(0, 0))
        self._until = memory.world.now + (span or 0)
        self.horizon = max(self._until, memory.world.now + LOOK_AHEAD)
        """How far every trial has got."""

    def trial(self, number: int) -> Trial:
        """Run one. The same number always meets the same dice."""
        opening = self.opening
        if opening.rollers:
            opening = Opening(self._memory, self._plan, self._patients, TrialDice(number, 0))
        trial = Trial(self._memory, opening, partial(TrialDice, number))
        self.horizon = trial.run(self._until, self.horizon)
        return trial


class Tally:
    """One patient's courses, summed."""

    def __init__(self) -> None:
        self._shifts: defaultdict[int, Counter[Stage]] = defaultdict(Counter)
        self.healed_at: list[float] = []
        """For each trial. Infinity is never."""
        self.died_at: list[float] = []
        self.certain = True
        self._first: Sequence[tuple[int, Stage]] = ()

    def add(self, course: Sequence[tuple[int, Stage]], *, by_chance: bool) -> None:
        self._first = self._first or course
        self.certain = self.certain and not by_chance and course == self._first
        left: Stage | None = None
        for time, stage in course:
            self._shifts[time][stage] += 1
            if left:
                self._shifts[time][left] -= 1
            left = stage
        self.healed_at.append(time if stage.healed else inf)
        self.died_at.append(next(time for time, each in course if each.dead) if stage.dead else inf)

    def stages(self) -> Iterator[tuple[int, Counter[Stage]]]:
        """From each time that anything changes, how many trials are at each stage."""
        at: Counter[Stage] = Counter()
        for time in sorted(self._shifts):
            at.update(self._shifts[time])
            yield time, (at := +at).copy()


class Trials:
    def __init__(self, memory: Memory, plan: Sequence[Assignment], patients: Sequence[int], span: int | None) -> None:
        self.rehearsal = Rehearsal(memory, plan, patients, span)
        self.tallies = {who: Tally() for who in patients}
        self.count = 0
        self.foregone = False
        """No dice are thrown, so one trial says all."""

    def up_to(self, wanted: int) -> Iterator[int]:
        """Yield the count after each trial, for whoever is waiting."""
        while self.count < wanted and not self.foregone:
            trial = self.rehearsal.trial(self.count)
            for who, tally in self.tallies.items():
                tally.add(trial.courses[who], by_chance=who in trial.left_to_chance)
            self.count, self.foregone = self.count + 1, not trial.left_to_chance
            yield self.count
