"""The standing arrangements for healing: who tends whom, and who is in line for which tank."""

from collections.abc import Sequence

from msgspec.structs import replace

from ledger.errors import ScarbookError
from ledger.play.commands import ArrangeCare
from ledger.play.events import CareArranged
from ledger.play.plan import Assignment
from ledger.play.state import Arrangement
from ledger.play.table import Table
from ledger.values import fold, refuse_repeats


def care(table: Table, command: ArrangeCare) -> None:
    single = Arrangement(command.by, command.tank, command.resting)
    if command.plan and single != Arrangement():
        raise ScarbookError("With a plan, by=, tank= and resting= go inside each sb.Care.")
    if not command.plan and not command.patients:
        raise ScarbookError("Name at least one patient.")
    arrange(table, command.plan or [Assignment(command.patients, single)])


def arrange(table: Table, plan: Sequence[Assignment]) -> None:
    patients = [who for line in plan for who in line.patients]
    refuse_repeats([table.living(who).name for who in patients])
    tanks = {fold(tank): tank for tank in table.world.queues}
    places: dict[str, int] = {}
    for line in plan:
        if line.care.by is not None:
            table.living(line.care.by)
            table.acting(line.care.by)
        if line.care.tank is None:
            for who in line.patients:
                table.record(CareArranged(who, line.care))
            continue
        tank = tanks.setdefault(fold(line.care.tank), line.care.tank)
        for who in line.patients:
            place = places.setdefault(tank, _first_place(table.world.queues.get(tank, ()), patients))
            table.record(CareArranged(who, replace(line.care, tank=tank), place))
            places[tank] += 1


def _first_place(queue: Sequence[int], patients: Sequence[int]) -> int:
    """Newcomers go to the back. If one of them is in line already, they all go in from that place."""
    return next((place for place, who in enumerate(queue) if who in patients), len(queue))
