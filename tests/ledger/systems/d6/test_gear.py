import pytest

import scarbook as sb

SKILLS = {"blaster": "3D", "grenade": "4D", "melee": "5D", "lightsaber": "6D"}


@pytest.mark.parametrize(
    ("weapon", "skill_dice", "damage", "wounds"),
    [
        ("hold-out blaster", 3, (3, 0), (5, 0)),
        ("blaster pistol", 3, (4, 0), (5, 0)),
        ("heavy pistol", 3, (5, 0), (5, 0)),
        ("rifle", 3, (5, 0), (5, 0)),
        ("light repeater", 3, (6, 0), (5, 0)),
        ("grenade", 4, (5, 0), (2, 0)),
        ("knife", 5, (4, 1), (2, 0)),
        ("vibroblade", 5, (6, 1), (2, 0)),
        ("lightsaber", 6, (5, 0), (0, 5)),
    ],
)
def test_starter_weapons_need_only_a_name(campaign, weapon, skill_dice, damage, wounds):
    campaign.add("Mira", strength="3D+1", skills=SKILLS, weapons=[weapon])
    campaign.add("Trooper", armor="2D/1D")
    attack, harm = campaign.attack("Mira", "Trooper", rolled={"attack": 10, "damage": 8}).rolls
    trooper = sb.condition(campaign, "Trooper")
    assert (attack.pool.dice, (harm.pool.dice, harm.pool.bonus)) == (skill_dice, damage)
    assert (trooper.lethal, trooper.aggravated) == wounds


def test_a_blade_follows_its_wielders_strength_and_ignores_their_wounds(campaign):
    campaign.add("Mira", skills=SKILLS, weapons=["knife"], stamina="2D", lethal=8)
    campaign.add("Thug")
    campaign.update("Mira", strength="4D")
    assert campaign.attack("Mira", "Thug", rolled={"attack": 10}).rolls[1].pool.dice == 5


@pytest.mark.parametrize(
    ("weapon", "skill_dice", "wounds"),
    [
        ("7D energy", 3, (5, 0)),
        ("7D physical", 3, (2, 0)),
        ({"damage": "7D", "skill": "melee", "kind": "energy", "harm": "stun"}, 5, (0, 5)),
    ],
)
def test_a_weapon_on_the_sheet_outranks_starter_gear_of_that_name(campaign, weapon, skill_dice, wounds):
    campaign.add("Mira", skills=SKILLS, weapons={"rifle": weapon})
    campaign.add("Trooper", armor="2D/1D")
    attack, damage = campaign.attack("Mira", "Trooper", "rifle", rolled={"attack": 10, "damage": 8}).rolls
    trooper = sb.condition(campaign, "Trooper")
    assert (attack.pool.dice, damage.pool.dice, (trooper.lethal, trooper.stun)) == (skill_dice, 7, wounds)


@pytest.mark.parametrize(
    ("armor", "physical", "energy"),
    [
        ("2D/1D", 6, 3),
        ("1D+1/2D+2", 4, 8),
        ("2D", 6, 3),
        ("1D", 3, 1),
        ("2D+1", 7, 3),
        ("vest", 3, 1),
        ("trooper armor", 6, 3),
    ],
)
def test_armor_stops_its_average_of_each_kind(campaign, armor, physical, energy):
    campaign.add("Trooper", count=2, armor=armor)
    campaign.hit("Trooper 1", 9)
    campaign.hit("Trooper 2", 9, kind="energy")
    assert [9 - trooper.damage for trooper in sb.party(campaign)] == [physical, energy]


@pytest.mark.parametrize("armor", ["2D/1D/1D", "2D/", "/1D", "cardboard", "-1D"])
def test_armor_that_cannot_be_read_is_refused(campaign, refused, armor):
    with refused("armor"):
        campaign.add("Mira", armor=armor)


@pytest.mark.parametrize(
    "weapons",
    [["slingshot"], {"bow": "energy"}, {"bow": {"skill": "melee"}}, {"bow": {"damage": "3D", "harm": "fire"}}],
)
def test_a_weapon_that_cannot_be_read_is_refused(campaign, refused, weapons):
    with refused("weapon|bow"):
        campaign.add("Mira", weapons=weapons)


def test_a_misspelled_kind_of_weapon_is_refused(campaign, refused):
    with refused("enrgy"):
        campaign.add("Mira", weapons={"gun": "5D enrgy"})
