"""Mistakes that users have reported in other tools for these rules."""

import pytest

import scarbook as sb


def targets(entry, purpose):
    return [roll.target for roll in entry.rolls if roll.purpose == purpose]


@pytest.mark.parametrize(("injury", "crippled"), [(5, ()), (6, ("arm",))])
def test_at_ten_hp_six_injury_cripples_an_arm_and_five_does_not(campaign, injury, crippled):
    campaign.add("Mira")
    campaign.hit("Mira", injury, location="arm")
    assert sb.condition(campaign, "Mira").crippled == crippled


def test_at_eleven_hp_an_arm_takes_no_more_than_six(campaign):
    campaign.add("Mira", max_hp=11)
    campaign.hit("Mira", 10, location="arm")
    assert sb.condition(campaign, "Mira").hp == 5


@pytest.mark.parametrize(("damage", "target"), [(1, 10), (2, 5)])
def test_the_vitals_penalty_is_only_for_a_major_wound(campaign, damage, target):
    campaign.add("Mira")
    assert targets(campaign.hit("Mira", damage, "imp", "vitals"), "knockdown") == [target]


@pytest.mark.parametrize(("hp", "status"), [(4, "hurt"), (3, "reeling")])
def test_four_of_twelve_hp_is_not_yet_reeling(campaign, hp, status):
    campaign.add("Mira", max_hp=12, hp=hp)
    assert sb.condition(campaign, "Mira").status == status


def test_reeling_turns_move_five_and_dodge_eight_into_three_and_four(campaign):
    campaign.add("Mira", hp=3)
    mira = sb.condition(campaign, "Mira")
    assert (mira.reeling, mira.move, mira.dodge) == (True, 3, 4)


def test_shock_expires_after_the_victims_next_turn(campaign):
    campaign.add("Tor", dx=14)
    campaign.add("Mira")
    campaign.start_fight()
    campaign.hit("Mira", 3)
    campaign.next_turn()
    assert targets(campaign.roll("Mira", "DX"), "check") == [7]
    campaign.next_turn()
    assert sb.condition(campaign, "Mira").shock == 0
    campaign.next_turn()
    assert targets(campaign.roll("Mira", "DX"), "check") == [10]


@pytest.mark.parametrize(("damage", "lost"), [("6d(2)", 21 - 5), ("6dx2 cr", 42 - 10), ("6d×2(2) cr", 42 - 5)])
def test_brackets_divide_dr_and_an_x_multiplies_six_dice(campaign, damage, lost):
    campaign.add("Giant", st=100, dr=10)
    campaign.hit("Giant", damage, rolled={"damage": "1 2 3 4 5 6"})
    assert sb.condition(campaign, "Giant").damage == lost


def test_a_death_roll_never_takes_the_consciousness_rolls_penalty(campaign):
    campaign.add("Tor", dx=14)
    campaign.add("Mira", ht=12, hp=-28)
    campaign.start_fight()
    assert targets(campaign.hit("Mira", 2, rolled={"death": 12}), "death") == [12]
    assert targets(campaign.next_turn(), "consciousness") == [9]


def test_a_hit_to_the_eye_calls_for_one_knockdown_roll(campaign):
    campaign.add("Mira")
    assert targets(campaign.hit("Mira", 2, "imp", "eye", rolled={"knockdown": 4}), "knockdown") == [0]
