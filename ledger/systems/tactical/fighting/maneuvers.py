"""Step 3: choosing a maneuver, and what those that are no attack do."""

from ledger.errors import ScarbookError
from ledger.play.events import Event
from ledger.systems.tactical import events
from ledger.systems.tactical.commands import Maneuver
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.fighting.arms import Arm
from ledger.systems.tactical.fighting.declaring import require_to_hand
from ledger.systems.tactical.fighting.effective_skill import evaluation, in_melee
from ledger.systems.tactical.fighting.turns import exert
from ledger.systems.tactical.injury.crippling import can_stand
from ledger.systems.tactical.rolling import Score, made_by, require_a_chance, roll_under
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables.gear import GEAR
from ledger.systems.tactical.tables.maneuvers import FEINTS, MANEUVERS
from ledger.systems.tactical.tables.postures import ON_FOOT, Posture

MOST_TURNS_THAT_COUNT = 3
_DONE_AT_ONCE = ("aim", "evaluate", "ready", "change posture", *FEINTS)
_ON_NO_SHEET = (arms.SHIELD, arms.IMPROVISED)


def maneuver(table: TacticalTable, command: Maneuver) -> None:
    command = command.in_full()
    body, name = table.acting(command.who), command.name
    _require_sense(table, body, command)
    require_free_to_choose(table, body, name)
    posture = None if command.posture == body.posture else command.posture
    if posture:
        _require_the_posture(table, body, name, posture)
    arm = _arm_for(table, body, command)
    if name != "do nothing" and not exert(table, body.id):
        return
    chosen = table.record(events.Maneuvered(body.id, name, declared=name != "do nothing" or not _must_idle(body)))
    if posture:
        table.record(events.PostureChanged(body.id, posture), chosen)
    if name == "aim":
        _aim(table, body, command, arm, chosen)
    elif name == "evaluate":
        table.record(events.EdgeGained(body.id, "evaluate", command.target, _turns_spent(body, command)), chosen)
    elif name in FEINTS and arm:
        _feint(table, table[body.id], command, arm, chosen)
    elif name == "ready":
        _ready(table, body, command.weapon, arm, chosen)


def _require_sense(table: TacticalTable, body: Body, command: Maneuver) -> None:
    if command.target is not None and table.present(command.target).id == body.id:
        raise ScarbookError(f"{body.name} cannot be their own foe. Name someone else.")
    if command.target is None and command.name in ("evaluate", *FEINTS):
        raise ScarbookError(f"{MANEUVERS[command.name].title} is against one foe. Name the target.")
    if command.posture is None and command.name == "change posture":
        raise ScarbookError("Say which posture: standing, crouching, kneeling, sitting, crawling or lying.")


def require_free_to_choose(table: TacticalTable, body: Body, name: str) -> None:
    """The choice can be changed until something has come of it. Aim and Evaluate can be turned on another foe."""
    turn = body.turn
    if name != "do nothing":
        require_able(table, body)
    restated = name == turn.maneuver and name in ("aim", "evaluate")
    if body.acting and turn.maneuver and (turn.half_attacks or (turn.maneuver in _DONE_AT_ONCE and not restated)):
        made = f"{body.name} has made this turn’s {MANEUVERS[turn.maneuver].title}"
        table.forbid(body.id, made, "Pass the turn, or undo it")


def require_unstunned(table: TacticalTable, body: Body) -> None:
    if body.stun:
        state = "surprised" if body.stun == "mental" else "stunned"
        in_fight = table.world.in_fight(body.id)
        mend = "Let them roll as their turn ends" if in_fight else "Let them roll each second to recover (wait 10s)"
        table.forbid(body.id, f"{body.name} is {state}, and must Do Nothing", mend)


def require_able(table: TacticalTable, body: Body) -> None:
    if body.stun:
        require_unstunned(table, body)
    elif _must_idle(body):
        table.forbid(body.id, f"{body.name} must Do Nothing until their next turn", "Wait for it")
    elif "off balance" in body.turn.hampers:
        table.forbid(body.id, f"{body.name} is off balance until their next turn", "Wait for it")


def _must_idle(body: Body) -> bool:
    return body.turn.maneuver == "do nothing" and not body.turn.declared


def _require_the_posture(table: TacticalTable, body: Body, name: str, posture: Posture) -> None:
    """Crouching and dropping flat are free, and kneeling or rising from it can replace a step."""
    steps = MANEUVERS[name].movement != "none" and {body.posture, posture} <= {"kneeling", *ON_FOOT}
    free = posture == "lying" or {body.posture, posture} <= set(ON_FOOT)
    if posture in ON_FOOT and not can_stand(body):
        table.forbid(body.id, f"{body.name} cannot stand on a crippled leg or foot", "Have them kneel or sit")
    elif posture in ON_FOOT and body.posture == "lying":
        table.forbid(body.id, f"Getting up from lying takes {body.name} two turns", "Have them kneel first")
    elif name != "change posture" and not free and not steps:
        table.forbid(body.id, f"Going from {body.posture} to {posture} takes a whole turn", "Choose Change Posture")


def _arm_for(table: TacticalTable, body: Body, command: Maneuver) -> Arm | None:
    """The weapon that is aimed, feinted with or readied, as far as it is known."""
    if command.name == "ready":
        return _arm_to_ready(table, body, command.weapon)
    if command.name not in ("aim", *FEINTS):
        return None
    arm = arms.choose(body, command.weapon)
    if command.name == "aim" and not arms.for_shooting(body, arm):
        if command.weapon is None:
            return None
        raise ScarbookError(f"The {arm.name} is a melee weapon, so it cannot be aimed. Choose Evaluate.")
    if command.name in FEINTS and arm.mode.ranged:
        raise ScarbookError(f"A Feint needs a melee weapon, and the {arm.name} is ranged. Name another.")
    require_to_hand(table, body, arm)
    return arm


def _turns_spent(body: Body, command: Maneuver) -> int:
    edge = body.edge
    if edge is None or edge.kind != command.name or (edge.foe != command.target and command.target and edge.foe):
        return 1
    return min(MOST_TURNS_THAT_COUNT, edge.amount + (not edge.fresh))


def _aim(table: TacticalTable, body: Body, command: Maneuver, arm: Arm | None, cause: Event) -> None:
    """With another weapon, it starts afresh."""
    turns = _turns_spent(body, command)
    if arm and arm.is_held and arm.name != arms.in_hand(body):
        table.record(events.Gripped(body.id, arm.name), cause)
        turns = 1 if arms.for_shooting(body, arms.choose(body, None)) else turns
    foe = command.target or (body.edge.foe if body.edge and body.edge.kind == "aim" else None)
    table.record(events.EdgeGained(body.id, "aim", foe, turns), cause)


def _feint(table: TacticalTable, body: Body, command: Maneuver, arm: Arm, cause: Event) -> None:
    """A contest of skill. What the feinter wins by comes off the foe's defense against their next attack."""
    assert command.target is not None
    foe = table[command.target]
    skill = in_melee(table.world, body, arm).with_all(evaluation(body, foe)).plus("modifier", command.modifier, "given")
    require_a_chance(table, body.id, skill)
    roll, margin = roll_under(table, body.id, "feint", skill, cause), 0
    if roll.success:
        answer = roll_under(table, foe.id, "feint", _against_a_feint(foe), roll) if foe.conscious else None
        margin = max(0, made_by(roll) - (made_by(answer) if answer and answer.success else 0))
    doubled = 2 if "guard down" in foe.turn.hampers else 1
    table.record(events.EdgeGained(body.id, "feint", foe.id, margin * doubled), roll)


def _against_a_feint(foe: Body) -> Score:
    scores = [arms.skill_with(foe, arm) for arm in arms.parrying_arms(foe)]
    if (shield := foe.sheet.skill("shield")) is not None:
        scores.append(Score("shield", shield))
    return max((Score("DX", foe.sheet.dx), *scores), key=lambda each: each.effective)


def _to_ready(body: Body, wanted: str | None) -> str | None:
    """Unless one is named, whatever is unready. None is the weapon in hand."""
    waiting = (name for name, how in body.unready if how != "broken" or name == arms.IMPROVISED)
    known = (*body.sheet.weapons, *GEAR, *_ON_NO_SHEET)
    return wanted or next((name for name in waiting if name in known), None)


def _arm_to_ready(table: TacticalTable, body: Body, wanted: str | None) -> Arm | None:
    if (name := _to_ready(body, wanted)) in _ON_NO_SHEET and name not in body.sheet.weapons:
        return None
    arm = arms.choose(body, name)
    if arms.unreadiness(body, arm.name) == "broken" and table.world.in_fight(body.id):
        table.forbid(body.id, f"{body.name}’s {arm.name} is broken", "Ready it after the fight, to mend or replace it")
    return arm


def _ready(table: TacticalTable, body: Body, wanted: str | None, arm: Arm | None, cause: Event) -> None:
    """Picking a weapon up and loading it are a Ready each."""
    name = arm.name if arm else _to_ready(body, wanted) or arms.SHIELD
    table.record(events.Readied(body.id, name, loaded=not arms.unreadiness(body, name)), cause)
    if arm and arm.is_held:
        table.record(events.Gripped(body.id, arm.name), cause)
