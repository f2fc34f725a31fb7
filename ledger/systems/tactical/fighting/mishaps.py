"""What the two critical miss tables do."""

from ledger.gametime import MINUTE
from ledger.play.events import Event, Rolled
from ledger.systems.tactical import events
from ledger.systems.tactical.fighting.arms import Arm, damage_with, is_sturdy
from ledger.systems.tactical.injury import setbacks, thresholds
from ledger.systems.tactical.injury.crippling import disable_briefly
from ledger.systems.tactical.injury.hits import land, roll_damage
from ledger.systems.tactical.injury.wounding import Blow
from ledger.systems.tactical.rolling import Score, roll_plain, roll_under
from ledger.systems.tactical.state import TacticalTable
from ledger.systems.tactical.tables.criticals import ARMED_MISS, UNARMED_MISS, Mishap
from ledger.systems.tactical.tables.damage import POINTED, Damage

STRAIN_LASTS = 30 * MINUTE


def critical_miss(table: TacticalTable, who: int, arm: Arm, cause: Event, *, parrying: bool = False) -> None:
    mishap, roll = _look_up(table, who, arm, cause)
    if (mishap, arm.mode.ranged) == ("falls", True):
        mishap = "off balance"
    elif mishap == "stumbles past the foe" and parrying:
        mishap = "falls"
    elif mishap == "the weapon flies off" and (parrying or not arm.is_swung):
        mishap = "drops the weapon"
    elif mishap == "drops the weapon" and "cheap" in arm.mode.tags:
        mishap = "the weapon breaks"
    read = table.record(events.CriticalRead(who, "miss", mishap), roll)
    if table[who].in_play:
        (_unarmed if arm.is_natural else _armed)(table, who, arm, mishap, read)


def keep_footing(table: TacticalTable, who: int, cause: Event, *, kicking: int = 0) -> None:
    """DX, or fall."""
    if table[who].posture != "lying":
        roll = roll_under(table, who, "check", Score("DX", table[who].sheet.dx).plus("kicking", kicking), cause)
        if not roll.success:
            setbacks.fall(table, who, roll)


def _look_up(table: TacticalTable, who: int, arm: Arm, cause: Event) -> tuple[Mishap, Rolled]:
    """A sturdy weapon breaks only if a second roll says so too. A point or a missile rerolls a blow to oneself."""
    rows = UNARMED_MISS if arm.is_natural else ARMED_MISS
    title = f"the {'unarmed ' * arm.is_natural}critical miss table"
    roll, mode = roll_plain(table, who, "critical", 3, title, cause), arm.mode
    if rows[roll.total] == "the weapon breaks" and is_sturdy(table[who], arm):
        roll = roll_plain(table, who, "critical", 3, title, roll)
        return "the weapon breaks" if rows[roll.total] == "the weapon breaks" else "drops the weapon", roll
    if rows[roll.total].startswith("hits own limb") and (mode.ranged or mode.written.kind in POINTED):
        roll = roll_plain(table, who, "critical", 3, title, roll)
    return rows[roll.total], roll


def _armed(table: TacticalTable, who: int, arm: Arm, mishap: Mishap, cause: Event) -> None:
    match mishap:
        case "the weapon breaks":
            table.record(events.Disarmed(who, arm.name, "broken"), cause)
        case "the weapon is unready":
            table.record(events.Disarmed(who, arm.name, "unready"), cause)
        case "drops the weapon":
            table.record(events.Disarmed(who, arm.name, "dropped"), cause)
        case "the weapon flies off":
            table.record(
                events.Disarmed(who, arm.name, "dropped"), roll_plain(table, who, "critical", 1, "yards", cause)
            )
        case "hits own limb" | "hits own limb for half":
            roll = roll_plain(table, who, "location", 1, "1 to 3 an arm, 4 to 6 a leg", cause)
            _hurt_oneself(table, who, damage_with(table[who], arm), "arm" if roll.total <= 3 else "leg", mishap, roll)
        case "the weapon arm is strained":
            disable_briefly(table, who, "arm", STRAIN_LASTS, cause)
        case _:
            _either_way(table, who, mishap, cause)


def _unarmed(table: TacticalTable, who: int, arm: Arm, mishap: Mishap, cause: Event) -> None:
    sheet, kicking = table[who].sheet, arm.name == "kick"
    match mishap:
        case "knocked out":
            setbacks.knock_out(table, who, cause, by="critical miss")
        case "strains a limb":
            disable_briefly(table, who, "leg" if kicking else "arm", STRAIN_LASTS, cause)
            thresholds.weaken(table, who, 1, "a strain", cause)
        case "hits something solid" | "hits something solid for half":
            thrust = Damage(0, kind="cr", base="thr").at_strength(sheet.st)
            _hurt_oneself(table, who, thrust, "foot" if kicking else "hand", mishap, cause)
        case "trips":
            keep_footing(table, who, cause, kicking=-4 * kicking)
        case "guard is down":
            table.record(events.Hampered(who, "guard down"), cause)
        case "tears a muscle":
            roll = roll_plain(table, who, "damage", 1, "1d-3", cause)
            thresholds.weaken(table, who, max(0, roll.total - 3), "a torn muscle", roll)
        case _:
            _either_way(table, who, mishap, cause)


def _either_way(table: TacticalTable, who: int, mishap: Mishap, cause: Event) -> None:
    """Where a stumble leaves someone is for the GM, who has the map."""
    if mishap == "off balance":
        table.record(events.Hampered(who, "off balance"), cause)
    elif mishap == "falls":
        setbacks.fall(table, who, cause)


def _hurt_oneself(table: TacticalTable, who: int, damage: Damage, place: str, mishap: Mishap, cause: Event) -> None:
    rolled, roll = roll_damage(table, who, who, damage, cause)
    land(table, who, Blow(damage, rolled, place, halved=mishap.endswith("for half")), roll or cause)
