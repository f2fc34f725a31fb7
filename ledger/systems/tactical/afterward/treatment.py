"""Bandages, first aid, surgery and smelling salts. Each says how long it takes, and leaves the clock to the GM."""

from ledger.errors import ScarbookError
from ledger.play.events import Rolled
from ledger.systems.tactical import events
from ledger.systems.tactical.afterward import bleeding, death
from ledger.systems.tactical.afterward.healing import restore
from ledger.systems.tactical.commands import Treat
from ledger.systems.tactical.fighting.maneuvers import require_able
from ledger.systems.tactical.injury.thresholds import weaken
from ledger.systems.tactical.rolling import Score, grade, handicaps, require_a_chance, roll_plain, roll_under
from ledger.systems.tactical.state import Body, TacticalTable

ROLLED_AS = {
    "first_aid": {"first aid": 0, "physician": 0, "IQ": -4},
    "surgery": {"surgery": 0, "physician": -5, "IQ": -6},
}
"""By purpose, each skill that will do, with its penalty."""
SURGERY_BY_DEPTH = {3: -2, 4: -4}
"""By multiples of HP below 0."""


def treat(table: TacticalTable, command: Treat) -> None:
    """With no one named to give it, the treatment simply works."""
    patient = table.living(command.patient)
    if command.by is not None and table[command.by].conscious:
        require_able(table, table[command.by])
    aid = command.aid or ("stabilize" if patient.dying else "first aid")
    give = {"bandage": _bandage, "first aid": _first_aid, "stabilize": _operate, "revive": _revive}[aid]
    give(table, command, patient)


def _roll(table: TacticalTable, command: Treat, purpose: str, **modifiers: int) -> Rolled | None:
    if command.by is None:
        return None
    medic, skills = table.acting(command.by), ROLLED_AS[purpose]
    levels = {name: medic.sheet.iq if name == "IQ" else medic.sheet.skill(name) for name in skills}
    ways = (Score(name, level).plus("default", skills[name]) for name, level in levels.items() if level is not None)
    score = max(ways, key=lambda each: each.effective).with_all(handicaps(table.world, medic))
    for label, points in modifiers.items():
        score = score.plus(label, points)
    score = score.plus("modifier", command.modifier, "given")
    require_a_chance(table, medic.id, score)
    return roll_under(table, medic.id, purpose, score)


def _require_wounds(table: TacticalTable, patient: Body) -> None:
    if patient.bleeding is not None:
        return
    if not patient.damage:
        raise ScarbookError(f"{patient.name} has lost no HP, so there is nothing to treat.")
    if not patient.untreated:
        why = "has had first aid for these wounds" if patient.bandaged else "has no fresh wound to treat"
        table.forbid(patient.id, f"{patient.name} {why}", "Let them rest")


def _mend(table: TacticalTable, patient: Body, points: int, by: str, treated: events.Treated) -> None:
    """No more than the fresh wounds cost."""
    most = patient.damage if table.force else patient.untreated
    restore(table, patient.id, min(most, points * patient.sheet.hp_scale), by, treated)


def _bandage(table: TacticalTable, command: Treat, patient: Body) -> None:
    """One HP, with no roll. It takes a roll only to stop bleeding."""
    _require_wounds(table, patient)
    if patient.bandaged and patient.untreated and patient.bleeding is None:
        table.forbid(patient.id, f"{patient.name} has had a bandage for these wounds", "Give first aid")
    if command.by is not None:
        table.acting(command.by)
    roll = None if patient.bleeding is None else _roll(table, command, "first_aid")
    treated = table.record(events.Treated(patient.id, "bandage", 1), roll)
    if roll is None or roll.success:
        bleeding.stop(table, patient.id, treated)
    if not patient.bandaged or table.force:
        _mend(table, patient, 1, "a bandage", treated)


def _first_aid(table: TacticalTable, command: Treat, patient: Body) -> None:
    """What it heals includes the bandage's point."""
    _require_wounds(table, patient)
    who, medicine, roll = patient.id, table.world.settings.medicine, _roll(table, command, "first_aid")
    result = grade(roll) if roll else "success"
    treated = table.record(events.Treated(who, "first aid", medicine.first_aid_minutes), roll)
    if result == "critical failure":
        weaken(table, who, 2, "botched first aid", treated)
        return
    points, adds = 1, medicine.first_aid_adds
    if result == "critical success":
        points = 6 + adds
    elif result == "success":
        basis = f"1d{adds:+} HP" if adds else "1d HP"
        points = max(1, roll_plain(table, command.by or who, "healing", 1, basis, treated).total + adds)
    if result != "failure":
        bleeding.stop(table, who, treated)
    _mend(table, patient, points - patient.bandaged, "first aid", treated)


def _operate(table: TacticalTable, command: Treat, patient: Body) -> None:
    if not patient.dying:
        raise ScarbookError(f"{patient.name} is not dying, so there is no need to stabilize them. Give first aid.")
    depth, kit = SURGERY_BY_DEPTH.get(patient.multiples_below_zero, 0), table.world.settings.medicine.surgery_kit
    table.cup.accept_as("surgery", "first aid")
    roll = _roll(table, command, "surgery", equipment=kit, wounds=depth, retry=-2 * patient.surgeries)
    treated = table.record(events.Treated(patient.id, "stabilize", 60), roll)
    if roll is None or roll.success:
        death.stabilize(table, patient.id, treated)


def _revive(table: TacticalTable, command: Treat, patient: Body) -> None:
    if patient.conscious:
        raise ScarbookError(f"{patient.name} is conscious, so there is no need to revive them.")
    if patient.dying:
        raise ScarbookError(f"{patient.name} is dying, and cannot be revived. Stabilize them first.")
    if patient.spent:
        raise ScarbookError(f"{patient.name} has collapsed from fatigue. Only rest to above 0 FP will wake them.")
    if patient.multiples_below_zero:
        table.forbid(patient.id, f"{patient.name} is at −1×HP or less, too hurt to be revived", "Heal them first")
    roll = _roll(table, command, "first_aid")
    treated = table.record(events.Treated(patient.id, "revive", 1), roll)
    if roll is None or roll.success:
        table.record(events.Woke(patient.id), treated)
