"""Step 9: dodge, parry and block."""

from typing import NamedTuple

from ledger.dice.pool import Modifier
from ledger.errors import ScarbookError
from ledger.play.events import Rolled
from ledger.systems.tactical import events, scores
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.fighting.arms import Arm
from ledger.systems.tactical.fighting.declaring import Declared
from ledger.systems.tactical.fighting.effective_skill import uses_the_off_hand
from ledger.systems.tactical.fighting.mishaps import critical_miss
from ledger.systems.tactical.fighting.turns import exert_to_defend
from ledger.systems.tactical.injury import fatigue, setbacks
from ledger.systems.tactical.rolling import Score, grade, made_by, roll_under
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables.maneuvers import DEFENSES, MANEUVERS, Defense
from ledger.systems.tactical.tables.traits import MASTERS

_ONLY_A_DODGE = ("dodge and drop", "acrobatic dodge")
_CHOOSING = "For another defense, cancel, and put dodge, parry or block in the line."
AGAINST_A_FLAIL = {"dodge": 0, "parry": -4, "block": -2}


class Guard(NamedTuple):
    """One defense that could be made."""

    defense: Defense
    score: Score
    arm: Arm | None = None


def require_a_lawful_defense(table: TacticalTable, attack: Declared) -> None:
    body, named = attack.target, _named(attack)
    if named != "dodge" and (option := next(filter(attack.has, _ONLY_A_DODGE), None)):
        raise ScarbookError(f"{option.capitalize()} is for a dodge, and the defense named is {named}. Leave one out.")
    if named in DEFENSES and (reason := _forbidding(attack, named)):
        table.forbid(body.id, f"{body.name} cannot {named}: {reason}", "Leave the defense out")
    if named == "parry" and (arm := next((arm for arm in _parrying_arms(body) if _is_overswung(body, arm)), None)):
        objection = f"{body.name} cannot parry: their {arm.name} is unbalanced, and has attacked in this turn"
        table.forbid(body.id, objection, "Leave the defense out")
    if attack.command.retreat and (reason := _forbidding(attack, "dodge") or _forbidding_a_retreat(attack)):
        table.forbid(body.id, f"{body.name} cannot retreat: {reason}", "Leave it out")


def defend(table: TacticalTable, attack: Declared, hits: int, cause: Rolled) -> int:
    """The defense that was named, else the best. Returns how many of the hits it avoids."""
    who, guards, avoided = attack.target.id, _guards(attack), 0
    if not guards or not exert_to_defend(table, who, cause):
        return 0
    if attack.has("feverish defense"):
        fatigue.tire(table, who, 1, "a feverish defense", cause)
    for guard in guards[: 2 if attack.target.turn.maneuver == "all out defense double" else 1]:
        if table[who].conscious and (avoided := _try(table, attack, guard, hits, cause)):
            break
    if attack.has("dodge and drop"):
        setbacks.fall(table, who, cause)
    setbacks.distract(table, who, cause, by_defending=True)
    return avoided


def _named(attack: Declared) -> str | None:
    return attack.command.defense or ("dodge" if attack.has(*_ONLY_A_DODGE) else None)


def _forbidding(attack: Declared, defense: str) -> str | None:
    body, mode = attack.target, attack.mode
    allows = MANEUVERS[body.turn.maneuver or "attack"]
    reasons = {
        "they are not conscious": not body.conscious,
        "the attack comes from behind": attack.command.facing == "behind",
        f"{allows.title} allows {'no ' + defense if allows.defenses else 'no defense'}": defense not in allows.defenses,
    }
    if defense == "parry":
        reasons["only melee attacks and thrown weapons can be parried"] = mode.ranged and "thrown" not in mode.tags
        reasons["they have nothing ready to parry with"] = not _parrying_arms(body)
    if defense == "block":
        reasons["they have no shield"] = not body.sheet.db and body.sheet.skill("shield") is None
        reasons["their shield or its arm is not ready"] = not arms.has_a_shield(body) or body.has_lost("left hand")
        reasons["bullets and beams cannot be blocked"] = mode.is_gun
        reasons["they have blocked once since their last turn"] = body.turn.blocked
    return next((reason for reason, applies in reasons.items() if applies), None)


def _forbidding_a_retreat(attack: Declared) -> str | None:
    body = attack.target
    reasons = {
        "they have retreated once since their last turn": body.turn.retreated_from is not None,
        "Move and Attack allows none": body.turn.maneuver == "move and attack",
        "they are stunned": bool(body.stun),
        f"they are {body.posture}": body.posture in ("kneeling", "sitting"),
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def _parrying_arms(body: Body) -> list[Arm]:
    return list(arms.parrying_arms(body)) if arms.has_a_sound_arm(body) else []


def _is_overswung(body: Body, arm: Arm) -> bool:
    return "U" in (arm.mode.parry or "") and arm.name in body.turn.swung


def _guards(attack: Declared) -> list[Guard]:
    """One of each lawful kind, the named and then the best first.

    Unless it is named, a block takes DB, and only a dodge is made against an attacker who has not been seen.
    """
    body, named = attack.target, _named(attack)
    if named == "none" or not body.conscious:
        return []
    offered = ("dodge",) if _is_unseen(attack) else DEFENSES
    parries = [Guard("parry", scores.parry(body, arm), arm) for arm in _worth_parrying_with(attack)]
    blocks = [Guard("block", scores.block(body))] if body.sheet.db or named == "block" else []
    guards = [
        each._replace(score=_with_modifiers(attack, each))
        for each in (Guard("dodge", scores.dodge(body)), *parries, *blocks)
        if each.defense == named or (each.defense in offered and not _forbidding(attack, each.defense))
    ]
    best: dict[Defense, Guard] = {}
    for each in sorted(guards, key=lambda each: (each.defense != named, -each.score.effective)):
        best.setdefault(each.defense, each)
    return list(best.values())


def _worth_parrying_with(attack: Declared) -> list[Arm]:
    """Without Judo or Karate, no one meets a weapon bare-handed unless they mean to parry and have nothing else."""
    body, named = attack.target, _named(attack) == "parry"
    free = [arm for arm in _parrying_arms(body) if named or not _is_overswung(body, arm)]
    if attack.arm.is_natural or _is_trained_in(body, "judo", "karate"):
        return free
    meant = named or body.turn.maneuver in ("all out defense parry", "all out defense double")
    return [arm for arm in free if not arm.is_natural] or (free if meant else [])


def _is_unseen(attack: Declared) -> bool:
    return attack.has("attacker unseen") or attack.target.blind


def _with_modifiers(attack: Declared, guard: Guard) -> Score:
    body, command, defense, score = attack.target, attack.command, guard.defense, guard.score
    if command.facing in ("front", "shield side") and not attack.mode.is_gun:
        score = scores.behind_a_shield(body, score)
    feint, unseen = attack.attacker.edge, _is_unseen(attack)
    by_rule = {
        "all-out defense": 2 * (body.turn.maneuver == f"all out defense {defense}"),
        "feint": -feint.amount if feint and (feint.kind, feint.foe) == ("feint", body.id) else 0,
        "against a flail": AGAINST_A_FLAIL[defense] * ("flail" in attack.mode.tags),
        **(_parry_modifiers(attack, guard.arm) if guard.arm else {}),
    }
    given = {
        "retreat": command.retreat * _retreat_bonus(body, guard),
        "deceptive attack": -command.deceptive,
        "two weapons": -attack.has("two weapons"),
        "from the side": -2 * (command.facing in ("side", "shield side")),
        "attacker unseen": -4 * unseen,
        "dodge and drop": 3 * (defense == "dodge" and attack.has("dodge and drop")),
        "laser dot": int(defense == "dodge" and attack.has("laser sight") and not unseen),
        "feverish defense": 2 * attack.has("feverish defense"),
        "modifier": command.defense_modifier,
    }
    score = scores.as_they_stand(body, score)
    score = score.with_all(Modifier(label, points=by_rule[label], source="rule") for label in sorted(by_rule))
    return score.with_all(Modifier(label, points=points, source="given") for label, points in given.items())


def _is_trained_in(body: Body, *skills: str) -> bool:
    return any(body.sheet.skill(each) is not None for each in skills)


def _retreat_bonus(body: Body, guard: Guard) -> int:
    arm = guard.arm
    nimble = arm and (
        "F" in (arm.mode.parry or "") or (arm.is_natural and _is_trained_in(body, "boxing", "judo", "karate"))
    )
    return 3 if guard.defense == "dodge" or nimble else 1


def _parry_modifiers(attack: Declared, arm: Arm) -> dict[str, int]:
    body = attack.target
    each_further = 4 >> (("F" in (arm.mode.parry or "")) + body.sheet.has(*MASTERS))
    meets_a_swing = not attack.arm.is_natural and not attack.arm.is_thrust
    return {
        "further parry": -each_further * len(body.turn.parried),
        "bare-handed": -3 * (arm.is_natural and meets_a_swing and not _is_trained_in(body, "judo", "karate")),
        "thrown weapon": -attack.mode.ranged,
        "off hand": -2 * uses_the_off_hand(body),
    }


def _try(table: TacticalTable, attack: Declared, guard: Guard, hits: int, cause: Rolled) -> int:
    """A dodge avoids one hit and one more for each point of its margin, or all of them on a critical."""
    body, score = attack.target, guard.score
    if guard.defense == "dodge" and attack.has("acrobatic dodge"):
        skill = Score("acrobatics", body.sheet.skill("acrobatics") or body.sheet.dx - 6)
        score = score.plus("acrobatic dodge", 2 if roll_under(table, body.id, "check", skill, cause).success else -2)
    roll = roll_under(table, body.id, "defense", score, cause, advice="" if _named(attack) else _CHOOSING)
    result, margin = grade(roll), made_by(roll) * (guard.defense == "dodge")
    avoided = hits if result == "critical success" else min(hits, 1 + margin) if roll.success else 0
    retreated_from = attack.attacker.id if attack.command.retreat else None
    table.record(events.Defended(body.id, guard.defense, guard.arm and guard.arm.name, retreated_from, avoided), roll)
    if result == "critical success" and not attack.mode.ranged:
        critical_miss(table, attack.attacker.id, attack.arm, roll)
    elif result == "critical failure":
        _fumble(table, body.id, guard, roll)
    return avoided


def _fumble(table: TacticalTable, who: int, guard: Guard, roll: Rolled) -> None:
    if guard.arm:
        critical_miss(table, who, guard.arm, roll, parrying=True)
    elif guard.defense == "block":
        table.record(events.Disarmed(who, arms.SHIELD, "unready"), roll)
    else:
        setbacks.fall(table, who, roll)
