"""Step 3: choosing a maneuver, and what those that are no attack do."""

from ledger.errors import ScarbookError
from ledger.play.events import Event
from ledger.systems.tactical import events
from ledger.systems.tactical.commands import Maneuver
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.fighting.effective_skill import evaluation, in_melee
from ledger.systems.tactical.fighting.turns import exert
from ledger.systems.tactical.injury.crippling import can_stand
from ledger.systems.tactical.rolling import Score, made_by, roll_under
from ledger.systems.tactical.state import Body, TacticalTable
from ledger.systems.tactical.tables.maneuvers import FEINTS, MANEUVERS
from ledger.systems.tactical.tables.postures import ON_FOOT, Posture

MOST_TURNS_THAT_COUNT = 3


def maneuver(table: TacticalTable, command: Maneuver) -> None:
    body, name = table.acting(command.who), command.name
    if command.target is not None and table.present(command.target).id == body.id:
        raise ScarbookError(f"{body.name} cannot be their own foe. Name someone else.")
    if command.target is None and name in ("evaluate", *FEINTS):
        raise ScarbookError(f"{MANEUVERS[name].title} is against one foe. Name the target.")
    if command.posture is None and name == "change posture":
        raise ScarbookError("Say which posture: standing, crouching, kneeling, sitting, crawling or lying.")
    if not (chosen := choose_maneuver(table, body, name)):
        return
    if command.posture not in (None, body.posture):
        _change_posture(table, body, name, command.posture, chosen)
    if name == "aim":
        _aim(table, body, command, chosen)
    elif name == "evaluate":
        table.record(events.EdgeGained(body.id, "evaluate", command.target, _turns_spent(body, command)), chosen)
    elif name in FEINTS:
        _feint(table, table[body.id], command, chosen)
    elif name == "ready":
        _ready(table, body, command.weapon, chosen)


def choose_maneuver(table: TacticalTable, body: Body, name: str) -> Event | None:
    """Nothing, if they collapse instead. The choice can be changed until something has come of it."""
    turn = body.turn
    if name != "do nothing":
        require_able(table, body)
    acted = turn.half_attacks or (turn.maneuver in FEINTS and turn.declared)
    if acted and body.acting and turn.maneuver:
        table.forbid(body.id, f"{body.name} has made this turn’s {MANEUVERS[turn.maneuver].title}", "Pass the turn")
    if name != "do nothing" and not exert(table, body.id):
        return None
    return table.record(events.Maneuvered(body.id, name, declared=True))


def require_able(table: TacticalTable, body: Body) -> None:
    if body.stun:
        state = "surprised" if body.stun == "mental" else "stunned"
        table.forbid(body.id, f"{body.name} is {state}, and must Do Nothing", "Let them roll as their turn ends")
    elif body.turn.maneuver == "do nothing" and not body.turn.declared:
        table.forbid(body.id, f"{body.name} must Do Nothing until their next turn", "Wait for it")
    elif "off balance" in body.turn.hampers:
        table.forbid(body.id, f"{body.name} is off balance until their next turn", "Wait for it")


def _change_posture(table: TacticalTable, body: Body, name: str, posture: Posture, cause: Event) -> None:
    """Crouching and dropping flat are free, and kneeling or rising from it can replace a step."""
    steps = MANEUVERS[name].movement != "none" and {body.posture, posture} <= {"kneeling", *ON_FOOT}
    free = posture == "lying" or {body.posture, posture} <= set(ON_FOOT)
    if posture in ON_FOOT and not can_stand(body):
        table.forbid(body.id, f"{body.name} cannot stand on a crippled leg or foot", "Have them kneel or sit")
    elif posture in ON_FOOT and body.posture == "lying":
        table.forbid(body.id, f"Getting up from lying takes {body.name} two turns", "Have them kneel first")
    elif name != "change posture" and not free and not steps:
        table.forbid(body.id, f"Going from {body.posture} to {posture} takes a whole turn", "Choose Change Posture")
    table.record(events.PostureChanged(body.id, posture), cause)


def _turns_spent(body: Body, command: Maneuver) -> int:
    edge = body.edge
    if edge is None or edge.kind != command.name or (edge.foe != command.target and command.target and edge.foe):
        return 1
    return min(MOST_TURNS_THAT_COUNT, edge.amount + (not edge.fresh))


def _aim(table: TacticalTable, body: Body, command: Maneuver, cause: Event) -> None:
    if command.weapon is not None and (arm := arms.choose(body, command.weapon)).is_held:
        if not arm.mode.ranged:
            raise ScarbookError(f"The {arm.name} is a melee weapon, so it cannot be aimed. Choose Evaluate.")
        table.record(events.Gripped(body.id, arm.name), cause)
    foe = command.target or (body.edge.foe if body.edge and body.edge.kind == "aim" else None)
    table.record(events.EdgeGained(body.id, "aim", foe, _turns_spent(body, command)), cause)


def _feint(table: TacticalTable, body: Body, command: Maneuver, cause: Event) -> None:
    """A contest of skill. What the feinter wins by comes off the foe's defense against their next attack."""
    assert command.target is not None
    arm, foe = arms.choose(body, command.weapon), table[command.target]
    if arm.mode.ranged:
        raise ScarbookError(f"A Feint needs a melee weapon, and the {arm.name} is ranged. Name another.")
    skill = in_melee(table.world, body, arm).with_all(evaluation(body, foe)).plus("modifier", command.modifier, "given")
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


def _ready(table: TacticalTable, body: Body, wanted: str | None, cause: Event) -> None:
    """Unless one is named: whatever is unready, else the weapon in hand."""
    waiting = next((name for name, how in body.unready if how != "broken"), None)
    if (wanted or waiting) == arms.SHIELD:
        table.record(events.Readied(body.id, arms.SHIELD), cause)
        return
    arm = arms.choose(body, wanted) if wanted or waiting not in body.sheet.weapons else arms.choose(body, waiting)
    if arms.unreadiness(body, arm.name) == "broken" and table.world.in_fight(body.id):
        table.forbid(body.id, f"{body.name}’s {arm.name} is broken", "Ready it after the fight, to mend or replace it")
    table.record(events.Readied(body.id, arm.name), cause)
    if arm.is_held:
        table.record(events.Gripped(body.id, arm.name), cause)
