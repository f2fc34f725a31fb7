"""Crippled limbs and blinded eyes, and how long they stay so."""

from functools import partial

from ledger.gametime import DAY
from ledger.play.events import Event
from ledger.play.system import TimedChecks
from ledger.systems.tactical import events
from ledger.systems.tactical.afterward.carers import physician_of
from ledger.systems.tactical.injury import setbacks
from ledger.systems.tactical.injury.wounding import Blow, least_to_cripple
from ledger.systems.tactical.rolling import grade, health, roll_plain, roll_under
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables.locations import LEGS, LIMBS, part_of, sided


def can_stand(body: Body) -> bool:
    return not any(part_of(each.location) in LEGS for each in body.crippled)


def cripple(table: TacticalTable, who: int, blow: Blow, uncapped: int, struck: events.Struck) -> None:
    """Twice what it takes severs a limb. Corrosion to the face blinds one eye if it is major, and both if over HP."""
    sheet = table[who].sheet
    if (least := least_to_cripple(blow.part, sheet)) is not None and uncapped >= least:
        disable(table, who, blow.place, struck, severed=blow.part in LIMBS and uncapped >= 2 * least)
    elif blow.part == "face" and blow.kind == "cor" and struck.major:
        seeing = [eye for eye in ("right eye", "left eye") if not table[who].has_lost(eye)]
        for eye in seeing[: 1 + (struck.injury > sheet.full_hp)]:
            disable(table, who, eye, struck)


def disable(table: TacticalTable, who: int, place: str, cause: Event, *, severed: bool = False) -> None:
    """A place that is crippled again is rolled for again, unless it can only get better by that."""
    was = next((each.term for each in table[who].crippled if sided(each.location) == sided(place)), None)
    if was != "permanent" and (severed or was != "lasting"):
        crippled = events.Crippled(who, place, "permanent" if severed else "undecided", severed=severed)
        _give_way(table, table.record(crippled, cause))


def declare(table: TacticalTable, who: int, place: str) -> None:
    """By the GM's word. On someone at full HP it is an old injury, with no healing left to end it."""
    _give_way(table, table.record(events.Crippled(who, place, "undecided" if table[who].damage else "permanent")))


def disable_briefly(table: TacticalTable, who: int, place: str, seconds: int, cause: Event) -> None:
    if not table[who].has_lost(sided(place)):
        _give_way(table, table.record(events.Crippled(who, place, "brief", seconds), cause))


def _give_way(table: TacticalTable, crippled: events.Crippled) -> None:
    if part_of(crippled.location) in LEGS:
        setbacks.fall(table, crippled.who, crippled)
    elif sided(crippled.location) in ("right arm", "right hand"):
        setbacks.drop_the_weapon(table, crippled.who, crippled)


def decide_terms(table: TacticalTable, who: int) -> None:
    """An HT roll for each, once the fight is over."""
    body = table[who]
    for place in [each.location for each in body.crippled if each.term == "undecided"]:
        roll = roll_under(table, who, "crippling", health(body, "crippling"))
        if grade(roll) == "failure":
            roll = roll_plain(table, who, "crippling", 1, "1d months", roll)
            seconds = roll.total * table.world.settings.month_days * DAY
            table.record(events.Crippled(who, place, "lasting", seconds, roll.total), roll)
        else:
            table.record(events.Crippled(who, place, "temporary" if roll.success else "permanent"), roll)


def settle_crippling(table: TacticalTable, body: Body, cause: Event | None) -> None:
    """A temporary one ends at full HP. A physician shortens a lasting one, to a month at least."""
    settings = table.world.settings
    for each in body.crippled:
        if each.term == "temporary" and not body.damage:
            table.record(events.CripplingEnded(body.id, each.location), cause)
        elif (saved := min(settings.medicine.months_saved, each.months - 1)) > 0 and physician_of(table.world, body):
            sooner = min(saved * settings.month_days * DAY, (each.ends or 0) - table.world.now)
            table.record(events.CripplingEased(body.id, each.location, sooner), cause)


def mendings(body: Body) -> TimedChecks:
    return ((each.ends, partial(_mend, each.location)) for each in body.crippled)


def _mend(place: str, table: TacticalTable, body: Body) -> None:
    table.record(events.CripplingEnded(body.id, place))
