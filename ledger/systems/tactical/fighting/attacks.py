"""Steps 8 and 10: the attack roll, and the blows that get past the defense."""

from ledger.errors import ScarbookError
from ledger.play.events import Event, Rolled
from ledger.systems.tactical import events
from ledger.systems.tactical.commands import Attack
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.fighting.declaring import Declared, arm_for, require_lawful
from ledger.systems.tactical.fighting.defenses import defend, require_a_lawful_defense
from ledger.systems.tactical.fighting.effective_skill import LEAST_WHEN_DECEPTIVE, effective_skill
from ledger.systems.tactical.fighting.maneuvers import require_able, require_free_to_choose
from ledger.systems.tactical.fighting.mishaps import critical_miss, keep_footing
from ledger.systems.tactical.fighting.turns import exert
from ledger.systems.tactical.injury import fatigue
from ledger.systems.tactical.injury.hits import land, locate, roll_damage
from ledger.systems.tactical.injury.wounding import Blow
from ledger.systems.tactical.rolling import grade, made_by, require_a_chance, roll_plain, roll_under
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables import criticals
from ledger.systems.tactical.tables.criticals import ORDINARY, CriticalHit
from ledger.systems.tactical.tables.damage import Damage
from ledger.systems.tactical.tables.locations import HEAD, NEAR_THE_TORSO, is_pinpoint, part_of
from ledger.systems.tactical.tables.maneuvers import MANEUVERS


def attack(table: TacticalTable, command: Attack) -> None:
    attacker, target = table.acting(command.attacker), table.present(command.target)
    _take_the_maneuver(table, attacker, command.maneuver)
    declared = Declared(command, table[attacker.id], target, arm_for(attacker, command))
    require_lawful(table, declared)
    require_a_lawful_defense(table, declared)
    skill = effective_skill(table.world, declared)
    require_a_chance(table, attacker.id, skill)
    if command.deceptive and skill.effective < LEAST_WHEN_DECEPTIVE:
        objection = f"A Deceptive Attack may not take skill below {LEAST_WHEN_DECEPTIVE}, and this is {skill.effective}"
        table.forbid(attacker.id, objection, "Be less deceptive")
    if exert(table, attacker.id):
        _spend(table, declared)
        _follow(table, declared, roll_under(table, attacker.id, "attack", skill, ranged=declared.mode.ranged))


def _take_the_maneuver(table: TacticalTable, body: Body, named: str | None) -> None:
    """Attack, if none was chosen."""
    if named is None or named == body.turn.maneuver:
        require_able(table, body)
        if body.turn.maneuver is None:
            table.record(events.Maneuvered(body.id, "attack", declared=False))
    elif named not in MANEUVERS:
        raise ScarbookError("Change Posture allows no attack. Choose it with maneuver.")
    elif named == "all out attack feint":
        raise ScarbookError("All-Out Attack (Feint) begins with the feint. Choose it with maneuver, and then attack.")
    else:
        require_free_to_choose(table, body, named)
        table.record(events.Maneuvered(body.id, named, declared=True))


def _spend(table: TacticalTable, attack: Declared) -> None:
    body, arm, left = attack.attacker, attack.arm, arms.shots_left(attack.attacker, attack.arm)
    shots = min(attack.command.shots, left or 0)
    spent = table.record(events.Attacked(body.id, arm.name, attack.half_attacks, shots, left and left - shots))
    if arm.is_held and attack.command.weapon and not attack.has("off hand") and arm.name != arms.in_hand(body):
        table.record(events.Gripped(body.id, arm.name), spent)
    if attack.has("mighty blow"):
        fatigue.tire(table, body.id, 1, "a mighty blow", spent)


def _follow(table: TacticalTable, attack: Declared, roll: Rolled) -> None:
    result, place = grade(roll), attack.place
    if result == "critical failure":
        critical_miss(table, attack.attacker.id, attack.arm, roll)
        return
    if not roll.success:
        if roll.margin != 1 or roll.total >= 17 or part_of(place) not in NEAR_THE_TORSO:
            if attack.arm.name == "kick":
                keep_footing(table, attack.attacker.id, roll)
            return
        place = "torso"
    hits = min(attack.command.shots, 1 + made_by(roll) // attack.mode.rcl)
    if result != "critical success":
        hits -= defend(table, attack, hits, roll)
    for number in range(hits):
        _strike(table, attack, place, roll, critical=result == "critical success" and not number)


def _strike(table: TacticalTable, attack: Declared, aimed_at: str, cause: Event, *, critical: bool) -> None:
    who, target, command = attack.attacker.id, attack.target.id, attack.command
    place = locate(table, who, target, aimed_at, cause, from_behind=command.facing == "behind")
    result, place = _read_the_critical(table, attack, place, cause) if critical else (ORDINARY, place)
    damage, (half, _) = _damage(attack), attack.mode.ranges(attack.attacker.sheet.st)
    rolled, roll = roll_damage(table, who, target, damage, cause, maximum=result.maximum)
    blow = Blow(
        damage,
        rolled,
        place,
        halved=half is not None and (command.distance or 0) >= half,
        tight_beam=attack.tight_beam,
        cover_dr=command.cover_dr,
        chink=attack.has("chink"),
        critical=result,
    )
    land(table, target, blow, roll or cause)


def _read_the_critical(table: TacticalTable, attack: Declared, place: str, cause: Event) -> tuple[CriticalHit, str]:
    who, to_the_head = attack.attacker.id, part_of(place) in HEAD
    roll = roll_plain(table, who, "critical", 3, f"the critical {'head blow' if to_the_head else 'hit'} table", cause)
    result = (criticals.HEAD_BLOW if to_the_head else criticals.HIT)[roll.total]
    if result.also == "eye":
        if is_pinpoint(attack.kind, tight_beam=attack.tight_beam) and attack.command.facing != "behind":
            place = place if part_of(place) == "eye" else "eye"
        else:
            result = criticals.HEAD_BLOW[4]
    table.record(events.CriticalRead(who, "head blow" if to_the_head else "hit", result.text), roll)
    return result, place


def _damage(attack: Declared) -> Damage:
    """All-Out Attack (Strong) and a mighty blow each add 2, or 1 for each die if that is more."""
    damage = arms.damage_with(attack.attacker, attack.arm)
    efforts = (attack.maneuver == "all out attack strong") + attack.has("mighty blow")
    by_muscle = not attack.mode.ranged and (attack.mode.by_muscle or attack.command.damage is not None)
    return damage._replace(adds=damage.adds + efforts * by_muscle * max(2, damage.dice))
