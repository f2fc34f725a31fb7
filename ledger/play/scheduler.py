"""Moving the clock from one due check to the next, so that it makes no difference how a span is cut up."""

from collections.abc import Callable, Iterable
from functools import partial

from ledger.gametime import DAY
from ledger.play.effects import run_effect, turn_of
from ledger.play.events import DayEnded, Stop, TimePassed
from ledger.play.table import Table


def pass_time(table: Table, seconds: int, stop: Callable[[], Stop | None] = lambda: None) -> TimePassed:
    """Let time pass. `stop` is asked only between moments, once everyone's checks at one are made."""
    world = table.world
    table.settle()
    start, end = world.now, world.now + seconds
    agenda = _Agenda(table, [who for who, each in world.characters.items() if each.retired_at is None])
    agenda.run()
    while not (stopped := stop()) and world.now < end:
        midnight = (world.now // DAY + 1) * DAY
        world.now = min(end, midnight, *agenda.due.values())
        if world.now == midnight:
            table.record(DayEnded(midnight // DAY))
        agenda.run()
    return table.record(TimePassed(world.now - start, stopped))


def catch_up(table: Table) -> None:
    """Make the checks that a command has brought due at this very moment."""
    table.settle()
    _Agenda(table, table.settled).run()


class _Agenda:
    """When each character's next check is due."""

    def __init__(self, table: Table, among: Iterable[int]) -> None:
        self._table = table
        self.due: dict[int, int] = {}
        self._review(among)

    def run(self) -> None:
        """Make every check that is due by now, characters in the order they were added."""
        table, now = self._table, self._table.world.now
        while waiting := table.world.in_order([who for who, due in self.due.items() if due <= now]):
            for who in waiting:
                while who in self.due and self.due[who] <= now:
                    next(check for due, check in self._checks(who) if due <= now)()
                    table.settle()
                    self._review(table.settled | {who})

    def _review(self, among: Iterable[int]) -> None:
        for who in among:
            if self._table[who].in_play and (checks := self._checks(who)):
                self.due[who] = min(due for due, _ in checks)
            else:
                self.due.pop(who, None)
        self._table.settled.clear()

    def _checks(self, who: int) -> list[tuple[int, Callable[[], None]]]:
        """The system's own come first. An effect that keeps time by someone's turn is the fight's to run."""
        table, character = self._table, self._table[who]
        checks = [(due, partial(check, table, character)) for due, check in table.system.checks(table.world, character)]
        checks += [
            (effect.due, partial(run_effect, table, who, effect))
            for effect in character.effects
            if turn_of(table.world, who, effect) is None
        ]
        return [(due, check) for due, check in checks if due is not None]
