"""What the GM may simply declare: healing, and any part of a condition."""

from ledger.errors import ScarbookError
from ledger.play.roster import difference, override_life
from ledger.systems.tactical import events
from ledger.systems.tactical.afterward import death
from ledger.systems.tactical.afterward.healing import restore
from ledger.systems.tactical.injury import crippling, setbacks, thresholds
from ledger.systems.tactical.sheet import Overrides
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables.locations import sided


def heal(table: TacticalTable, body: Body, amount: int) -> None:
    """An entry always has an event, even if nothing changes."""
    if amount and body.damage:
        restore(table, body.id, amount, "the GM’s word", None)
    else:
        table.record(events.Adjusted(body.id, 0, 0))


def override(table: TacticalTable, who: int, wanted: Overrides) -> None:
    """It calls for no rolls."""
    body = table[who]
    _set_points(table, body, wanted)
    if wanted.shock not in (None, body.shock):
        table.record(events.ShockSet(who, wanted.shock))
    if wanted.crippled is not None:
        _set_crippled(table, body, wanted.crippled)
    if wanted.stunned not in (None, bool(body.stun)):
        table.record(events.StunChanged(who, "physical" if wanted.stunned else None))
    if wanted.bleeding not in (None, body.bleeding is not None):
        table.record(events.BleedingChanged(who, wanted.bleeding))
    _set_consciousness(table, who, wanted)
    if wanted.posture not in (None, table[who].posture):
        table.record(events.PostureChanged(who, wanted.posture))
    override_life(table, who, dead=wanted.dead, stabilized=wanted.stabilized)


def _set_points(table: TacticalTable, body: Body, wanted: Overrides) -> None:
    """Someone who is raised from the dead comes back just short of what kills outright."""
    sheet, hp = body.sheet, wanted.hp
    for name, now, full in (("hp", hp, sheet.full_hp), ("fp", wanted.fp, sheet.full_fp)):
        if now is not None and now > full:
            objection = f"{name} is what {body.name} has now, and {now} is above their maximum of {full}"
            table.object((body.id,), objection, f"For a higher maximum, give max_{name}")
    if wanted.dead is False:
        least = 1 - thresholds.DEAD_AT * sheet.full_hp
        if hp is not None and hp < least:
            raise ScarbookError(f"{body.name} cannot be alive below {least} HP. Give a higher hp.")
        hp = max(least, body.hp) if hp is None else hp
    damage = -difference(hp and min(hp, sheet.full_hp), body.hp)
    fatigue = -difference(wanted.fp and max(-sheet.full_fp, min(wanted.fp, sheet.full_fp)), body.fp)
    table.record(events.Adjusted(body.id, damage, fatigue))


def _set_crippled(table: TacticalTable, body: Body, places: tuple[str, ...]) -> None:
    for each in body.crippled:
        if sided(each.location) not in map(sided, places):
            table.record(events.CripplingEnded(body.id, each.location))
    for place in places:
        if not body.has_lost(sided(place)):
            crippling.declare(table, body.id, place)


def _set_consciousness(table: TacticalTable, who: int, wanted: Overrides) -> None:
    body = table[who]
    mended = wanted.hp is not None and not body.multiples_below_zero
    if wanted.dying and not body.mortal:
        override_life(table, who, dead=None, stabilized=False)
        thresholds.wound_mortally(table, who, None)
    elif not wanted.dying and (wanted.stabilized or wanted.dying is False or wanted.knocked_out is False or mended):
        death.stop_dying(table, who, None)
    if wanted.knocked_out:
        setbacks.knock_out(table, who, None)
    elif wanted.knocked_out is False and table[who].out and not table[who].mortal:
        table.record(events.Woke(who))
