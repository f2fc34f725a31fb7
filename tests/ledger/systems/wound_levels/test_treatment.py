import pytest

import scarbook as sb


@pytest.fixture(autouse=True)
def doc(campaign):
    campaign.add("Doc", first_aid="5D", medpacks=1)


@pytest.mark.parametrize(("wounds", "needed", "left"), [(1, 10, 0), (2, 10, 1), (3, 15, 2), (4, 20, 3), (9, 20, 3)])
def test_a_medpack_heals_one_wound_or_lifts_the_mortal_to_capacity(campaign, mira, wounds, needed, left):
    campaign.add("Mira", strength="3D", wounds=wounds)
    campaign.treat("Mira", by="Doc", rolled={"first_aid": needed - 1})
    assert mira().wounds == wounds
    campaign.treat("Mira", by="Doc", rolled={"first_aid": needed})
    assert (mira().wounds, mira().dying) == (left, False)


def test_a_medpack_works_once_in_24_hours_for_each_patient(campaign, refused, mira):
    campaign.add("Mira", strength="4D", wounds=3)
    campaign.add("Tor", wounds=1)
    campaign.wait("20 hours")
    campaign.treat("Mira", by="Doc", rolled={"first_aid": 30})
    campaign.treat("Tor", by="Doc", rolled={"first_aid": 30})
    campaign.wait("23h 59m 59s")
    with refused("medpack"):
        campaign.treat("Mira")
    campaign.wait("1 second")
    campaign.treat("Mira", by="Doc", rolled={"first_aid": 30})
    assert (mira().wounds, sb.condition(campaign, "Tor").wounds) == (1, 0)


def test_a_new_wound_does_not_earn_a_new_medpack_but_may_be_stabilized(campaign, strike, refused, mira):
    campaign.add("Mira", wounds=1)
    campaign.treat("Mira")
    strike(31)
    with refused("medpack"):
        campaign.treat("Mira")
    campaign.treat("Mira", aid="stabilize")
    assert mira().stabilized


def test_a_medpack_leaves_stun_alone(campaign, mira):
    campaign.add("Mira", wounds=1, stun=2)
    assert not campaign.treat("Mira").rolls
    assert (mira().wounds, mira().stun) == (0, 2)


def test_whoever_treats_rolls_at_their_own_penalty(campaign):
    campaign.add("Mira", technical="3D", wounds=1)
    assert campaign.treat("Mira", by="Doc", preview=True).rolls[0].pool.dice == 5
    assert campaign.treat("Mira", by="Mira", preview=True).rolls[0].pool.dice == 2


def test_stabilizing_is_difficult_heals_nothing_and_uses_up_no_medpack(campaign, mira):
    campaign.add("Mira", wounds=4)
    campaign.treat("Mira", by="Doc", aid="stabilize", rolled={"first_aid": 19})
    assert mira().dying
    campaign.treat("Mira", by="Doc", aid="stabilize", rolled={"first_aid": 20})
    assert (mira().dying, mira().stabilized, mira().wounds) == (False, True, 4)
    campaign.treat("Mira")
    assert mira().wounds == 2


@pytest.mark.parametrize(("amount", "left"), [(1, 4), (3, 2), (5, 0), (50, 0)])
def test_the_gm_heals_wound_by_wound_and_never_past_health(campaign, mira, amount, left):
    campaign.add("Mira", wounds=5)
    campaign.heal("Mira", amount)
    assert (mira().wounds, mira().dying) == (left, left > 2)


@pytest.mark.parametrize(
    ("aid", "message"),
    [("medpack", "no wound"), ("stabilize", "not dying"), ("revive", "awake"), ("hug", "medpack.*stabilize.*revive")],
)
def test_aid_that_could_do_nothing_is_refused(refused, campaign, aid, message):
    with refused(message):
        campaign.treat("Doc", aid=aid)


def test_a_medpack_late_in_a_long_rest_heals_one_wound_and_no_more(campaign, mira):
    campaign.add("Mira", strength="3D", wounds=3)
    campaign.wait("13 days")
    campaign.treat("Mira", rolled={"healing": 7})
    assert mira().wounds == 2
