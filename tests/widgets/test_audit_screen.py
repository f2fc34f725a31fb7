import ipywidgets
import pytest

import scarbook as sb
from scarbook.demo import create_demo
from tests.hands import Hands
from tests.ledger.systems.moves import every_system
from widgets.tabs import Tabs


@pytest.fixture
def gm(campaign):
    campaign.add("Mira", player="Ana")
    campaign.add("Guard", npc=True, weapons="rifle", skills={"blaster": "2D"})
    campaign.start_session()
    campaign.attack("Guard", "Mira", rolled={"attack": "6 5", "damage": 9}, note="From the <b>gantry</b>")
    campaign.start_session()
    campaign.attack("Guard", "Mira", range="long", rolled={"attack": 10})
    campaign.roll("Guard", "search")
    campaign.note("The duke is a spy", hidden=True)
    return Hands(sb.audit_screen(campaign))


def on_view(gm):
    return gm.find("Number").value


def test_it_opens_on_the_latest_roll_and_steps_through_what_matches(gm):
    assert on_view(gm) == "8"
    gm.fill(Purpose="Attack rolls")
    assert on_view(gm) == "7"
    gm.press("‹ Earlier")
    assert on_view(gm) == "5" and "Guard hits Mira, 11 against 10" in gm.text
    gm.press("‹ Earlier")
    assert "No earlier entry matches" in gm.text
    gm.press("Later ›")
    assert on_view(gm) == "7"


@pytest.mark.parametrize(
    ("search", "found"),
    [({"Who": "Mira"}, "7"), ({"Session": "Session 1"}, "5"), ({"Text": "GANTRY"}, "5"), ({"Text": "wampa"}, "")],
)
def test_a_roll_is_found_by_who_session_or_text(gm, search, found):
    gm.fill(**search)
    assert on_view(gm) == found
    assert ("Nothing matches" in gm.text) == (not found)
    assert "<b>gantry" not in gm.html


def test_a_purpose_picks_its_own_roll_out_of_an_entry(gm):
    gm.fill(Purpose="Damage rolls")
    assert "Guard’s damage roll" in gm.text
    gm.find("Roll").value = 1
    assert "Guard’s attack roll" in gm.text


@pytest.mark.parametrize(("typed", "message"), [("99", "no entry number 99"), ("soon", "must be an entry's number")])
def test_a_number_that_is_no_entry_is_explained(gm, typed, message):
    gm.fill(Number=typed)
    assert message in gm.text


def test_an_amendment_is_previewed_and_needs_a_reason_before_it_is_recorded(gm, campaign):
    gm.fill(Number="5", Correction="Amend range", New_choice="Medium")
    assert "not recorded" in gm.text and "→ unhurt, 16/16" in gm.text
    gm.press("Record correction")
    assert "Give a reason" in gm.text and campaign.head == 9
    gm.fill(Reason="She was across the dock")
    gm.press("Record correction")
    assert (campaign.head, sb.condition(campaign, "Mira").damage) == (10, 0)
    assert "Guard misses Mira, 11 against 15" in gm.text and "As played" in gm.text
    gm.press("Record correction")
    assert "Choose what to correct" in gm.text and campaign.head == 10


def test_void_entry_only_previews(gm, campaign):
    gm.fill(Number="5", Reason="the wrong fight")
    gm.press("Void entry")
    assert "Number 5 is voided" in gm.text and campaign.head == 9
    gm.press("Record correction")
    assert sb.log(campaign)[4].void


def test_real_dice_are_amended_and_a_roll_that_is_now_needed_takes_the_tables_dice(gm, campaign):
    gm.fill(Number="7", Correction="Amend Guard’s attack dice", New_value="20", Reason="misheard")
    gm.find("7: Guard’s damage").value = "1 1 1 1 2"
    gm.press("Record correction")
    assert sb.condition(campaign, "Mira").damage == 9 + 6


def test_a_refused_amendment_is_explained_in_the_preview(gm):
    gm.fill(Number="5", Correction="Amend weapon", New_value="spoon")
    assert "spoon" in gm.text and "not recorded" not in gm.text


def test_the_players_view_has_no_secrets_and_no_corrections(gm):
    gm.fill(Text="duke")
    assert "The duke is a spy" in gm.text
    gm.press("Players’ view")
    shown = [str(getattr(each, name, "")) for each in gm.visible() for name in ("value", "options")]
    assert "duke" not in "".join(shown) and on_view(gm) == "8"
    assert "Record correction" not in [each.description for each in gm.visible() if isinstance(each, ipywidgets.Button)]
    gm.fill(Number="9")
    assert "not for the players" in gm.text


def test_a_hidden_entry_can_be_revealed(gm, campaign):
    gm.fill(Number="9")
    gm.press("Reveal")
    assert "duke" in str(sb.log(campaign, audience="players"))


def test_it_gives_a_receipt_saves_the_players_export_and_verifies(gm, campaign, path):
    gm.press("Show receipt")
    gm.press("Save the players’ export")
    receipt = sb.receipt(campaign)
    assert receipt in gm.text
    assert sb.verify(path.with_name("rebels-players.jsonl"), receipt).ok
    gm.press("Verify log")
    assert "The chain is whole: 9 entries" in gm.text
    for typed, said in ((receipt[:9], "A receipt must be"), (receipt, "It matches the receipt")):
        gm.find("A player’s receipt").value = typed
        assert said in gm.text


def test_a_new_campaign_has_something_to_show(campaign):
    assert "No dice have been thrown yet" in Hands(sb.audit_screen(campaign)).text


def test_a_tab_catches_up_when_it_is_shown_again(campaign):
    gm = Hands(Tabs(campaign).widget)
    gm.press("Audit")
    campaign.add("Mira")
    gm.press("GM screen")
    assert "16 / 16" in gm.text and "Are the dice fair?" not in gm.text
    gm.press("Audit")
    assert "2 entries" in gm.text


@every_system
def test_every_correction_that_a_demo_offers_can_be_chosen(path, rules):
    create_demo(path, rules)
    with sb.open(path) as campaign:
        gm, head = Hands(sb.audit_screen(campaign)), campaign.head
        for number in {entry.kind: entry.number for entry in sb.log(campaign)}.values():
            gm.fill(Number=str(number))
            for label, _ in gm.find("Correction").options:
                gm.fill(Correction=label)
                for each in gm.visible():
                    if getattr(each, "description", "") in ("New choice", "New value"):
                        each.value = each.options[-1][1] if hasattr(each, "options") else "2"
                assert "gone wrong" not in gm.text
        assert campaign.head == head


def test_dice_typed_for_the_first_of_several_like_rolls_are_kept(campaign):
    campaign.add("Mira")
    hit = campaign.hit("Mira", 5, harm="stun")
    campaign.wait("2 days")
    gm = Hands(sb.audit_screen(campaign))
    gm.fill(Number=str(hit.number), Correction="Amend harm", New_choice="Lethal", Reason="misheard")
    gm.find("4: Mira’s healing").value = "3 4"
    gm.press("Record correction")
    assert [roll.origin for roll in sb.rolls(campaign, purpose="healing")] == ["faces", "ledger"]


def test_a_long_import_opens_on_the_roll_that_was_searched_for_with_a_short_menu(campaign, tmp_path):
    rows = ["Lee,Climb,3"] * 5_000
    rows[4_320] = "Lee,Juggle,17"
    (file := tmp_path / "rolls.csv").write_text("\n".join(["Player,Check,d20", *rows]))
    sb.import_rolls(campaign, file)
    gm = Hands(sb.audit_screen(campaign))
    assert "5,000 rolls are imported" in gm.text and "imported d20" in gm.text
    gm.fill(Text="juggle")
    assert gm.find("Roll").value == 4_321 and "Lee’s Juggle roll" in gm.text and len(gm.find("Roll").options) < 400
