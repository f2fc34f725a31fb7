"""All that the planner's templates show, at one instant and for one audience."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ledger.gametime import GameTime
from ledger.play.state import World
from ledger.play.waiting import dying_players
from ledger.words import listed
from projections.downtime.forecast import Forecast, basis
from projections.downtime.plans import Lines, arrangements_in, describe, queues_in
from projections.downtime.wording import Dates
from projections.view import View
from widgets.course_chart import axis
from widgets.downtime.drafts import Drafts
from widgets.downtime.forecasts import Forecasts


class Compared(NamedTuple):
    text: str
    forecast: Forecast | None
    refusal: str | None


class Load(NamedTuple):
    carer: str
    patients: int
    limit: int | None


class Board:
    def __init__(self, view: View, drafts: Drafts, forecasts: Forecasts, span: int | None) -> None:
        self._view, self._plan, self._span = view, drafts.plan, span
        self.world: World = view.seen(forecasts.memory.world)
        self.editable, self.until_healed, self.shown = not view.for_players, span is None, drafts.shown
        self.patients = [self.world.characters[who].name for who in forecasts.patients if view.sees_in_full(who)]
        self.plans = [
            Compared(self._described(plan), forecasts.so_far(view, plan, span), forecasts.refusals.get(plan))
            for plan in drafts.plans
        ]
        self.forecast = forecast = self.plans[self.shown].forecast
        self.axis = axis(forecast, forecast.until if span else forecast.healed_on) if forecast else None
        self.basis = basis(forecast) if forecast else ""

    @property
    def until(self) -> str:
        now, forecast = self.world.now, self.forecast
        if self._span:
            return Dates(now, now, now).of(GameTime(now + self._span))
        return (
            f"about {Dates(now, now, now).of(forecast.healed_on)}"
            if forecast and forecast.healed_on
            else "all are healed"
        )

    @property
    def unhealed(self) -> str:
        return listed((each.name for each in self.forecast or () if each.healed + each.dead < 0.5), most=3)

    @property
    def dying(self) -> str:
        """Even under this plan."""
        return listed(self.world.characters[who].name for who in dying_players(self.world) if who not in self._in_tanks)

    @property
    def loads(self) -> Iterator[Load]:
        loads = Counter(care.by for who, care in arrangements_in(self._plan).items() if who not in self._in_tanks)
        for who in filter(None, loads) if self.editable else ():
            carer = self.world.characters[who]
            yield Load(carer.name, loads[who], self.world.system.training(self.world, carer).limit)

    @property
    def _in_tanks(self) -> set[int]:
        return {queue[0] for queue in queues_in(self._plan).values()}

    def _described(self, plan: Lines) -> str:
        return describe(self.world, tuple(line for line in plan if all(map(self._view.sees_in_full, line.patients))))
