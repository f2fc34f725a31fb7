import ipywidgets
import pytest

import scarbook as sb
from tests.hands import Hands
from tests.ledger.systems.moves import every_system, moves_of, ranked
from widgets.controls import Script
from widgets.gm.screen import GMScreen
from widgets.tabs import Tabs


@pytest.fixture(autouse=True)
def ambush(campaign, rules):
    moves = moves_of(rules)
    campaign.add("Mira", **moves.hurt)
    campaign.add("Guard", npc=True, **moves.hurt)
    campaign.add("Sniper", npc=True, hidden=True)
    campaign.start_fight(**ranked(campaign, {"Mira": 9, "Sniper": 7, "Guard": 5}))
    campaign.start_effect("Mira", "Toxin", damage=moves.poison, every="1h", hidden=True)
    campaign.heal("Guard", 1)


def on_view(hands):
    return " ".join(
        str(getattr(each, name, "")) for each in hands.visible() for name in ("value", "options", "tooltip")
    )


@every_system
def test_the_players_screen_has_no_secrets_and_no_controls(campaign):
    players = Hands(sb.gm_screen(campaign, audience="players"))
    assert "Mira Acts now" in players.text and "Guard Next" in players.text and "Guard is healed" in players.text
    assert players.html.count('class="sb-gauge"') == 1
    assert not any(secret in on_view(players) for secret in ("Sniper", "Toxin"))
    assert not any(isinstance(each, ipywidgets.Button | ipywidgets.Dropdown) for each in players.visible())


@every_system
def test_the_gm_screen_can_be_turned_toward_the_table_and_back(campaign, open_screen):
    gm = open_screen()
    gm.enter("next", "sheet sniper")
    gm.type("hit sniper 3")
    gm.press("Players’ view")
    gm.send(Script, go=["who", "Guard"])
    assert not any(secret in on_view(gm) for secret in ("Sniper", "Toxin", "Acts now", "NPC"))
    gm.press("Players’ view")
    assert "Sniper Acts now" in gm.text


def test_a_sheet_that_was_being_edited_does_not_come_back_in_the_players_view(campaign):
    screen = GMScreen(campaign)
    gm = Hands(screen.widget)
    gm.fill(Form="Update a sheet", Who="Sniper")
    gm.press("Players’ view")
    campaign.add("Oru")
    screen.look()
    assert "Oru" in gm.text and "Sniper" not in on_view(gm)


@pytest.mark.parametrize("tab", ["GM screen", "Audit", "Downtime", "History"])
def test_a_screen_that_faces_the_players_has_no_tab_that_leads_back_to_the_secrets(campaign, tab):
    gm = Hands(Tabs(campaign).widget)
    gm.press(tab)
    gm.press("Players’ view")
    assert "Import" not in [getattr(each, "description", "") for each in gm.visible()]
    gm.press("Players’ view")
    gm.press("Import")
