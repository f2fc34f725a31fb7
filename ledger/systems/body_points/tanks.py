"""Healing tanks: one patient at a time, from the front of the queue."""

from msgspec.structs import replace

from ledger.play.events import CareArranged, Event
from ledger.systems.body_points.clock import period
from ledger.systems.body_points.events import EnteredTank, LeftTank, Stabilized
from ledger.systems.body_points.state import Body, BodyTable, BodyWorld, is_dying


def tank_due_to(world: BodyWorld, body: Body) -> str | None:
    """The tank that a patient should be in now. One who steps out for a fight keeps their place."""
    tank = body.care.tank
    if tank is None or world.in_fight(body.id):
        return None
    queue = (world.characters[who] for who in world.queues[tank])
    first = next((each.id for each in queue if each.in_play and each.damage), None)
    return tank if first == body.id else None


def settle_tank(table: BodyTable, who: int, cause: Event | None) -> None:
    body = table[who]
    if body.care.tank is not None and (body.dead or not body.damage):
        table.record(CareArranged(who, replace(body.care, tank=None)), cause)
    due = tank_due_to(table.world, table[who])
    if due != body.in_tank:
        done = _carried_over(table, body, into_tank=due is not None)
        if body.in_tank is not None:
            table.record(LeftTank(who, body.in_tank, done), cause)
        if due is not None:
            cause = table.record(EnteredTank(who, due, done), cause)
    if due is not None and is_dying(table[who]):
        table.record(Stabilized(who), cause)


def stir_queue(table: BodyTable, tank: str | None, cause: Event | None) -> None:
    """When one patient's place changes, another may have to get in or out."""
    for who in table.world.queues.get(tank, ()) if tank is not None else ():
        if table[who].in_play and table[who].in_tank != tank_due_to(table.world, table[who]):
            table.stir(who, cause)


def _carried_over(table: BodyTable, body: Body, *, into_tank: bool) -> int:
    """Moving in or out keeps the fraction of the period that is done: at most all of it, rounded down."""
    old = period(body, table.world.settings, in_tank=body.in_tank is not None)
    new = period(body, table.world.settings, in_tank=into_tank)
    done = 0 if body.period_from is None else min(old, table.world.now - body.period_from)
    return done * new // old
