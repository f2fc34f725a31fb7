"""Attack, soak, and the chart."""

from collections.abc import Mapping

from ledger.errors import ScarbookError
from ledger.play.events import Died, Event
from ledger.play.names import by_any_word
from ledger.play.rolling import Target
from ledger.systems.injury_2d6.commands import Attack, Hit
from ledger.systems.injury_2d6.events import Fell, Result, Struck, Stunned
from ledger.systems.injury_2d6.gear import Harm, Weapon
from ledger.systems.injury_2d6.knockout import knock_out
from ledger.systems.injury_2d6.player_facing import throw_damage, throw_defense
from ledger.systems.injury_2d6.rolling import own, throw
from ledger.systems.injury_2d6.state import Body, InjuryTable


def attack(table: InjuryTable, command: Attack) -> None:
    attacker, target = table.acting(command.attacker), table.present(command.target)
    weapon = _choose_weapon(attacker, command, table.world.settings.weapon_gear)
    facing = table.world.settings.player_facing and attacker.sheet.npc != target.sheet.npc
    modifiers = own(table, attacker.id, "attack", attacker.sheet.attack, command.modifier)
    if facing and attacker.sheet.npc:
        roll = throw_defense(table, target, modifiers, command.advantage)
        landed = not roll.success
    else:
        defense = Target(target.sheet.defense, "defense")
        roll = throw(table, attacker.id, "attack", modifiers, defense, advantage=command.advantage)
        landed = bool(roll.success)
    if landed:
        blow = Hit((target.id,), weapon.dc, command.harm or weapon.harm)
        _strike(table, target, blow, roll, by=attacker.id, player_throws=facing and target.sheet.npc)


def hit(table: InjuryTable, command: Hit) -> None:
    for target in [table.present(who) for who in command.target]:
        _strike(table, target, command, None, player_throws=table.world.settings.player_facing and target.sheet.npc)


def suffer(table: InjuryTable, who: int, damage: str, cause: Event) -> None:
    """An effect's damage is a Damage Class, soaked in the ordinary way."""
    _strike(table, table[who], Hit((who,), int(damage)), cause, player_throws=False)


def _choose_weapon(attacker: Body, command: Attack, gear: Mapping[str, Weapon]) -> Weapon:
    """The weapon named, else a lethal one of the Damage Class given, else the attacker's first, else a fist."""
    carried = attacker.sheet.weapons
    if command.weapon is None and command.dc is not None:
        return Weapon(command.dc)
    name = (
        next(iter(carried), "fist") if command.weapon is None else by_any_word("weapon", command.weapon, carried, gear)
    )
    if (weapon := carried.get(name) or gear.get(name)) is None:
        raise ScarbookError(f"{attacker.name} has no weapon, and the gear list has no fist. Name one, or give dc=.")
    return weapon if command.dc is None else Weapon(command.dc, weapon.harm)


def _strike(
    table: InjuryTable, target: Body, blow: Hit, cause: Event | None, *, by: int | None = None, player_throws: bool
) -> None:
    modifiers = own(table, target.id, "soak", target.sheet.soak, blow.modifier)
    if player_throws:
        short, roll = throw_damage(table, by, target.id, blow.dc, modifiers, blow.advantage, cause)
    else:
        against = Target(blow.dc, "the Damage Class")
        roll = throw(table, target.id, "soak", modifiers, against, advantage=blow.advantage, cause=cause)
        short = -roll.margin
    result = chart_result(short, blow.harm, table.world.settings.soak_chart)
    struck = Struck(target.id, result, int(result == "rattled"), int(result == "wounded"), blow.dc, max(0, short))
    _follow_through(table, target, table.record(struck, roll))


def chart_result(short: int, harm: Harm, chart: Mapping[str, int]) -> Result:
    if short < chart["rattled"]:
        return "nothing"
    if harm == "stun":
        return "stunned" if short < chart["dying"] else "knocked out"
    return "rattled" if short < chart["wounded"] else "wounded" if short < chart["dying"] else "dying"


def _follow_through(table: InjuryTable, was: Body, struck: Struck) -> None:
    if was.dead:
        return
    if was.dying:
        # A wound or worse kills the dying. Nothing milder matters to them.
        if struck.result in ("wounded", "dying"):
            table.record(Died(was.id), struck)
    elif struck.result == "dying":
        table.record(Fell(was.id), struck)
    elif struck.result == "knocked out" or (struck.result == "stunned" and (was.wounds or was.stunned)):
        knock_out(table, was.id, struck)
    elif struck.result == "stunned":
        table.record(Stunned(was.id), struck)
