import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

import scarbook as sb
from docs.miss_thresholds import CHART
from ledger.systems import SYSTEMS
from scarbook.demo import create_demo

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.fixture
def run_examples(tmp_path, monkeypatch):
    def run(page):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setitem(sys.modules, "example", module := ModuleType("example"))
        for example in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL):
            exec(example, vars(module))
        return module

    return run


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/reference.md",
        "docs/disputes.md",
        "docs/screen.md",
        "docs/downtime.md",
        "docs/history.md",
        "docs/importing.md",
        "docs/leaving.md",
    ],
)
def test_the_examples_run(run_examples, page):
    with run_examples(page).c as campaign:
        assert sb.condition(campaign, "Mira").status == "unhurt"


@pytest.mark.parametrize("page", [*SYSTEMS, "d6-dice"])
def test_the_example_on_a_rule_systems_page_runs(run_examples, page):
    with run_examples(f"docs/{page}.md").c as campaign:
        assert campaign.rules == page.replace("dice", "body-points")


def test_the_roll_log_on_its_page_gives_what_the_page_shows(run_examples, capsys):
    (shown,) = re.findall(r"```text\n(.*?)```", (ROOT / "docs/roll-logs.md").read_text(encoding="utf-8"), re.DOTALL)
    run_examples("docs/roll-logs.md").c.close()
    assert capsys.readouterr().out == shown


def test_the_lines_on_the_screens_page_can_be_typed_in_turn(campaign):
    (lines,) = re.findall(r"```text\n(.*?)```", (ROOT / "docs/screen.md").read_text(encoding="utf-8"), re.DOTALL)
    for line in lines.splitlines():
        campaign.do(line, force=True)
    assert (campaign.head, sb.condition(campaign, "Trooper 3").damage) == (13, 12)


def test_the_example_system_plays_once_it_is_registered(run_examples, monkeypatch, path):
    monkeypatch.setitem(SYSTEMS, "hit-points", run_examples("docs/adding-a-system.md").HIT_POINTS)
    create_demo(path, "hit-points")
    with sb.open(path) as c:
        c.add("Rat", npc=True, max_hp=3)
        c.start_fight(rolled={"initiative": {"Mira": "17", "Rat": "4"}})
        c.start_effect("Rat", "Poison", damage=2, modifier=-1, lasts="2 rounds")
        assert sb.condition(c, "Rat").penalty == 1
        assert "Mira: -2 damage" in str(c.wait("2 days"))
    with sb.open(path) as c:
        assert [(each.status, each.damage) for each in sb.party(c)] == [("hurt", 3), ("dead", 4)]
        assert [step.change for step in sb.why(c, "Mira")[0].steps] == [5, -2]
        assert "3 damage" in sb.party(c)._repr_html_() and sb.verify(c).ok
        assert sb.forecast(c, "1 day")["Mira"].healed_on.day == 6 and sb.recap(c).characters[0].restored == 2
        assert sb.gm_screen(c).children and c.do("hit mira 1").kind == "hit" and "next" in str(c.do("help"))


def test_the_miss_threshold_chart_is_the_one_that_the_code_computes():
    assert CHART in (ROOT / "docs/2d6-injury.md").read_text(encoding="utf-8")
    assert "| 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 |" in CHART


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-").rstrip("?") for heading in headings]
