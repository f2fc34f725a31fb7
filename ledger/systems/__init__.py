"""The rule systems. Each is one folder, and this is the only place outside it that names it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ledger.errors import unknown
from ledger.play.system import RuleSystem
from ledger.systems.body_points.campaign import BodyPointsCampaign
from ledger.systems.body_points.demo import play_demo as body_points_demo
from ledger.systems.body_points.system import BODY_POINTS

AnyCampaign = BodyPointsCampaign


class Registration(NamedTuple):
    system: RuleSystem
    campaign: type[AnyCampaign]
    demo_name: str
    play_demo: Callable[[Any], None]


SYSTEMS = {
    each.system.name: each
    for each in (Registration(BODY_POINTS, BodyPointsCampaign, "Rebels of Tarsis", body_points_demo),)
}
DEFAULT_RULES = BODY_POINTS.name


def registration(rules: object) -> Registration:
    name = str(rules).strip().lower()
    if name not in SYSTEMS:
        raise unknown("rule system", rules, SYSTEMS)
    return SYSTEMS[name]
