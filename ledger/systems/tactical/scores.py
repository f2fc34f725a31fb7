"""ST, Move and the three defenses as they stand now, before anything about one attack."""

from math import ceil

from ledger.systems.tactical.fighting.arms import Arm, has_a_shield, skill_with
from ledger.systems.tactical.rolling import Score
from ledger.systems.tactical.state import Body
from ledger.systems.tactical.tables.postures import POSTURES


def _halved(number: int, times: int) -> int:
    return ceil(number / (1 << times))


def strength(body: Body) -> int:
    return _halved(body.sheet.st, body.tired)


def move(body: Body) -> int:
    sheet = body.sheet
    basic = int(sheet.basic_speed) if sheet.move is None else sheet.move
    laden = max(min(1, basic), basic * (5 - sheet.encumbrance) // 5)
    yards, share = _halved(laden, body.reeling + body.tired), POSTURES[body.posture].move
    return min(1, yards) if share is None else int(yards * share)


def _with_reflexes(body: Body, score: Score) -> Score:
    return score.plus("combat reflexes", body.sheet.has("combat reflexes"), "sheet")


def dodge(body: Body) -> Score:
    """It is halved with Combat Reflexes counted, and before encumbrance."""
    sheet = body.sheet
    score = _with_reflexes(body, Score("dodge", int(sheet.basic_speed) + 3 if sheet.dodge is None else sheet.dodge))
    for label, applies in (("reeling", body.reeling), ("tired", body.tired)):
        score = score.plus(label, _halved(score.effective, applies) - score.effective, "injury")
    return score.plus("encumbrance", -sheet.encumbrance, "sheet")


def parry(body: Body, arm: Arm) -> Score:
    """Bare hands can use Judo, which has no blow of its own."""
    skill = skill_with(body, arm).effective
    if arm.name == "punch":
        skill = max(skill, body.sheet.skill("judo") or skill)
    level = skill // 2 + 3 + int((arm.mode.parry or "0").rstrip("UF"))
    return _with_reflexes(body, Score(f"parry ({arm.name})", level))


def block(body: Body) -> Score:
    skill = body.sheet.skill("shield")
    return _with_reflexes(body, Score("block", (body.sheet.dx - 4 if skill is None else skill) // 2 + 3))


def behind_a_shield(body: Body, score: Score) -> Score:
    return score.plus("db", body.sheet.db * has_a_shield(body), "sheet")


def as_they_stand(body: Body, score: Score) -> Score:
    """Stun, posture and lost balance come off every defense."""
    score = score.plus("stunned", -4 * bool(body.stun), "injury").plus(body.posture, POSTURES[body.posture].defense)
    for hamper in ("off balance", "guard down"):
        score = score.plus(hamper, -2 * (hamper in body.turn.hampers))
    return score


def dodge_in_the_open(body: Body) -> Score:
    """As a sheet shows it: against an ordinary attack from the front."""
    return behind_a_shield(body, dodge(body))
