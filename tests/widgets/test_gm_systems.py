"""The one GM screen, under each rule system."""

import pytest

import scarbook as sb
from ledger.systems import SYSTEMS
from widgets.form_bar import BUTTONS, OTHERS
from widgets.gauges import cells


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_form_opens_out_and_answers_in_words_when_recorded_blank(campaign, open_screen):
    campaign.add("Mira")
    gm = open_screen()
    for verb in (*map(str.capitalize, BUTTONS), *OTHERS.values()):
        gm.record(verb)
        gm.press("More")
        gm.press("Preview")
        assert gm.find("Hidden") and "gone wrong" not in gm.text, verb


@pytest.mark.parametrize(("rules", "modifier"), [(name, "-1" if name == "2d6-injury" else "-1D") for name in SYSTEMS])
def test_effects_and_changes_to_the_fight_have_forms(campaign, open_screen, modifier):
    campaign.add("Guard", count=3)
    campaign.start_fight("g1", "g2", rolled={"initiative": [9, 5]})
    gm = open_screen()
    gm.record("Start an effect", Who="Guard 2", Name="Dazzled", Modifier=modifier, Lasts="2 rounds")
    assert "Guard 2, Dazzled ends on Guard 1’s turn round 3" in gm.text
    gm.record("Join the fight", Who="Guard 3")
    gm.record("Move a turn", Who="Guard 3", After="Guard 2")
    gm.record("Leave the fight", Who="Guard 1")
    assert "Round 1 · Guard 2’s turn" in gm.text
    gm.record("End an effect", Who="Guard 2", Name="daz")
    assert sb.condition(campaign, "Guard 2").penalty == 0


@pytest.mark.parametrize("rules", ["d6-wound-levels"])
def test_wound_levels_are_drawn_as_a_ladder(campaign):
    campaign.add("Mira", strength="3D", wounds=2, stun=1)
    assert [(cell.label, cell.tones) for cell in cells(sb.condition(campaign, "Mira").glance.gauge)] == [
        ("light", ("stun", "lethal")),
        ("heavy", ("lethal",)),
        ("severe", ()),
        ("mortal", ()),
    ]


@pytest.mark.parametrize("rules", ["2d6-injury"])
def test_2d6_has_a_box_for_each_wound_and_no_tanks(campaign, open_screen):
    campaign.add("Mira")
    gm = open_screen()
    gm.press("More")
    gm.record("Hit", Target="Mira", DC="9", Soak_roll="1 1")
    assert [(cell.label, cell.tones) for cell in cells(sb.condition(campaign, "Mira").glance.gauge)] == [
        ("wound", ()),
        ("wound", ()),
        ("dying", ("lethal",)),
    ]
    gm.press("Care")
    assert "Tank" not in [getattr(each, "description", None) for each in gm.visible()]
