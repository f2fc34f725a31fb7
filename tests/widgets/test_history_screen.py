import re

import pytest

import scarbook as sb
from scarbook.demo import create_demo
from tests.hands import Hands
from tests.ledger.systems.moves import every_system


@pytest.fixture
def gm(campaign):
    campaign.add("Mira")
    campaign.add("Guard", npc=True)
    campaign.start_session("Docks")
    campaign.hit("Mira", 9, note="A <b>crate</b>")  # 5
    campaign.hit("Guard", 4)
    campaign.start_session("Tower")
    campaign.amend(5, "Misheard", damage=7)  # 8
    campaign.void(6, "Missed")
    for number in range(10):
        campaign.note(f"Line {number}", hidden=number == 9)
    return Hands(sb.history_screen(campaign))


def rows(gm):
    return [int(number) for number in re.findall(r'data-go="row:(\d+)"', gm.html)]


def test_the_scrubber_shows_the_old_wounds_as_corrected_or_as_played_and_turns_the_log(gm):
    gm.fill(Entry=4)
    assert "After number 4 · day 1, 00:00 Unhurt 16 / 16" in gm.text and 4 in rows(gm)
    gm.press("Later ›")
    assert "Hurt 9 / 16 7 lethal" in gm.text
    gm.fill(As_played=True)
    assert "as played Wounded, −1D 7 / 16 9 lethal" in gm.text
    gm.press("Now")
    assert "Hurt 9 / 16 7 lethal" in gm.text and rows(gm)[0] == 19


def test_the_log_is_paged_searched_and_filtered(gm):
    assert rows(gm) == list(range(19, 11, -1)) and "Page 1 of 3 · 19 entries" in gm.text
    gm.press("Older ›")
    assert rows(gm) == list(range(11, 3, -1))
    gm.fill(Kind="Corrections")
    assert rows(gm) == [9, 8, 6, 5]
    gm.fill(Who="Player characters")
    assert rows(gm) == [8, 5]
    gm.fill(Session="Session 1")
    assert rows(gm) == [5]
    gm.fill(Search="barrel")
    assert "No entry matches" in gm.text


def test_what_was_corrected_is_struck_out(gm):
    gm.fill(Search="hit", Session="Session 1")
    assert re.search(r'<s class="sb-was">[^/]*9 lethal.*?</s>\s*<bdi class="sb-lethal">7 lethal', gm.html, re.DOTALL)
    assert re.search(r'sb-void" data-go="row:6"', gm.html) and "A <b>crate" not in gm.html
    gm.click("row", 5)
    assert "As first written" in gm.text and "After number 5" in gm.text


def test_a_session_is_chosen_from_the_timeline(gm):
    gm.click("session", 1)
    assert "Session 1: Docks" in gm.text and rows(gm) == [6, 5, 4]
    assert (gm.find("Entry").min, gm.find("Entry").max) == (4, 6)
    gm.press("Now")
    assert (gm.find("Entry").min, gm.find("Entry").value) == (1, 19)


def test_any_character_can_have_a_timeline(gm):
    assert "The wounds of Guard" not in gm.html
    gm.fill(Timelines_of="Guard")
    assert "The wounds of Guard" in gm.html and "The wounds of Mira" in gm.html


def test_the_spreadsheets_and_the_whole_log_are_offered_too(gm, campaign, path):
    for choice in ("Rolls (CSV)", "Workbook (xlsx)", "Whole log (.jsonl)"):
        gm.fill(Export_as=choice)
        gm.press("Export")
    saved = {file.name for file in path.parent.glob("rebels-*")}
    assert saved == {"rebels-rolls-gm.csv", "rebels-workbook-gm.xlsx", "rebels-log-gm.jsonl"}
    assert sb.verify(path.with_name("rebels-log-gm.jsonl"), sb.receipt(campaign)).ok


def test_exports_are_saved_beside_the_campaign_for_whoever_is_looking(gm, path):
    gm.press("Export")
    gm.press("Players’ view")
    gm.press("Export")
    gm.press("Save as Markdown")
    secret = {file.name: "Line 9" in file.read_text(encoding="utf-8") for file in path.parent.glob("rebels-*")}
    assert secret == {
        "rebels-chronicle-gm.html": True,
        "rebels-chronicle-gm.md": True,
        "rebels-chronicle-players.html": False,
        "rebels-chronicle-players.md": False,
        "rebels-session-2-players.md": False,
    }


@every_system
def test_it_opens_on_an_empty_campaign_and_scrubs_through_a_demo(campaign, rules, tmp_path):
    assert "No one has been at the table yet" in Hands(sb.history_screen(campaign)).text
    create_demo(tmp_path / "demo.scarbook", rules)
    with sb.open(tmp_path / "demo.scarbook") as demo:
        gm = Hands(sb.history_screen(demo))
        gm.fill(Timelines_of="Everyone")
        for number in range(1, demo.head, 5):
            gm.fill(Entry=number)
            assert f"After number {number} " in gm.text and "gone wrong" not in gm.text
