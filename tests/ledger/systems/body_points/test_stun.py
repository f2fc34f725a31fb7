import pytest


def test_a_stunned_character_sleeps_until_stun_and_damage_part(campaign, mira):
    campaign.add("Mira", stamina="2D")
    campaign.hit("Mira", 10)
    campaign.hit("Mira", 12, harm="stun")
    assert not mira().conscious
    campaign.wait("3 minutes")
    assert (mira().stun, mira().conscious) == (6, False)
    campaign.wait("1 minute")
    assert (mira().stun, mira().conscious) == (4, True)


@pytest.mark.parametrize(("stamina", "left"), [("2D", 8), ("2D+2", 8), ("2D+3", 7), ("3D+1", 7), ("11D", 0)])
def test_a_minute_sheds_one_stun_for_each_whole_die(campaign, mira, stamina, left):
    campaign.add("Mira", stamina=stamina, stun=10)
    campaign.wait("59 seconds")
    assert mira().stun == 10
    campaign.wait("1 second")
    assert mira().stun == left


def test_wounds_do_not_slow_catching_ones_breath(campaign, mira):
    campaign.add("Mira", lethal=12, stun=3)
    campaign.wait("1 minute")
    assert mira().stun == 1


def test_odd_seconds_carry_over_to_the_next_wait(campaign, mira):
    campaign.add("Mira", stun=10)
    campaign.wait("90 seconds")
    campaign.wait("30 seconds")
    assert mira().stun == 6


@pytest.mark.parametrize(("harm", "left"), [("stun", 11), ("lethal", 8)])
def test_only_fresh_stun_restarts_the_minute(campaign, mira, harm, left):
    campaign.add("Mira", stun=10)
    campaign.wait("50 seconds")
    campaign.hit("Mira", 1, harm=harm)
    campaign.wait("59 seconds")
    assert mira().stun == left


def test_a_mountain_of_stun_is_only_a_long_sleep(campaign, mira):
    campaign.add("Mira")
    campaign.hit("Mira", 500, harm="stun")
    assert (mira().stun, mira().damage, mira().dying, mira().healing) == (500, 0, False, None)
    campaign.wait("until healed")
    assert (mira().stun, campaign.now.seconds) == (0, 250 * 60)


@pytest.mark.parametrize(("fighter", "stun", "left"), [("Mira", 10, 10), ("Mira", 17, 15), ("Thug", 10, 8)])
def test_during_a_fight_only_the_unconscious_and_bystanders_rest(campaign, mira, fighter, stun, left):
    campaign.add("Mira")
    campaign.add("Thug")
    campaign.start_fight(fighter)
    campaign.hit("Mira", stun, harm="stun")
    for _ in range(18):
        campaign.next_round()
    assert mira().stun == left


def test_a_fight_pauses_the_minute_of_rest(campaign, mira):
    campaign.add("Mira", stun=10)
    campaign.wait("40 seconds")
    campaign.start_fight()
    for _ in range(6):
        campaign.next_round()
    campaign.wait("19 seconds")
    assert mira().stun == 10
    campaign.wait("1 second")
    assert mira().stun == 8


def test_someone_who_will_not_rest_recovers_only_until_they_wake(campaign, mira):
    campaign.add("Mira", stun=20)
    campaign.care("Mira", resting=False)
    campaign.wait("1 hour")
    assert (mira().stun, mira().conscious) == (14, True)
    campaign.care("Mira")
    campaign.wait("1 minute")
    assert mira().stun == 12


def test_a_hero_at_zero_wakes_when_the_last_stun_is_gone(campaign, mira):
    campaign.add("Mira", lethal=16, stun=3)
    campaign.wait("1 minute")
    assert not mira().conscious
    campaign.wait("1 minute")
    assert (mira().conscious, mira().penalty) == (True, 3)
