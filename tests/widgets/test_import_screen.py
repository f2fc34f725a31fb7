from datetime import datetime

import pytest

import scarbook as sb
from tests.hands import Hands
from widgets.importing import ImportScreen

PARTY = "Name;Tough;Mood\nMira;3D;sour\n<b>Kael</b>;2D+1;calm\n"


@pytest.fixture
def screen(campaign):
    return Hands(ImportScreen(campaign).widget)


def upload(screen, name, text):
    file = {"name": name, "type": "", "size": len(text), "content": memoryview(text.encode())}
    screen.find("Choose a file").value = (file | {"last_modified": datetime.now()},)


def test_a_roster_is_previewed_then_imported_and_one_press_takes_it_back(campaign, screen):
    assert screen.find("Import").disabled
    upload(screen, "party.csv", PARTY)
    screen.fill(Columns="Tough=stamina")
    assert "not recorded" in screen.text and "Mood" in screen.text and "<b>Kael" not in screen.html
    assert campaign.head == 1
    screen.press("Import")
    screen.press("Import")
    assert campaign.head == 2
    assert [(each.name, each.max_bp) for each in sb.party(campaign)] == [("Mira", 19), ("<b>Kael</b>", 17)]
    screen.press("Undo")
    assert not sb.party(campaign)


def test_a_bad_cell_is_named_and_cannot_be_imported(campaign, screen):
    upload(screen, "party.csv", "Name,Stamina\nMira,3D\nKael,lots\n")
    assert "row 3, column B (Stamina)" in screen.text
    assert screen.find("Import").disabled and "Reading" not in screen.text


def test_rolls_take_the_die_from_the_screen_and_come_in_once(campaign, screen):
    screen.fill(The_file_holds="Rolls", Die="20")
    for _ in range(2):
        upload(screen, "rolls.csv", "Player,Natural\nAna,17\nBen,3\n")
        screen.press("Import")
    assert [(roll.who, roll.faces, roll.pool.sides) for roll in sb.rolls(campaign)] == [
        ("Ana", (17,), 20),
        ("Ben", (3,), 20),
    ]
