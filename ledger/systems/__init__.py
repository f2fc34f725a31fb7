"""The rule systems. Each is one folder, and this is the only place outside it that names it."""

from ledger.errors import unknown
from ledger.registration import Registration
from ledger.systems.body_points.system import BODY_POINTS

SYSTEMS = {each.system.name: each for each in (BODY_POINTS,)}
DEFAULT_RULES = BODY_POINTS.system.name


def registration(rules: object) -> Registration:
    name = str(rules).strip().lower()
    if name not in SYSTEMS:
        raise unknown("rule system", rules, SYSTEMS)
    return SYSTEMS[name]
