import pytest

import scarbook as sb

WEAPONS = {
    "broadsword": "broadsword",
    "spear": "spear",
    "pike": "1d+2 imp",
    "flail": "sw+2 cr flail",
    "hatchet": "sw cut range x2/x3 thrown",
    "bow": "bow",
    "pistol": "pistol",
}
DEFENSES = ("dodge", "parry", "block")


@pytest.fixture(autouse=True)
def fighters(campaign):
    """With his DB, Hale has Dodge 11, Parry 13 and Block 12."""
    campaign.add("Hale", speed=6.75, max_hp=30, db=2, weapons="broadsword", skills="broadsword 17, shield 14")
    campaign.add("Orc", weapons=WEAPONS)


def defend(campaign, defense=None, who="Hale", *, dice=None, **declared):
    """The defender's rolls against a blow that would hit."""
    rolled = {"attack": 9, "defense": 7, "damage": 2} | (dice or {})
    entry = campaign.attack("Orc", who, defense=defense, skill=16, rolled=rolled, **declared)
    return [roll for roll in entry.rolls if roll.purpose == "defense" and not roll.unused]


def score(campaign, defense=None, who="Hale", **declared):
    return defend(campaign, defense, who, **declared)[0].target


def scores(campaign, **declared):
    return tuple(score(campaign, each, preview=True, **declared) for each in DEFENSES)


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        ({}, (11, 13, 12)),
        ({"retreat": True}, (14, 14, 13)),
        ({"deceptive": 2}, (9, 11, 10)),
        ({"facing": "shield side"}, (9, 11, 10)),
        ({"facing": "side"}, (7, 9, 8)),
        ({"defense_modifier": -1}, (10, 12, 11)),
        ({"situation": "two weapons"}, (10, 12, 11)),
        ({"situation": "attacker unseen"}, (7, 9, 8)),
        ({"situation": "feverish defense"}, (13, 15, 14)),
        ({"weapon": "flail"}, (11, 9, 10)),
        ({"weapon": "hatchet"}, (11, 12, 12)),
    ],
)
def test_the_attack_bears_on_dodge_parry_and_block(campaign, declared, expected):
    assert scores(campaign, **declared) == expected


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ({"shock": 4}, (11, 13, 12)),
        ({"stunned": True}, (7, 9, 8)),
        ({"posture": "crouching"}, (11, 13, 12)),
        ({"posture": "kneeling"}, (9, 11, 10)),
        ({"posture": "sitting"}, (9, 11, 10)),
        ({"posture": "crawling"}, (8, 10, 9)),
        ({"posture": "lying", "stunned": True}, (4, 6, 5)),
        ({"hp": 9}, (5 + 2, 13, 12)),
        ({"hp": 9, "fp": 3}, (3 + 2, 13, 12)),
    ],
)
def test_the_defenders_condition_bears_on_them(campaign, condition, expected):
    campaign.override("Hale", "hard used", **condition)
    assert scores(campaign) == expected


@pytest.mark.parametrize(
    ("sheet", "expected"), [({"traits": "combat reflexes"}, (12, 14, 13)), ({"encumbrance": 3}, (8, 13, 12))]
)
def test_the_defenders_sheet_bears_on_them(campaign, sheet, expected):
    campaign.update("Hale", **sheet)
    assert scores(campaign) == expected


def test_a_weapon_taken_up_in_the_off_hand_parries_at_2_less(campaign):
    campaign.override("Hale", "hard used", crippled="right arm")
    campaign.maneuver("Hale", "ready")
    assert scores(campaign) == (11, 11, 12)


def test_a_dodge_that_is_rolled_by_itself_takes_stun_and_posture_too(campaign):
    campaign.override("Hale", "hard used", stunned=True, posture="kneeling")
    assert campaign.roll("Hale", "dodge").rolls[0].target == 11 - 4 - 2
    campaign.hit("Orc", 3)
    assert campaign.roll("Orc", "parry", vs=9).rolls[0].target == 9


def test_the_best_defense_is_made_as_each_is_used_up(campaign):
    made = [defend(campaign)[0] for _ in range(4)]
    assert [(roll.basis.split()[0], roll.target) for roll in made] == [
        ("parry", 13),
        ("block", 12),
        ("dodge", 11),
        ("dodge", 11),
    ]


def test_an_unseen_attacker_is_only_dodged_unless_the_gm_names_another_defense(campaign):
    assert score(campaign, situation="attacker unseen") == 11 - 4


@pytest.mark.parametrize(("dice", "modifier", "hurt"), [(13, 0, False), (14, 0, True), (17, 9, True), (4, -20, False)])
def test_a_defense_avoids_the_blow_on_its_score_or_a_4_but_never_a_17(campaign, dice, modifier, hurt):
    defend(campaign, "parry", defense_modifier=modifier, dice={"defense": dice, "critical": 7})
    assert bool(sb.condition(campaign, "Hale").damage) == hurt


@pytest.mark.parametrize(
    ("weapon", "traits", "parries"),
    [
        ("broadsword", "fit", [10, 6, 2]),
        ("knife", "fit", [9, 5, 1]),
        ("staff", "fit", [12, 8, 4]),
        ("rapier", "fit", [10, 8, 6]),
        ("broadsword", "weapon master", [10, 8, 6]),
        ("rapier", "trained by a master", [10, 9, 8]),
    ],
)
def test_each_further_parry_is_harder_until_the_next_turn(campaign, weapon, traits, parries):
    campaign.add("Wren", max_hp=50, weapons=weapon, skills={weapon: 14}, traits=traits)
    assert [score(campaign, "parry", "Wren") for _ in parries] == parries
    campaign.next_round()
    assert score(campaign, "parry", "Wren") == parries[0]


@pytest.mark.parametrize(
    ("skills", "weapon", "parry", "retreating"),
    [
        ("stealth 14", "broadsword", 8 - 3, 6),
        ("brawling 14", "broadsword", 10 - 3, 8),
        ("brawling 14", "spear", 10, 11),
        ("brawling 14", "pike", 10, 11),
        ("brawling 14", "punch", 10, 11),
        ("boxing 14", "broadsword", 10 - 3, 10),
        ("karate 14", "broadsword", 10, 13),
        ("judo 14", "broadsword", 10, 13),
    ],
)
def test_bare_hands_parry_a_swung_weapon_badly_unless_trained(campaign, skills, weapon, parry, retreating):
    campaign.add("Monk", skills=skills)
    tries = (score(campaign, "parry", "Monk", weapon=weapon, retreat=each, preview=True) for each in (False, True))
    assert tuple(tries) == (parry, retreating)


def test_a_fencer_gains_3_by_retreating(campaign):
    campaign.add("Wren", weapons="rapier", skills="rapier 14")
    assert score(campaign, "parry", "Wren", retreat=True) == 13


def test_a_blow_with_the_off_hand_leaves_the_main_weapon_to_parry(campaign):
    campaign.attack("Hale", "Orc", "knife", skill=14, situation="off hand", rolled={"attack": 12})
    assert score(campaign, "parry") == 13


def test_an_unbalanced_weapon_cannot_attack_and_parry_in_one_turn(campaign, refused):
    campaign.add("Tova", st=12, weapons="axe", skills="axe/mace 14")
    campaign.attack("Tova", "Orc", rolled={"attack": 15})
    with refused("axe is unbalanced"):
        defend(campaign, "parry", "Tova")
    assert score(campaign, "parry", "Tova", force=True, preview=True) == 10
    assert score(campaign, None, "Tova") == 8
    campaign.next_round()
    assert score(campaign, None, "Tova") == 10
    with refused("axe is unbalanced"):
        campaign.attack("Tova", "Orc")


@pytest.mark.parametrize(
    ("declared", "dodge"),
    [
        ({"weapon": "bow"}, 11),
        ({"weapon": "pistol"}, 9),
        ({"weapon": "pistol", "situation": "laser sight"}, 10),
        ({"weapon": "pistol", "situation": "dodge and drop"}, 12),
        ({"situation": "acrobatic dodge", "dice": {"check": 12}}, 13),
        ({"situation": "acrobatic dodge", "dice": {"check": 13}}, 9),
    ],
)
def test_a_dodge_has_options_of_its_own_and_no_db_against_a_bullet(campaign, declared, dodge):
    campaign.update("Hale", skills="acrobatics 12")
    assert score(campaign, "dodge", **declared) == dodge
    assert (sb.condition(campaign, "Hale").posture == "lying") == ("dodge and drop" in declared.values())


def test_an_arrow_can_be_blocked_and_a_feverish_defense_costs_1_fp(campaign):
    assert score(campaign, weapon="bow", situation="feverish defense") == 12 + 2
    assert sb.condition(campaign, "Hale").fatigue == 1


def test_there_is_no_defense_from_behind_by_choice_or_when_unconscious(campaign):
    assert defend(campaign, facing="behind") == defend(campaign, "none") == []
    campaign.override("Hale", "asleep", knocked_out=True)
    assert defend(campaign) == []


@pytest.mark.parametrize(
    ("condition", "declared", "message"),
    [
        ({}, {"defense": "dodge", "facing": "behind"}, "from behind"),
        ({}, {"defense": "parry", "weapon": "bow"}, "only melee attacks and thrown weapons"),
        ({}, {"defense": "block", "weapon": "pistol"}, "bullets and beams"),
        ({}, {"defense": "block", "weapon": "bow", "situation": "dodge and drop"}, "is for a dodge"),
        ({}, {"defense": "parry", "situation": "acrobatic dodge"}, "is for a dodge"),
        ({}, {"situation": "dodge and drop"}, "for ranged attacks"),
        ({"knocked_out": True}, {"defense": "dodge"}, "not conscious"),
        ({"crippled": "left arm"}, {"defense": "block"}, "shield or its arm"),
        ({"crippled": "left arm, right arm"}, {"defense": "parry"}, "nothing ready"),
        ({"stunned": True}, {"retreat": True}, "cannot retreat: they are stunned"),
        ({"posture": "kneeling"}, {"retreat": True}, "cannot retreat: they are kneeling"),
        ({"posture": "sitting"}, {"retreat": True}, "cannot retreat: they are sitting"),
    ],
)
def test_an_illegal_defense_is_refused_by_its_rule(campaign, refused, condition, declared, message):
    if condition:
        campaign.override("Hale", "hard used", **condition)
    with refused(message):
        defend(campaign, **declared)


@pytest.mark.parametrize("declared", [{"defense": "block"}, {"retreat": True}])
def test_one_blocks_and_retreats_once_in_a_turn(campaign, refused, declared):
    defend(campaign, **declared)
    with refused("once since their last turn"):
        defend(campaign, **declared)
    campaign.next_round()
    assert defend(campaign, **declared)


def test_move_and_attack_allows_no_parry_and_no_retreat(campaign, refused):
    campaign.maneuver("Hale", "move and attack")
    with refused("Move and Attack allows no parry"):
        defend(campaign, "parry")
    with refused("cannot retreat"):
        defend(campaign, retreat=True)
    assert score(campaign) == 12


def test_it_takes_a_shield_to_block(campaign, refused):
    with refused("no shield"):
        campaign.attack("Hale", "Orc", defense="block")


@pytest.mark.parametrize(
    ("sheet", "declared", "expected"),
    [
        ({}, {"weapon": "spear"}, ("dodge 8", 8)),
        ({}, {"weapon": "punch"}, ("parry (punch) 11", 11)),
        ({}, {"weapon": "spear", "defense": "parry"}, ("parry (punch) 11", 11)),
        ({"skills": "karate 16"}, {"weapon": "broadsword"}, ("parry (punch) 11", 11)),
        ({"weapons": "broadsword"}, {"weapon": "spear"}, ("parry (broadsword) 9", 9)),
        ({"weapons": "broadsword"}, {"weapon": "spear", "defense": "parry"}, ("parry (broadsword) 9", 9)),
    ],
)
def test_no_one_meets_a_weapon_bare_handed_unless_trained_or_told_to(campaign, sheet, declared, expected):
    campaign.add("Wren", dx=16, speed=5, **sheet)
    (roll,) = defend(campaign, who="Wren", **declared)
    assert (roll.basis, roll.target) == expected


def test_all_out_defense_may_mean_a_bare_handed_parry(campaign):
    campaign.add("Wren", dx=16, speed=5)
    campaign.maneuver("Wren", "all-out defense parry")
    assert score(campaign, who="Wren", weapon="spear") == 11 + 2


def test_each_defense_can_be_rolled_by_itself(campaign, refused):
    assert [campaign.roll("Hale", each).rolls[0].target for each in DEFENSES] == [11, 13, 12]
    campaign.add("Wolf", weapons="bite")
    with refused("nothing ready to parry with"):
        campaign.roll("Wolf", "parry")
