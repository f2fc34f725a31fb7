import pytest

import scarbook as sb


@pytest.mark.parametrize("code", ["3D+2", "3d+2", "3D6+2", "3 D + 2"])
def test_a_code_on_a_sheet_may_be_spelled_several_ways(campaign, code):
    campaign.add("Mira", skills={"blaster": code})
    pool = campaign.roll("Mira", "blaster").rolls[0].pool
    assert (pool.dice, pool.bonus, pool.wild) == (3, 2, True)


@pytest.mark.parametrize("code", ["3D+2", "3d+2", "3 D + 2"])
def test_a_code_can_be_rolled_on_its_own(campaign, code):
    assert campaign.roll(None, code, rolled={"check": "2 3 6 4"}).rolls[0].total == 17


@pytest.mark.parametrize(("code", "dice", "pips"), [("2D+2", 2, 2), ("2D+3", 3, 0), ("2D+4", 3, 1), ("1D+8", 3, 2)])
def test_pips_on_a_sheet_are_traded_for_dice(campaign, code, dice, pips):
    campaign.add("Mira", dodge=code)
    pool = campaign.roll("Mira", "dodge").rolls[0].pool
    assert (pool.dice, pool.bonus) == (dice, pips)


def test_pips_added_to_a_roll_stay_pips(campaign):
    campaign.add("Mira", dodge="4D+2")
    roll = campaign.roll("Mira", "dodge", modifier=2, rolled={"check": "2 2 2 2"}).rolls[0]
    assert (roll.pool.dice, roll.pool.bonus, roll.total) == (4, 4, 12)


def test_pips_taken_from_a_roll_do_not_break_up_a_die(campaign):
    campaign.add("Mira", dodge="3D")
    roll = campaign.roll("Mira", "dodge", modifier=-4, rolled={"check": "5 5 5"}).rolls[0]
    assert (roll.pool.dice, roll.total) == (3, 11)


@pytest.mark.parametrize(("code", "average"), [("1D", 3), ("2D+1", 7), ("3D+2", 11), ("10D", 30)])
def test_an_average_counts_each_die_as_three(campaign, code, average):
    campaign.add("Mira", dodge=code)
    assert campaign.roll("Mira", "dodge", average=True).rolls[0].total == average


@pytest.mark.parametrize("code", ["strong", "", "D", "3D+", "-2D", "2.5D", "3d8", "3D+2+", "1001D", 3.5, True])
def test_a_sheet_refuses_what_is_not_a_code(campaign, refused, code):
    with refused("stamina"):
        campaign.add("Mira", stamina=code)


@pytest.mark.parametrize("code", ["3X", "3D+", "-2D", "2.5D", "1001D", "1001d6", "1d0"])
def test_a_roll_refuses_what_is_not_dice(campaign, refused, code):
    with refused("dice|sides"):
        campaign.roll(None, code)


def test_one_bad_code_spoils_a_whole_update(campaign, refused):
    campaign.add("Mira")
    with refused("fast"):
        campaign.update("Mira", stamina="5D", skills={"running": "fast"})
    assert sb.condition(campaign, "Mira").max_bp == 16
