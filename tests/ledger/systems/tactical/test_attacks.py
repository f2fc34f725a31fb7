import pytest

import scarbook as sb

HIT = {"attack": 8, "damage": 3}


@pytest.fixture(autouse=True)
def fighters(campaign):
    campaign.add("Hale", weapons="spear, broadsword, knife", skills="spear 16, broadsword 16, knife 16")
    campaign.add("Orc", max_hp=40)


def itemized(campaign, weapon=None, **declared):
    """The modifiers to Hale's 16, which must add up to the roll's target."""
    roll = campaign.attack("Hale", "Orc", weapon, preview=True, **declared).rolls[0]
    assert roll.target == 16 + sum(each.points for each in roll.modifiers)
    return {each.label: each.points for each in roll.modifiers}


@pytest.mark.parametrize(
    ("situation", "points"),
    [
        ("bad footing", -2),
        ("distracted", -2),
        ("badly distracted", -3),
        ("off hand", -4),
        ("two weapons", -4),
        ("grappled", -4),
        ("large shield", -2),
        ("into close combat", -2),
        ("foe located", -4),
        ("foe unseen", -6),
        ("used to blindness", -6),
        ("blind", -10),
    ],
)
def test_each_situation_is_a_modifier_of_its_own(campaign, situation, points):
    assert itemized(campaign, situation=situation) == {situation: points}


@pytest.mark.parametrize(
    ("declared", "modifiers"),
    [
        ({"deceptive": 3}, {"deceptive attack": -6}),
        ({"rapid_strike": True}, {"rapid strike": -6}),
        ({"modifier": 2, "darkness": 3}, {"modifier": 2, "darkness": -3}),
        ({"darkness": 5, "situation": "foe located"}, {"darkness": -5}),
        ({"darkness": 5, "situation": "foe unseen"}, {"foe unseen": -6}),
        ({"darkness": 10, "situation": "foe unseen"}, {"blind": -10}),
        ({"darkness": 10, "situation": "used to blindness"}, {"used to blindness": -6}),
        ({"situation": "wild swing"}, {"wild swing": -5, "no more than 9": -2}),
        ({"situation": "wild swing", "darkness": 8}, {"darkness": -8}),
        ({"situation": "two weapons, off hand"}, {"two weapons": -4, "off hand": -4}),
        ({"situation": "chink"}, {"chink in armor": -8}),
        ({"situation": "chink", "location": "arm"}, {"chink in armor": -10}),
        ({"location": "skull", "facing": "behind"}, {"skull, from behind": -5}),
        ({"location": "face", "facing": "behind"}, {"face, from behind": -7}),
    ],
)
def test_options_add_up_but_only_the_worst_visibility_counts(campaign, declared, modifiers):
    assert itemized(campaign, **declared) == modifiers


@pytest.mark.parametrize(
    ("sheet", "declared", "modifiers"),
    [
        ({"st": 7}, {}, {"too weak": -2}),
        ({"traits": "ambidexterity"}, {"situation": "off hand"}, {}),
        ({"traits": "weapon master"}, {"rapid_strike": True}, {"rapid strike": -3}),
        ({"traits": "trained by a master"}, {"rapid_strike": True}, {"rapid strike": -3}),
    ],
)
def test_the_sheet_is_counted_without_asking(campaign, sheet, declared, modifiers):
    campaign.update("Hale", **sheet)
    assert itemized(campaign, **declared) == modifiers


@pytest.mark.parametrize(
    ("condition", "modifiers"),
    [
        *(({"posture": each}, {each: -2}) for each in ("crouching", "kneeling", "sitting")),
        *(({"posture": each}, {each: -4}) for each in ("crawling", "lying")),
        ({"shock": 3}, {"shock": -3}),
        ({"fp": 3}, {"too weak": -1}),  # ST 10 is halved, and a knife takes 6
        ({"crippled": "right arm"}, {"off hand": -4}),
        ({"crippled": "left eye, right eye"}, {"blind": -10}),
    ],
)
def test_the_condition_is_counted_without_asking(campaign, condition, modifiers):
    campaign.override("Hale", "hard used", **condition)
    assert itemized(campaign, "knife") == modifiers


def test_each_location_has_its_penalty_and_a_shield_doubles_its_own_arms(campaign):
    penalties = {"skull": -7, "eye": -9, "face": -5, "neck": -5, "vitals": -3, "groin": -3, "leg": -2, "foot": -4}
    penalties |= {"right arm": -2, "left arm": -2, "right hand": -4, "left hand": -4}
    assert {place: itemized(campaign, location=place)[place] for place in penalties} == penalties
    campaign.update("Orc", db=1)
    shielded = [sum(itemized(campaign, location=place).values()) for place in ("left arm", "left hand", "right arm")]
    assert shielded == [-4, -8, -2]


@pytest.mark.parametrize(
    ("location", "attack", "struck"),
    [("neck", 11, ["neck"]), ("neck", 12, ["torso"]), ("neck", 13, []), ("vitals", 14, ["torso"]), ("arm", 15, [])],
)
def test_missing_by_1_near_the_torso_hits_the_torso(campaign, location, attack, struck):
    campaign.attack("Hale", "Orc", location=location, defense="none", rolled={"attack": attack, "damage": 1})
    assert list(sb.condition(campaign, "Orc").injuries) == struck


@pytest.mark.parametrize(
    ("dice", "declared", "place"),
    [
        (4, {"location": "random"}, "skull"),
        (5, {"location": "random"}, "face"),
        (5, {"location": "random", "facing": "behind"}, "skull"),
        (7, {"situation": "foe located"}, "right leg"),
        (11, {"situation": "wild swing"}, "groin"),
        (12, {"location": "random"}, "left arm"),
        ([15, 3], {"location": "random"}, "right hand"),
        ([16, 4], {"location": "random"}, "left foot"),
        (17, {"location": "random"}, "neck"),
    ],
)
def test_a_random_or_unsighted_blow_rolls_for_its_location(campaign, dice, declared, place):
    campaign.attack("Hale", "Orc", defense="none", rolled=HIT | {"location": dice}, **declared)
    assert list(sb.condition(campaign, "Orc").injuries) == [place]


@pytest.mark.parametrize(
    ("sheet", "weapon", "declared", "injury"),
    [
        ({}, "broadsword", {}, 6),  # 1d+1 cut
        ({}, "broadsword thrust", {}, 2),  # 1d-1 cr
        ({}, "broadsword", {"situation": "mighty blow"}, 9),
        ({}, "spear", {"cover_dr": 2}, 2),  # 1d imp
        ({"weapons": "saber: sw cut very fine skill 16"}, "saber", {}, 7),
        ({"st": 30}, "knife", {}, 10),  # As ST 18: 1d+2 imp
        ({"traits": "weapon master"}, "spear", {}, 10),
        ({"traits": "trained by a master"}, "spear", {}, 6),
        ({}, "punch", {}, 0),  # 1d-3 cr
        ({"skills": "karate 11"}, "kick", {}, 3),  # 1d-2 cr, and 2 a die
    ],
)
def test_damage_comes_of_st_the_mode_and_training(campaign, sheet, weapon, declared, injury):
    campaign.update("Hale", **{"st": 10, "dx": 10, "size": 1} | sheet)
    campaign.attack("Hale", "Orc", weapon, defense="none", rolled=HIT, **declared)
    orc, hale = sb.condition(campaign, "Orc"), sb.condition(campaign, "Hale")
    assert (orc.damage, hale.fatigue) == (injury, "situation" in declared)


@pytest.mark.parametrize(("check", "posture"), [(10, "standing"), (11, "lying")])
def test_a_kick_that_misses_takes_dx_to_stay_up(campaign, check, posture):
    entry = campaign.attack("Hale", "Orc", "kick", rolled={"attack": 9, "check": check})
    assert [roll.target for roll in entry.rolls] == [8, 10]
    assert sb.condition(campaign, "Hale").posture == posture


def test_a_weapon_that_is_not_on_the_sheet_is_used_at_dx_less_4_or_as_described(campaign):
    assert campaign.attack("Orc", "Hale", "shortsword", preview=True).rolls[0].target == 6
    campaign.do("attack orc hale 1d+1 cut skill 12 = attack 12, defense 15, damage 1")
    assert sb.condition(campaign, "Hale").damage == 3


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"distance": 2}, "reach 1, and Orc is 2 yards away"),
        ({"distance": 0}, "reach 1, and Orc is in close combat"),
        ({"weapon": "broadsword", "location": "eye"}, "Only impaling, piercing or tight-beam"),
        ({"weapon": "broadsword", "location": "vitals"}, "Only impaling, piercing or tight-beam"),
        ({"weapon": "broadsword", "situation": "chink"}, "chink"),
        ({"location": "eye", "facing": "behind"}, "from behind"),
        ({"location": "neck", "darkness": 10}, "random location"),
        ({"location": "tail"}, "skull"),
        ({"deceptive": 4}, "may not take skill below 10"),
        ({"location": "eye", "darkness": 5}, "below 3"),
        ({"shots": 2}, "for ranged attacks"),
        ({"situation": "braced"}, "for ranged attacks"),
        ({"situation": "bad foting"}, "bad footing"),
        ({"weapon": "speer"}, "spear"),
        ({"damage": "2d slash"}, "slash"),
        ({"rolled": {"attack": 19}}, "from 3 to 18"),
    ],
)
def test_an_unlawful_attack_is_refused_by_its_rule(campaign, refused, declared, message):
    with refused(message):
        campaign.attack("Hale", "Orc", **declared)


@pytest.mark.parametrize(
    ("condition", "weapon", "message"),
    [
        ({"posture": "crawling"}, "spear", "only reach C"),
        ({"crippled": "right arm, left hand"}, "spear", "no sound arm"),
        ({"crippled": "right arm, left hand"}, "punch", "no sound arm"),
        ({"stunned": True}, "spear", "stunned"),
        ({"knocked_out": True}, "punch", "unconscious"),
    ],
)
def test_whoever_is_unable_attacks_only_if_the_gm_forces_it(campaign, refused, condition, weapon, message):
    campaign.override("Hale", "hard used", **condition)
    with refused(message):
        campaign.attack("Hale", "Orc", weapon)
    assert campaign.attack("Hale", "Orc", weapon, force=True).rolls[0].purpose == "attack"


def test_no_one_attacks_themselves(campaign, refused):
    with refused("cannot attack themselves"):
        campaign.attack("Hale", "Hale")
