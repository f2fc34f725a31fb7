"""Each rule system's page of the manual."""

import inspect
import re
from pathlib import Path

import scarbook as sb
from ledger.play.condition import Condition
from ledger.play.sheet import Settings
from ledger.systems import SYSTEMS
from tests.ledger.systems.moves import every_system

pytestmark = every_system

DOCS = Path(__file__).parents[3] / "docs"
IN_THE_GUIDE = {"self", "options", "name", "count", "like", "player", "npc", "who", "reason"}


def page_of(rules):
    names = (rules, "d6-dice") if rules.startswith("d6") else (rules,)
    return "".join((DOCS / f"{name}.md").read_text(encoding="utf-8") for name in names)


def test_the_page_names_every_keyword_condition_field_and_purpose(campaign, rules):
    campaign.add("Mira")
    writes = [each for name, each in vars(type(campaign)).items() if not name.startswith("_")]
    keywords = {name for write in (*writes, campaign.roll) for name in inspect.signature(write).parameters}
    fields = vars(sb.condition(campaign, "Mira")).keys() - Condition.__dataclass_fields__.keys()
    public = {*keywords, *fields, *SYSTEMS[rules].system.purposes} - IN_THE_GUIDE - set(Settings.__struct_fields__)
    in_code = " ".join(re.findall(r"`([^`]+)`", re.sub(r"(?s)```.*?```", "", page_of(rules))))
    assert not public - set(re.findall(r"\w+", in_code))
