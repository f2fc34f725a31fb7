"""Step 4: the declaration, and everything that forbids it before a die is rolled."""

from typing import NamedTuple

from msgspec.structs import replace

from ledger.errors import ScarbookError
from ledger.systems.tactical.commands import Attack
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.fighting.arms import Arm
from ledger.systems.tactical.gear import CLOSE, USES, Mode
from ledger.systems.tactical.injury.wounding import require_targetable
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables.damage import Kind, read_damage
from ledger.systems.tactical.tables.locations import RANDOM, is_pinpoint, part_of
from ledger.systems.tactical.tables.maneuvers import MANEUVERS
from ledger.systems.tactical.tables.situations import SIGHT, SITUATIONS
from ledger.words import counted

LONGEST_IMPROVISED_REACH = 2


class Declared(NamedTuple):
    """An attack, with the two fighters as they were when it was declared."""

    command: Attack
    attacker: Body
    target: Body
    arm: Arm

    @property
    def mode(self) -> Mode:
        return self.arm.mode

    @property
    def maneuver(self) -> str:
        return self.attacker.turn.maneuver or "attack"

    @property
    def kind(self) -> Kind:
        return self.mode.written.kind or "cr"

    @property
    def tight_beam(self) -> bool:
        return "tight beam" in self.mode.tags

    @property
    def half_attacks(self) -> int:
        """Of an attack: two blows of a Rapid Strike, or one with each of two weapons, make a whole one."""
        return 1 if self.command.rapid_strike or self.has("two weapons") else 2

    @property
    def is_blind(self) -> bool:
        return self.command.darkness == 10 or self.attacker.blind

    @property
    def place(self) -> str:
        """Whoever cannot see where they strike hits at random."""
        return RANDOM if self.is_blind or self.has("wild swing", *SIGHT) else self.command.location

    def has(self, *situations: str) -> bool:
        return any(each in self.command.situation for each in situations)


def arm_for(attacker: Body, command: Attack) -> Arm:
    """Damage with no weapon named is a weapon of its own, which is ranged if it is far or fires a burst."""
    if use := _use_meant(attacker, command):
        arm, command = arms.choose(attacker, command.weapon, command.kind, use), replace(command, damage=None)
    elif command.weapon is None and command.damage is not None:
        yards = command.distance or 0
        ranged = yards > LONGEST_IMPROVISED_REACH or command.shots > 1
        mode = Mode(command.damage, reach=f"C-{LONGEST_IMPROVISED_REACH}", skill=attacker.sheet.dx, rof=command.shots)
        arm = Arm(arms.IMPROVISED, replace(mode, range=str(yards)) if ranged else mode)
    else:
        arm = arms.choose(attacker, command.weapon, command.kind)
    own, given = arm.mode.written, read_damage(command.damage or arm.mode.damage)
    damage = given._replace(kind=command.kind or given.kind or own.kind)
    return Arm(arm.name, replace(arm.mode, damage=str(damage)))


def _use_meant(attacker: Body, command: Attack) -> str | None:
    """A bare "swing" or "thrust" is that use of the weapon. With a type, it is damage if no weapon is used so."""
    if (use := USES.get(command.damage or "")) is None or command.kind is None:
        return use
    arm = arms.choose(attacker, command.weapon)
    modes = () if arm.is_natural else arms.weapon_called(attacker, arm.name)
    return use if any(arms.can_be_used(Arm(arm.name, mode), use) for mode in modes) else None


def require_lawful(table: TacticalTable, attack: Declared) -> None:
    _require_sense(attack)
    _require_the_maneuver(table, attack)
    _require_the_weapon(table, attack)
    (_require_range if attack.mode.ranged else _require_reach)(table, attack)
    _require_the_location(table, attack)


def _require_sense(attack: Declared) -> None:
    command, ranged = attack.command, attack.mode.ranged
    for_melee = {
        "Deceptive Attack": command.deceptive,
        "Rapid Strike": command.rapid_strike,
        "A retreat": command.retreat,
    }
    unfit = [name for name, given in for_melee.items() if given and ranged]
    unfit += [name.capitalize() for name in command.situation if SITUATIONS[name][ranged] is None]
    unfit += ["More than one shot"] * (command.shots > 1 and not ranged)
    if unfit:
        kind, other = ("ranged", "melee") if ranged else ("melee", "ranged")
        raise ScarbookError(f"{unfit[0]} is for {other} attacks, and the {attack.arm.name} is {kind}. Leave it out.")
    if command.attacker == command.target:
        raise ScarbookError(f"{attack.attacker.name} cannot attack themselves. Name another target, or use hit.")


def _require_the_maneuver(table: TacticalTable, attack: Declared) -> None:
    """Attacks are counted under a maneuver that was named, and in the attacker's own turn."""
    body, allows = attack.attacker, MANEUVERS[attack.maneuver]
    mend = "Pass the turn" if table.world.in_fight(body.id) else "Let a round pass"
    allowed = allows.attacks + body.sheet.traits.get("extra attack", 0)
    if not allows.attacks:
        if body.turn.declared:
            table.forbid(body.id, f"{body.name} chose {allows.title}, which allows no attack", mend)
    elif allows.melee_only and attack.mode.ranged:
        table.forbid(body.id, f"{allows.title} is for melee, and the {attack.arm.name} is ranged", "Choose Determined")
    elif (body.turn.declared or body.acting) and body.turn.half_attacks + attack.half_attacks > 2 * allowed:
        table.forbid(body.id, f"{body.name}’s {allows.title} allows {counted(allowed, 'attack')} in a turn", mend)


def require_to_hand(table: TacticalTable, body: Body, arm: Arm) -> None:
    if (not arm.is_natural or arm.name == "punch") and arm.name != arms.IMPROVISED and not arms.has_a_sound_arm(body):
        table.forbid(body.id, f"{body.name} has no sound arm for the {arm.name}", "Have them kick or bite")
    if state := arms.unreadiness(body, arm.name):
        mend = "Use another weapon" if state == "broken" else _take_a_ready(body)
        table.forbid(body.id, f"{body.name}’s {arm.name} is {state}", mend)


def _take_a_ready(body: Body) -> str:
    return f"Take a Ready maneuver (maneuver {body.name} ready)"


def _require_the_weapon(table: TacticalTable, attack: Declared) -> None:
    body, name, shots = attack.attacker, attack.arm.name, attack.command.shots
    theirs = f"{body.name}’s {name}"
    require_to_hand(table, body, attack.arm)
    if "U" in (attack.mode.parry or "") and name in body.turn.parried:
        table.forbid(body.id, f"{theirs} is unbalanced, and has parried in this turn", "Use another weapon")
    if shots > attack.mode.rof:
        table.forbid(body.id, f"{theirs} has a rate of fire of {attack.mode.rof}", "Fire fewer shots")
    if (left := arms.shots_left(body, attack.arm)) is not None and shots > left:
        lack = f"has only {counted(left, 'shot')} left" if left else "is out of ammunition"
        table.forbid(body.id, f"{theirs} {lack}", "Fire fewer" if left else f"{_take_a_ready(body)} to reload")


def _require_reach(table: TacticalTable, attack: Declared) -> None:
    body, distance, (nearest, furthest) = attack.attacker, attack.command.distance, attack.mode.reaches
    if distance is not None and not nearest <= distance <= furthest:
        where = "in close combat" if distance == CLOSE else f"{counted(distance, 'yard')} away"
        objection = f"The {attack.arm.name} has reach {attack.mode.reach}, and {attack.target.name} is {where}"
        table.forbid(body.id, objection, "Move, or use another weapon")
    if body.posture == "crawling" and (nearest > CLOSE or distance):
        table.forbid(body.id, f"{body.name} is crawling, and so has only reach C", "Have them kneel")


def _require_range(table: TacticalTable, attack: Declared) -> None:
    _, most = attack.mode.ranges(attack.attacker.sheet.st)
    if (distance := attack.command.distance or 0) > most:
        objection = f"The {attack.arm.name}’s maximum range is {most:g} yards, and the target is at {distance:,}"
        table.forbid(attack.attacker.id, objection, "Get closer")


def _require_the_location(table: TacticalTable, attack: Declared) -> None:
    who, command = attack.attacker.id, attack.command
    require_targetable(table, who, command.location, attack.kind, tight_beam=attack.tight_beam)
    if part_of(command.location) == "eye" and command.facing == "behind":
        table.forbid(who, "An eye cannot be hit from behind", "Choose another location")
    if attack.has("chink") and not is_pinpoint(attack.kind, tight_beam=attack.tight_beam):
        table.forbid(who, "Only impaling, piercing or tight-beam damage can find a chink in armor", "Leave it out")
    if attack.place == RANDOM and command.location not in (RANDOM, "torso"):
        table.forbid(who, "A wild or unsighted attack hits a random location", "Leave the location out")
