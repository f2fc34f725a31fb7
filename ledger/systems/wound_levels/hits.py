"""From a hit to wounds: Strength and armor against damage."""

from ledger.dice.pool import Modifier
from ledger.play.events import Event
from ledger.systems.d6.attacks import choose_weapon, roll_attack, roll_bare_damage, roll_damage
from ledger.systems.d6.codes import read_damage
from ledger.systems.d6.gear import Kind
from ledger.systems.d6.rolling import roll_code
from ledger.systems.d6.settings import ROUND_SECONDS
from ledger.systems.wound_levels.commands import Attack, Harm, Hit
from ledger.systems.wound_levels.events import Struck, WoreOff
from ledger.systems.wound_levels.knockout import check_knockout
from ledger.systems.wound_levels.state import Body, WoundLevelsTable


def hit(table: WoundLevelsTable, command: Hit) -> None:
    targets = [table.present(who) for who in command.target]
    damage, cause = roll_bare_damage(table, command.damage)
    for target in targets:
        _strike(table, target, damage, command.kind, command.harm, cause)


def attack(table: WoundLevelsTable, command: Attack) -> None:
    attacker, target = table.acting(command.attacker), table.present(command.target)
    name, weapon = choose_weapon(attacker, command)
    roll = roll_attack(table, command, name, weapon, called_shot=0)
    if roll.success:
        damage, cause = roll_damage(table, attacker.id, name, weapon, roll)
        harm = command.harm or ("stun" if weapon.harm == "stun" else "lethal")
        _strike(table, target, damage, weapon.kind, harm, cause)


def suffer(table: WoundLevelsTable, who: int, damage: str, cause: Event) -> None:
    """An effect's damage is resisted by Strength alone."""
    points, source = roll_bare_damage(table, read_damage(damage), cause)
    _strike(table, table[who], points, None, "lethal", source)


def _strike(
    table: WoundLevelsTable, target: Body, damage: int, kind: Kind | None, harm: Harm, cause: Event | None
) -> None:
    """The roll to resist takes no penalty, and counts as at least 1."""
    modifiers = []
    if (armor := target.sheet.armor) and kind:
        code = armor.energy if kind == "energy" and armor.energy else armor.physical
        modifiers.append(Modifier("armor", code.dice, code.pips))
    roll = roll_code(
        table, target.id, "resist", target.sheet.strength, name="strength", modifiers=modifiers, cause=cause
    )
    check_knockout(table, table.record(work_out(target.id, damage, max(1, roll.total), harm), roll))


def work_out(who: int, damage: int, resisted: int, harm: Harm) -> Struck:
    """Half the roll or less is nothing, and up to the roll is a graze. Then each multiple exceeded is a level."""
    grazes = 1 if resisted < 2 * damage <= 2 * resisted else 0
    levels = max(0, (damage - 1) // resisted)
    wounds, stun = (0, levels) if harm == "stun" else (levels, 0)
    return Struck(who, wounds, stun, grazes, damage, resisted)


def wearing_off_due(body: Body) -> int | None:
    return body.shaken_since + ROUND_SECONDS if body.stun or body.grazes else None


def wear_off(table: WoundLevelsTable, body: Body) -> None:
    """At the end of a round: one level of stun, and every graze."""
    table.record(WoreOff(body.id, stun=min(1, body.stun), grazes=body.grazes))
