"""The planning half of the downtime screen: patients, plans side by side, and the span."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import ipywidgets

from ledger.gametime import GameTime
from ledger.play.plan import Care
from ledger.play.waiting import dying_players
from ledger.words import listed
from projections.downtime.best import MOST_CARERS, PlanSearch
from projections.downtime.forecast import Forecast, basis
from projections.downtime.plans import Lines, arrangements_in, as_cares, changes_in, describe, queues_in
from projections.downtime.ward import carers_in, hurt_in, patients_in, read_tanks, tanks_in_use
from projections.downtime.wording import Dates
from projections.view import View
from widgets.controls import Widget, bar, button, classed, menu, put, show, tick
from widgets.course_chart import axis
from widgets.downtime.drafts import Drafts
from widgets.downtime.forecasts import Forecasts
from widgets.downtime.rows import PatientRow
from widgets.downtime.span import SpanPicker
from widgets.jobs import Job, Safely
from widgets.rendering import render

MOST_TANKS_OFFERED = 6


class Planner:
    """`commit` is given the span, the plan and whether to wait through anything."""

    def __init__(
        self, view: View, safely: Safely, message: Widget, commit: Callable[[str, list[Care], bool], None]
    ) -> None:
        self._view, self._safely, self._message = view, safely, message
        self._drafts, self._job = Drafts(), Job(safely)
        self._rows: list[PatientRow] = []
        self._search: PlanSearch | None = None
        self._span = SpanPicker(lambda: self._view.present, self.edit)
        self._tanks = menu("Tanks", partial(self.edit, lambda: None))
        self._foes = tick("Other hurt characters", lambda: safely(lambda: self.follow(self._view)))
        self._through = tick(
            "Through anything", lambda: safely(self._draw), tooltip="Even if a player character is dying or gets worse"
        )
        self._head, self._foot, self._plans = (ipywidgets.HTML() for _ in range(3))
        self._summary, self._patients = classed(ipywidgets.HTML(), "summary"), ipywidgets.VBox()
        self._best = button("Find best plan", lambda: safely(self._find_best))
        self._commit = button(
            "Commit",
            lambda: safely(lambda: commit(self._span.typed(), self._cares(), self._through.value)),
            "filled",
            "once",
        )
        self._bar = classed(bar(*self._span.widgets, self._summary, self._through, self._best, self._commit), "commit")
        pinned = classed(ipywidgets.VBox([message, self._bar]), "pinned")
        self.switches = bar(self._foes, self._tanks)
        self.widget = ipywidgets.VBox([self._head, self._patients, self._foot, self._plans, pinned])

    def follow(self, view: View, *, afresh: bool = False) -> None:
        """The campaign has moved on, or the audience has changed. Drafts are kept unless `afresh`."""
        self._job.stop()
        self._view, world = view, view.log.world
        ours, everyone = patients_in(world), hurt_in(world)
        self._ill = everyone if self._foes.value else ours
        show(self._foes, len(everyone) > len(ours))
        self._forecasts = Forecasts(world, self._ill)
        self._world = view.seen(self._forecasts.memory.world)
        if afresh:
            self._drafts.plans, self._drafts.shown = [()], 0
            put(self._through, False)
        self._drafts.follow(self._forecasts.memory.world, self._ill)
        self._rework()

    def edit(self, change: Callable[[], object]) -> None:
        def work() -> None:
            self._message.value = ""
            change()
            self._rework()

        self._safely(work)

    def go(self, where: str, place: int) -> None:
        drafts = self._drafts
        if place < len(drafts.plans):
            changes = {"show": lambda: setattr(drafts, "shown", place), "copy": lambda: drafts.add(drafts.plans[place])}
            self.edit(changes.get(where, lambda: drafts.remove(place)))

    def rest(self) -> None:
        self._job.stop()

    def _cares(self) -> list[Care]:
        world = self._forecasts.memory.world
        return as_cares(world, changes_in(world, self._drafts.plan))

    def _tank_names(self, at_least: int = 0) -> Sequence[str]:
        """Those that the plan on view uses, and others up to the number chosen."""
        world = self._forecasts.memory.world
        if world.system.needs_tank is None:
            return []
        used = [*tanks_in_use(world), *queues_in(self._drafts.plan)]
        names = list(dict.fromkeys([*used, *read_tanks(MOST_TANKS_OFFERED, world)]))
        return names[: max(at_least, len(set(used)), self._tanks.value or 0)]

    def _rework(self) -> None:
        editable, seen = not self._view.for_players, self._seen(self._ill)
        have = len(self._tank_names())
        counts = range(max(MOST_TANKS_OFFERED, have) + 1)
        put(self._tanks, have, [({0: "No tanks", 1: "1 tank"}.get(each, f"{each} tanks"), each) for each in counts])
        show(self._tanks, self._world.system.needs_tank is not None)
        self._rows += [PatientRow(self._drafts, self.edit) for _ in seen[len(self._rows) :]]
        for row, who in zip(self._rows, seen, strict=False):
            row.offer(self._world, who, self._tank_names(at_least=1), editable=editable)
            row.today.value = render("downtime_today", who=self._view.condition(self._world, who))
            row.said.value = "" if editable else render("downtime_care", text=self._care_of(who))
        self._patients.children = [row.widget for row in self._rows[: len(seen)]]
        for each in (self.switches, self._bar):
            show(each, editable)
        show(self._best, bool(seen))
        self._search, self._best.description = None, "Find best plan"
        self._job.start(self._forecasts.work([self._drafts.plan, *self._drafts.plans], self._span.seconds), self._draw)

    def _find_best(self) -> None:
        """A second press takes the best so far."""
        if self._search:
            self._take(self._search)
            return
        memory = self._forecasts.memory
        carers = carers_in(memory.world)[:MOST_CARERS]
        self._search = search = PlanSearch(memory, self._span.seconds, self._ill, carers, self._tank_names())
        self._best.description, self._message.value = "Take best so far", ""
        self._job.start(search.run(), lambda: self._draw() if self._job.busy else self._take(search))

    def _take(self, search: PlanSearch) -> None:
        self._drafts.offer(search.best)
        self._rework()
        self._message.value = render(
            "downtime_found",
            number=self._drafts.shown + 1,
            tried=search.tried,
            tanks=len(self._tank_names()),
            has_tanks=self._world.system.needs_tank is not None,
        )

    def _draw(self) -> None:
        drafts, span, view = self._drafts, self._span.seconds, self._view
        forecasts = [self._forecasts.so_far(view, plan, span) for plan in drafts.plans]
        shown, refusal = forecasts[drafts.shown], self._forecasts.refusals.get(drafts.plan)
        on = axis(shown, shown.until if span else shown.healed_on) if shown else None
        for place, row in enumerate(self._rows):
            outlook = shown[place] if shown and place < len(shown) else None
            row.course.value = render("downtime_course", outlook=outlook, on=on)
        patients = [self._world.characters[who].name for who in self._seen(self._ill)]
        self._head.value = render("downtime_head", on=on, plan=drafts.shown + 1, patients=patients, final=span is None)
        self._foot.value = render(
            "downtime_foot",
            patients=patients,
            loads=list(self._loads()),
            basis=basis(shown) if shown else "",
            refusal=None if view.for_players else refusal,
            tried=self._search and self._search.tried,
            progress=self._forecasts.progress(drafts.plans) if self._job.busy else None,
        )
        plans = zip(
            map(self._described, drafts.plans),
            forecasts,
            (plan in self._forecasts.refusals for plan in drafts.plans),
            strict=True,
        )
        self._plans.value = render(
            "downtime_plans",
            plans=list(plans),
            shown=drafts.shown,
            patients=patients,
            editable=not view.for_players,
            on=on,
            final=span is None,
        )
        self._summary.value = self._summed_up(shown)
        wait = f"wait {self._span.text}"
        self._commit.description = f"Commit plan {drafts.shown + 1} and {wait}" if patients else wait.capitalize()
        self._commit.tooltip = self._commit.description

    def _summed_up(self, forecast: Forecast | None) -> str:
        world, span = self._world, self._span.seconds
        saved = {queue[0] for queue in queues_in(self._drafts.plan).values()}
        ends = GameTime(world.now + span) if span else forecast.healed_on if forecast else None
        dates = Dates(world.now, world.now, world.now)
        until = f"{'' if span else 'about '}{dates.of(ends)}" if ends else "everyone is healed"
        unhealed = (each.name for each in forecast or () if each.healed + each.dead < 0.5)
        return render(
            "downtime_summary",
            until=until,
            patients=self._ill,
            fight=world.fight,
            unhealed=listed(unhealed, most=3),
            dying=listed(world.characters[who].name for who in dying_players(world) if who not in saved),
            through=self._through.value,
        )

    def _seen(self, whom: Sequence[int]) -> list[int]:
        return list(filter(self._view.sees_in_full, whom))

    def _described(self, plan: Lines) -> str:
        return describe(self._world, tuple(line for line in plan if self._seen(line.patients)))

    def _care_of(self, who: int) -> str:
        care = arrangements_in(self._drafts.plan)[who]
        carer = "No carer" if care.by is None else f"Tended by {self._world.characters[care.by].name}"
        return f"Tank {care.tank}" if care.tank else carer

    def _loads(self) -> Iterator[tuple[str, int, int | None]]:
        """Each carer, with how many patients they have and how many they can manage."""
        plan = self._drafts.plan
        in_tanks = {queue[0] for queue in queues_in(plan).values()}
        loads = Counter(care.by for who, care in arrangements_in(plan).items() if who not in in_tanks)
        for who in () if self._view.for_players else filter(None, loads):
            carer = self._world.characters[who]
            yield carer.name, loads[who], self._world.system.training(carer).limit
