"""What a wait would probably come to, before any real die is rolled."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from ledger.campaign import Campaign
from ledger.errors import ScarbookError
from ledger.gametime import GameTime
from ledger.play.arguments import read_command
from ledger.play.commands import Wait
from ledger.play.plan import Care
from ledger.play.state import World
from ledger.play.waiting import awaited_in
from ledger.spans import Span
from ledger.values import read_whole, reading
from ledger.words import counted
from projections.downtime.memory import Memory, stage_of
from projections.downtime.outlook import TYPICAL, Outlook, date_by, prognosis
from projections.downtime.trial import refuse_a_bad_plan
from projections.downtime.trials import Tally, Trials
from projections.downtime.ward import hurt_in
from projections.downtime.wording import Dates, chance
from projections.tables import People, columns, frame
from projections.view import Audience, View

if TYPE_CHECKING:
    import pandas as pd

MOST_TRIALS = 100_000


class Forecast(People[Outlook]):
    """An outlook for each patient. `forecast["mira"]` finds anyone, hurt or not."""

    def __init__(self, view: View, trials: Trials, span: int | None) -> None:
        world, horizon = trials.rehearsal.opening.world, trials.rehearsal.horizon
        now, until, awaited = world.now, horizon if span is None else world.now + span, awaited_in(world)
        tallies = {who: each for who, each in trials.tallies.items() if view.sees_in_full(who)}
        ours = [tally for who, tally in tallies.items() if who in awaited]
        self._view, self._dates, unit = view, Dates(now, until, horizon), world.system.legend.unit
        self._by_id = {who: Outlook.of(self._name(who), each, self._dates, unit) for who, each in tallies.items()}
        super().__init__(self._by_id.values())
        self._leaves_out_foes = len(ours) < len(tallies)
        self.trials = trials.count
        self.until = GameTime(until)
        self.certain = all(each.certain for each in self)
        deaths = [min(each) for each in zip(*(tally.died_at for tally in ours), strict=True)]
        self.risk = sum(time <= until for time in deaths) / trials.count
        """Of a death within the span, among those for whom "until healed" waits. A beaten foe is not one."""
        self.healed_on = date_by(TYPICAL, _last_recoveries(ours) or [now])
        """When that wait would end: the median."""

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, str):
            return super().__getitem__(index)
        world = self._view.present
        if (who := self._view.find(index, world)) in self._by_id:
            return self._by_id[who]
        if not self._view.sees_in_full(who):
            raise ScarbookError(f"The players see only the status of {self._name(who)}, and get no forecast.")
        unchanging = Tally()
        unchanging.add([(world.now, stage_of(world, self._view.foreseeable.characters[who]))], by_chance=False)
        return Outlook.of(self._name(who), unchanging, self._dates, world.system.legend.unit)

    def __str__(self) -> str:
        if not self:
            return "No one needs healing."
        end = self._dates.end
        rows = ((each.name, *prognosis(each)[:2], chance(each.healed, each), chance(each.dead, each)) for each in self)
        table = columns(("Patient", "Healed on", "", f"Healed by {end}", f"Dead by {end}"), rows)
        return f"{table}\n\n{verdict(self)}"

    def to_frame(self) -> pd.DataFrame:
        """A row for each patient. Dates are days, and missing where they are not reached."""
        dated = ("healed_on", "earliest", "latest", "dies_on")
        return frame(
            (vars(each) | {name: (time := getattr(each, name)) and time.day for name in dated} for each in self),
            {"name": "str", "healed": "float64", "dead": "float64", "certain": "bool"}
            | dict.fromkeys(dated, "Int64")
            | {"status": "str", "status_chance": "float64", "damage": "int64"},
        )

    def _name(self, who: int) -> str:
        return self._view.present.characters[who].name


def verdict(forecast: Forecast) -> str:
    whose = " in the party" if forecast._leaves_out_foes else ""
    return f"Risk of a death{whose} by {forecast._dates.end}: {chance(forecast.risk, forecast)}. {basis(forecast)}."


def basis(forecast: Forecast) -> str:
    if forecast.certain:
        return "No dice bear on it"
    return f"From {counted(forecast.trials, 'trial run')}, never the ledger’s real dice"


def _last_recoveries(tallies: Collection[Tally]) -> list[float]:
    settled = (map(min, each.healed_at, each.died_at) for each in tallies)
    return [max(each) for each in zip(*settled, strict=True)]


def read_wait(world: World, span: object, plan: object = None) -> Wait:
    """As a real wait reads them."""
    command = read_command(Wait, {"span": span, "plan": () if plan is None else plan}, world)
    assert isinstance(command, Wait)
    return command


def forecast(
    campaign: Campaign,
    span: Span,
    *,
    plan: Sequence[Care] | None = None,
    trials: int = 1000,
    audience: Audience = "gm",
) -> Forecast:
    """What waiting would come to for everyone who is hurt, under a `plan` or else under the care that stands.

    The rule system plays the wait `trials` times with dice of its own, and through anything, as `through=True` would.
    "until healed" looks a year ahead. The same question always gets the same answer.
    """
    view = View(campaign, audience)
    wanted = reading("trials", lambda value: read_whole(value, 1, MOST_TRIALS), trials)
    command, world = read_wait(view.nameable(view.present), span, plan), view.present
    refuse_a_bad_plan(world, command.plan)
    memory = Memory(view.foreseeable)
    patients = [who for who in hurt_in(memory.world) if view.sees_in_full(who)]
    made = Trials(memory, command.plan, patients, command.span)
    deque(made.up_to(wanted), maxlen=0)
    return Forecast(view, made, command.span)
