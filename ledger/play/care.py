"""The standing arrangements for healing: who tends whom, and who is in line for which tank."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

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
    if command.plan and (command.patients or single != Arrangement()):
        raise ScarbookError("With a plan, the patients, by=, tank= and resting= go inside each sb.Care.")
    if not command.plan and not command.patients:
        raise ScarbookError("Name at least one patient.")
    arrange(table, command.plan or [Assignment(command.patients, single)])


def arrange(table: Table, plan: Sequence[Assignment]) -> None:
    patients = [who for line in plan for who in line.patients]
    refuse_repeats([table.living(who).name for who in patients])
    tanks = {fold(tank): tank for tank in table.world.queues}
    wanted: dict[int, Arrangement] = {}
    for line in plan:
        if line.care.by is not None:
            if not table.lenient:
                table.living(line.care.by)
            table.acting(line.care.by)
        tank = line.care.tank and tanks.setdefault(fold(line.care.tank), line.care.tank)
        wanted |= dict.fromkeys(line.patients, replace(line.care, tank=tank))
    ahead: dict[int, int] = {}
    for tank in tanks.values():
        queue = new_queue(table.world.queues.get(tank, ()), tank, wanted)
        ahead |= {who: before for before, who in pairwise(queue)}
    for who, arrangement in wanted.items():
        table.record(CareArranged(who, arrangement, behind=ahead.get(who)))


def new_queue(queue: Sequence[int], tank: str, wanted: Mapping[int, Arrangement]) -> list[int]:
    """Newcomers go to the back. If one of those named is in line already, they all go in from that place."""
    named = [who for who, arrangement in wanted.items() if arrangement.tank == tank]
    staying = [who for who in queue if who in named or who not in wanted]
    place = next((place for place, who in enumerate(staying) if who in named), len(staying))
    return [*staying[:place], *named, *(who for who in staying[place:] if who not in named)]
