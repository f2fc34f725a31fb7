"""Moving the clock from one due check to the next, so that it makes no difference how a span is cut up."""

from collections.abc import Callable, Iterable

from ledger.gametime import DAY
from ledger.play.events import DayEnded, Stop, TimePassed
from ledger.play.table import Table


def pass_time(table: Table, seconds: int, stop: Callable[[], Stop | None] = lambda: None) -> TimePassed:
    """Let time pass. `stop` is asked only between moments, once everyone's checks at one are made."""
    world = table.world
    table.settle()
    start, end = world.now, world.now + seconds
    agenda = _Agenda(table, world.characters)
    agenda.run()
    stopped = None
    while world.now < end and not (stopped := stop()):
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
        table = self._table
        while waiting := sorted(who for who, due in self.due.items() if due <= table.world.now):
            for who in waiting:
                while self.due.get(who, table.world.now + 1) <= table.world.now:
                    table.system.run_due(table, who)
                    table.settle()
                    self._review(table.settled | {who})

    def _review(self, among: Iterable[int]) -> None:
        table = self._table
        for who in among:
            character = table[who]
            due = table.system.next_due(table.world, character) if character.in_play else None
            if due is None:
                self.due.pop(who, None)
            else:
                self.due[who] = due
        table.settled.clear()
