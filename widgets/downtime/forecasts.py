"""The forecasts of the drafts, which sharpen as trials come in."""

from collections.abc import Iterator, Sequence

from ledger.errors import ScarbookError
from ledger.play.state import World
from projections.downtime.forecast import Forecast
from projections.downtime.memory import Memory
from projections.downtime.plans import Lines, changes_in
from projections.downtime.trial import refuse_a_bad_plan
from projections.downtime.trials import Trials
from projections.view import View

STAGES = (10, 100, 1000)
"""Every plan gets so many trials before any gets more."""


class Forecasts:
    """For one state of the campaign. Trials are kept, so going back to a plan or to another span costs nothing."""

    def __init__(self, world: World, patients: Sequence[int]) -> None:
        self.memory, self.patients = Memory(world), patients
        self._trials: dict[Lines, Trials] = {}
        self.refusals: dict[Lines, str] = {}

    def work(self, plans: Sequence[Lines], span: int | None) -> Iterator[int]:
        self.refusals.clear()
        for wanted in STAGES:
            for plan in plans:
                try:
                    yield from () if plan in self.refusals else self._of(plan, span).up_to(wanted)
                except ScarbookError as refusal:
                    self.refusals[plan] = str(refusal)
                    self._trials.pop(plan, None)

    def so_far(self, view: View, plan: Lines, span: int | None) -> Forecast | None:
        trials = self._trials.get(plan)
        return Forecast(view, trials, span) if trials and trials.count and self._reaches(trials, span) else None

    def progress(self, plans: Sequence[Lines]) -> float:
        made = (self._trials.get(plan) for plan in plans)
        return sum(1 if each.foregone else each.count / STAGES[-1] for each in made if each) / len(plans)

    def _of(self, plan: Lines, span: int | None) -> Trials:
        if plan not in self._trials or not self._reaches(self._trials[plan], span):
            refuse_a_bad_plan(self.memory.world, changes := changes_in(self.memory.world, plan))
            self._trials[plan] = Trials(self.memory, changes, self.patients, span)
        return self._trials[plan]

    def _reaches(self, trials: Trials, span: int | None) -> bool:
        return self.memory.world.now + (span or 0) <= trials.rehearsal.horizon
