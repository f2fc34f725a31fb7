import pytest

import scarbook as sb

DEFENSES = ("dodge", "parry", "block")
MISS = {"attack": 16}
PARRIED = {"attack": 9, "defense": 5}


@pytest.fixture(autouse=True)
def fight(campaign):
    """It is Hale's turn. The Orc has Dodge 9, Parry 10 and Block 9, each with DB 1."""
    campaign.add("Hale", speed=7, st=13, weapons="broadsword, pistol, rifle", skills="broadsword 14, guns 12")
    campaign.add("Orc", speed=5, max_hp=40, st=30, db=1, weapons="shortsword", skills="shortsword 12, shield 11")
    campaign.add("Rat", speed=4)
    campaign.start_fight()


def skill(campaign, target="Orc", weapon=None, **declared):
    return campaign.attack("Hale", target, weapon, rolled=MISS, preview=True, **declared).rolls[0].target


def spend_turns(campaign, turns, *maneuver, **details):
    for _ in range(turns):
        campaign.maneuver("Hale", *maneuver, **details)
        campaign.next_round()


@pytest.mark.parametrize(
    ("maneuver", "weapon", "target"),
    [
        ("attack", "broadsword", 14),
        ("All-Out Attack (Determined)", "broadsword", 18),
        ("determined", "pistol", 13),
        ("strong", "broadsword", 14),
        ("move and attack", "broadsword", 9),  # 10, but no more than 9
        ("move and attack", "pistol", 10),
        ("move and attack", "rifle", 8),  # Bulk -4
    ],
)
def test_a_maneuver_changes_the_roll_to_hit(campaign, maneuver, weapon, target):
    assert skill(campaign, weapon=weapon, maneuver=maneuver) == target


def test_move_and_attack_is_capped_after_every_other_modifier(campaign):
    assert skill(campaign, maneuver="move and attack", location="leg") == 14 - 4 - 2


@pytest.mark.parametrize(("st", "dice", "basic"), [(13, 7, 7 - 1 + 1 + 2), (18, 7, 7 + 1 + 3)])
def test_a_strong_attack_adds_2_or_1_for_each_die(campaign, st, dice, basic):
    campaign.update("Hale", st=st)  # It swings 2d-1, or 3d
    campaign.attack("Hale", "Orc", maneuver="strong", defense="none", rolled={"attack": 9, "damage": dice})
    assert sb.condition(campaign, "Orc").damage == basic * 3 // 2


@pytest.mark.parametrize(
    ("declared", "traits", "blows"),
    [
        ({}, "fit", 1),
        ({"maneuver": "double"}, "fit", 2),
        ({"rapid_strike": True}, "fit", 2),
        ({"situation": "two weapons"}, "fit", 2),
        ({}, "extra attack", 2),
    ],
)
def test_a_turn_holds_only_so_many_blows(campaign, refused, declared, traits, blows):
    campaign.update("Hale", traits=traits)
    for _ in range(blows):
        campaign.attack("Hale", "Orc", rolled={"attack": 15}, **declared)
    with refused(r"allows \d attacks? in a turn"):
        campaign.attack("Hale", "Orc", **declared)


@pytest.mark.parametrize("maneuver", ["do nothing", "move", "aim", "ready", "concentrate", "all-out defense"])
def test_a_maneuver_that_is_no_attack_forbids_one(campaign, refused, maneuver):
    campaign.maneuver("Hale", maneuver)
    with refused("allows no attack"):
        campaign.attack("Hale", "Orc")


@pytest.mark.parametrize("maneuver", ["strong", "double"])
def test_only_a_determined_all_out_attack_can_be_ranged(campaign, refused, maneuver):
    with refused("is for melee"):
        campaign.attack("Hale", "Orc", "pistol", maneuver=maneuver)


def test_a_maneuver_can_be_changed_until_something_comes_of_it(campaign, refused):
    campaign.maneuver("Hale", "all-out defense")
    campaign.attack("Hale", "Orc", maneuver="determined", rolled={"attack": 17})
    with refused("has made this turn’s All-Out Attack"):
        campaign.maneuver("Hale", "all-out defense")


@pytest.mark.parametrize(
    ("maneuver", "details"),
    [
        ("aim", {"weapon": "pistol"}),
        ("evaluate", {"target": "Orc"}),
        ("feint", {"target": "Orc"}),
        ("ready", {"weapon": "pistol"}),
        ("change posture", {"posture": "sitting"}),
    ],
)
def test_no_one_keeps_what_a_maneuver_gave_and_attacks_in_the_same_turn(campaign, refused, maneuver, details):
    campaign.maneuver("Hale", maneuver, **details)
    with refused("has made this turn’s"):
        campaign.attack("Hale", "Orc", maneuver="determined")


@pytest.mark.parametrize("maneuver", ["determined", "strong", "double"])
def test_an_all_out_attack_leaves_no_defense_until_ones_next_turn(campaign, refused, maneuver):
    campaign.maneuver("Orc", maneuver)
    with refused("allows no defense"):
        campaign.attack("Hale", "Orc", defense="dodge")
    entry = campaign.attack("Hale", "Orc", rolled={"attack": 9, "damage": 2})
    assert [roll.purpose for roll in entry.rolls] == ["attack", "damage"]
    campaign.next_turn()
    assert campaign.attack("Rat", "Orc", rolled=PARRIED).rolls[1].purpose == "defense"


@pytest.mark.parametrize(
    ("chosen", "scores"),
    [("dodge", [11, 10, 9]), ("parry", [9, 12, 9]), ("block", [9, 10, 11]), ("double", [9, 10, 9])],
)
def test_all_out_defense_adds_2_to_the_chosen_defense_only(campaign, chosen, scores):
    campaign.maneuver("Orc", f"all-out defense {chosen}")
    tries = (campaign.attack("Hale", "Orc", defense=each, rolled=PARRIED, preview=True) for each in DEFENSES)
    assert [entry.rolls[1].target for entry in tries] == scores


def test_a_double_defense_tries_a_different_one_if_the_first_fails(campaign):
    campaign.maneuver("Orc", "all-out defense double")
    entry = campaign.attack("Hale", "Orc", rolled={"attack": 9, "defense": [11, 9]})
    assert [(roll.target, roll.success) for roll in entry.rolls[1:]] == [(10, False), (9, True)]


@pytest.mark.parametrize(("turns", "bonus"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_evaluate_adds_1_a_turn_in_melee_against_that_foe(campaign, turns, bonus):
    spend_turns(campaign, turns, "evaluate", "Orc")
    assert (skill(campaign), skill(campaign, "Rat"), skill(campaign, weapon="pistol")) == (14 + bonus, 14, 12)


def test_evaluate_starts_afresh_with_a_new_foe_and_is_lost_if_it_is_not_used(campaign):
    spend_turns(campaign, 2, "evaluate", "Rat")
    spend_turns(campaign, 1, "evaluate", "Orc")
    assert skill(campaign) == 15
    campaign.next_round()
    assert skill(campaign) == 14


@pytest.mark.parametrize(("feinter", "foe", "penalty"), [(15, 16, 0), (10, 13, 4), (10, 11, 3), (10, 8, 0), (10, 6, 0)])
def test_a_feint_takes_what_it_is_won_by_off_the_next_defense(campaign, feinter, foe, penalty):
    campaign.maneuver("Hale", "feint", "Orc", rolled={"feint": {"Hale": feinter, "Orc": foe}})  # 14 against 12
    campaign.next_round()
    assert campaign.attack("Hale", "Orc", rolled=PARRIED).rolls[1].target == 10 - penalty


def test_a_feint_takes_evaluate_and_serves_only_the_feinter_on_their_next_turn(campaign):
    spend_turns(campaign, 1, "evaluate", "Orc")
    entry = campaign.maneuver("Hale", "feint", "Orc", rolled={"feint": [10, 13]})
    assert [roll.target for roll in entry.rolls] == [15, 12]
    assert campaign.attack("Rat", "Orc", rolled=PARRIED, preview=True).rolls[1].target == 10
    campaign.next_round()
    campaign.next_round()
    assert campaign.attack("Hale", "Orc", rolled=PARRIED).rolls[1].target == 10


def test_an_all_out_feint_is_rolled_first_and_followed_at_once_by_its_attack(campaign, refused):
    with refused("begins with the feint"):
        campaign.attack("Hale", "Orc", maneuver="all-out attack feint")
    campaign.maneuver("Hale", "all-out attack feint", "Orc", rolled={"feint": [11, 13]})
    assert campaign.attack("Hale", "Orc", rolled=PARRIED).rolls[1].target == 10 - 3


@pytest.mark.parametrize(
    ("maneuver", "details", "message"),
    [
        ("evaluate", {}, "Name the target"),
        ("feint", {"target": "Hale"}, "their own foe"),
        ("feint", {"target": "Orc", "weapon": "pistol"}, "needs a melee weapon"),
        ("feint", {"target": "Orc", "modifier": -12}, "below 3"),
        ("aim", {"weapon": "broadsword"}, "cannot be aimed"),
        ("change posture", {}, "Say which posture"),
        ("move", {"posture": "sitting"}, "takes a whole turn"),
        ("evalute", {}, "evaluate"),
    ],
)
def test_a_maneuver_that_makes_no_sense_is_refused(campaign, refused, maneuver, details, message):
    with refused(message):
        campaign.maneuver("Hale", maneuver, **details)


@pytest.mark.parametrize(("maneuver", "weapon"), [("feint", "broadsword"), ("aim", "pistol")])
def test_a_weapon_on_the_ground_can_neither_feint_nor_aim(campaign, refused, maneuver, weapon):
    campaign.attack("Hale", "Orc", weapon, rolled={"attack": 18, "critical": 10})
    campaign.next_round()
    with refused(f"{weapon} is dropped"):
        campaign.maneuver("Hale", maneuver, "Orc", weapon=weapon)


def test_getting_up_from_lying_takes_two_turns(campaign, refused):
    spend_turns(campaign, 1, "do nothing", posture="lying")
    with refused("two turns"):
        campaign.maneuver("Hale", "change posture", posture="standing")
    campaign.maneuver("Hale", "change posture", posture="kneeling")
    with refused("has made this turn’s Change Posture"):
        campaign.maneuver("Hale", "change posture", posture="standing")
    campaign.next_round()
    campaign.maneuver("Hale", "attack", posture="standing")  # In place of the step
    assert skill(campaign) == 14


@pytest.mark.parametrize(
    ("posture", "move"),
    [("standing", 7), ("crouching", 4), ("kneeling", 2), ("crawling", 2), ("sitting", 0), ("lying", 1)],
)
def test_posture_slows_movement(campaign, posture, move):
    campaign.maneuver("Hale", "change posture", posture=posture)
    assert sb.condition(campaign, "Hale").move == move


def test_a_wait_allows_one_attack_in_the_turn_of_another(campaign, refused):
    campaign.maneuver("Hale", "wait")
    campaign.next_turn()
    campaign.attack("Hale", "Orc", rolled=MISS)
    with refused("Wait allows 1 attack"):
        campaign.attack("Hale", "Orc")


@pytest.mark.parametrize(("will", "maneuver"), [(7, "concentrate"), (8, "do nothing")])
@pytest.mark.parametrize("defense", ["dodge", "none"])
def test_concentrating_through_a_defense_or_an_injury_takes_will_less_3(campaign, defense, will, maneuver):
    campaign.maneuver("Orc", "concentrate")
    campaign.attack("Hale", "Orc", defense=defense, rolled=PARRIED | {"damage": 2, "will": will})
    assert sb.condition(campaign, "Orc").maneuver == maneuver
