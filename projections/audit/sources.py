"""How a pool was made: its basis and each modifier, traced to the entries behind them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

import msgspec

from ledger.dice.notation import parse_dice
from ledger.dice.pool import Modifier
from ledger.play import events
from ledger.play.condition import Step
from ledger.play.events import Rolled
from ledger.play.tracing import Figure, explain
from ledger.play.wording import E
from ledger.values import as_whole
from ledger.words import listed, spoken
from projections.audit.opened import Opened
from projections.view import View

GIVEN = "given by the GM"
MOST_ENTRIES = 3


def pool_figures(view: View, opened: Opened, place: int) -> Iterator[Figure]:
    """Of the roll in that place. Its modifiers are traced under their true names, and shown as the audience sees."""
    roll = opened.version.events[place]
    assert isinstance(roll, Rolled)
    sources = _Sources(view, opened, roll, place)
    name, _, dice = roll.basis.rpartition(" ")
    if parse_dice(roll.basis) is None and name and (parse_dice(dice) or as_whole(dice) is not None):
        given = getattr(opened.version.command, roll.purpose, None) is not None
        yield Figure(name, dice, GIVEN if given else sources.sheet(name.removesuffix(")").split(" (")))
    elif roll.basis:
        yield Figure("dice", roll.basis) if roll.basis[0].isdigit() else Figure(roll.basis, "")
    for modifier, shown in zip(roll.modifiers, view.seen(roll, opened.version.number).modifiers, strict=True):
        yield Figure(shown.label, shown.amount, sources.of(modifier))


class _Sources:
    def __init__(self, view: View, opened: Opened, roll: Rolled, place: int) -> None:
        self._view, self._world = view, opened.world_at(place)
        self._roller = None if roll.who is None else self._world.characters.get(roll.who)
        self._opened, self._place = opened, place

    @cached_property
    def _history(self) -> list[tuple[int, events.Personal]]:
        """It may take reading the whole log, and plain dice have nothing to trace."""
        return list(self._opened.history(self._roller.id, self._place)) if self._roller else []

    def of(self, modifier: Modifier) -> str:
        match modifier.source:
            case "sheet":
                return self.sheet((modifier.label, *modifier.label.split()))
            case "injury":
                return self._named("", self._injuries(modifier.label))
            case "effect":
                return self._named("effect", self._last(events.EffectStarted, lambda each: each.name == modifier.label))
            case "care":
                return self._named("care", self._last(events.CareArranged))
        return {"given": GIVEN, "further die": "a further die", "rule": ""}[modifier.source]

    def sheet(self, names: Iterable[str]) -> str:
        """The entry that last set any of these. Nothing, if the sheet has none of them."""
        wanted = {name.removesuffix("s") for name in names}
        if self._roller is None or wanted.isdisjoint(_keys(msgspec.to_builtins(self._roller.sheet, enc_hook=str))):
            return ""
        updated = self._last(events.SheetChanged, lambda each: not wanted.isdisjoint(_keys(each.changes)))
        return self._named("sheet", updated or self._last(events.Added))

    def _last(self, kind: type[E], fits: Callable[[E], bool] = lambda event: True) -> list[int]:
        return [number for number, event in self._history if isinstance(event, kind) and fits(event)][-1:]

    def _injuries(self, label: str) -> list[int]:
        assert self._roller is not None
        steps = {reason.field: reason.steps for reason in explain(self._world, self._roller, self._history)}
        worsening = (step for step in steps.get(self._world.system.field_behind(label), ()) if (step.change or 0) >= 0)
        return list(dict.fromkeys(step.entry for step in worsening))[-MOST_ENTRIES:]

    def _named(self, kind: str, numbers: list[int]) -> str:
        steps = [self._view.seen(Step(number, None, "")) for number in numbers]
        seen = [str(step.entry) for step in steps if not step.text]
        entries = f"number{'s' if len(seen) > 1 else ''} {listed(seen)}" if seen else ""
        return ", ".join(filter(None, dict.fromkeys((kind, entries, *(step.text for step in steps)))))


def _keys(fields: Mapping[str, object]) -> Iterator[str]:
    """The names of a sheet's fields, and of the items in them, such as skills."""
    for name, value in fields.items():
        for key in (name, *(value if isinstance(value, Mapping) else ())):
            yield spoken(key).removesuffix("s")
