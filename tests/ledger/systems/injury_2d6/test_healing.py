import pytest

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@pytest.fixture(autouse=True)
def party(campaign):
    campaign.add("Mira")
    campaign.add("Doc")


@pytest.mark.parametrize("harm", ["lethal", "stun"])
def test_outside_a_fight_a_shock_passes_in_one_die_of_minutes(strike, changes_after, harm):
    strike(1, harm, recovery="4")
    assert changes_after(4 * MINUTE).status == "unharmed"


def test_shocks_outlast_the_fight_and_one_rest_clears_them_all_but_no_wound(campaign, strike, mira, changes_after):
    campaign.start_fight()
    for blow in ((1, "stun"), (1, "lethal"), (1, "lethal"), (3, "lethal")):
        assert len(strike(*blow).rolls) == 1
    for _ in range(61):
        campaign.next_round()
    assert mira().penalty == 6
    campaign.end_fight(rolled={"recovery": "2"})
    rested = changes_after(2 * MINUTE)
    assert (rested.stunned, rested.rattled, rested.wounds) == (False, 0, 1)


def test_a_wait_that_ends_the_fight_begins_the_rest(campaign, strike, mira):
    campaign.start_fight()
    strike(1, "stun")
    campaign.wait("1 minute", rolled={"recovery": "1"})
    assert mira().status == "unharmed"


def test_whoever_leaves_a_fight_begins_to_rest(campaign, strike, mira):
    campaign.start_fight()
    strike(1)
    campaign.leave_fight("Mira", rolled={"recovery": "1"})
    for _ in range(10):
        campaign.next_round()
    assert mira().status == "unharmed"


@pytest.mark.parametrize("harm", ["lethal", "stun"])
def test_a_new_shock_starts_the_rest_over(campaign, strike, changes_after, harm):
    strike(1, recovery="2")
    campaign.wait("1 minute")
    strike(1, harm, recovery="3")
    assert changes_after(3 * MINUTE).status == "unharmed"


def test_a_soaked_hit_is_no_shock(campaign, strike, changes_after):
    strike(1, recovery="2")
    campaign.wait("1 minute")
    strike(0, recovery="6")
    assert changes_after(MINUTE).status == "unharmed"


def test_a_fight_breaks_the_rest(campaign, strike, changes_after):
    strike(1, recovery="1")
    campaign.wait("54 seconds")
    campaign.start_fight()
    campaign.next_round()
    campaign.end_fight(rolled={"recovery": "3"})
    assert changes_after(3 * MINUTE).status == "unharmed"


def test_someone_who_will_not_rest_stays_shaken(campaign, strike, changes_after):
    strike(1, "stun", recovery="1")
    campaign.care("Mira", resting=False)
    campaign.wait("1 day")
    campaign.care("Mira", rolled={"recovery": "5"})
    assert changes_after(5 * MINUTE).status == "unharmed"


def test_the_knocked_out_wake_stunned_and_then_need_their_rest(strike, changes_after):
    strike(6, "stun", wake="3")
    woken = changes_after(3 * MINUTE, recovery="2")
    assert (woken.status, woken.penalty, woken.conscious) == ("stunned", 2, True)
    assert changes_after(2 * MINUTE).status == "unharmed"


def test_a_knockout_runs_out_in_the_middle_of_a_fight(campaign, strike, mira):
    campaign.start_fight()
    strike(6, "stun", wake="1")
    for _ in range(10):
        assert mira().status == "knocked out"
        campaign.next_round()
    assert mira().status == "stunned"


@pytest.mark.parametrize(
    ("settings", "carer", "hours"),
    [
        ({}, None, 7 * 24),
        ({}, "Doc", 84),
        ({"week_days": 5}, None, 5 * 24),
        ({"week_days": 5}, "Doc", 60),
        ({"wound_rest": "2 days"}, None, 48),
        ({"wound_rest": "2 days"}, "Doc", 24),
    ],
)
def test_a_week_heals_a_wound_and_a_carer_halves_it(campaign, strike, changes_after, settings, carer, hours):
    if settings:
        campaign.set_rule(**settings)
    strike(3)
    strike(3)
    campaign.care("Mira", by=carer)
    assert [changes_after(hours * HOUR).wounds for _ in range(2)] == [1, 0]


def test_rest_adds_up_across_travel_care_and_a_new_wound(campaign, strike, changes_after):
    strike(3)
    campaign.wait("2 days")
    campaign.care("Mira", resting=False)
    campaign.wait("30 days")
    campaign.care("Mira", by="Doc")
    campaign.wait("2 days")
    campaign.care("Mira")
    strike(3)
    assert changes_after(DAY).wounds == 1


@pytest.mark.parametrize(("fighter", "seconds_rested"), [("Mira", 0), ("Doc", 12)])
def test_a_fight_suspends_care_and_the_fighters_own_rest(campaign, strike, changes_after, fighter, seconds_rested):
    strike(3)
    campaign.care("Mira", by="Doc")
    campaign.start_fight(fighter)
    campaign.next_round()
    campaign.next_round()
    campaign.end_fight()
    assert changes_after((7 * DAY - seconds_rested) // 2).wounds == 0


def test_a_dead_carer_speeds_nothing(campaign, strike, mira):
    strike(3)
    campaign.care("Mira", by="Doc")
    campaign.wait("1 day")
    campaign.override("Doc", "poison", dead=True)
    campaign.wait("until healed")
    assert (mira().wounds, campaign.now.seconds) == (0, 6 * DAY)


@pytest.mark.parametrize("healed", [False, True])
def test_rest_is_not_banked_against_a_wound_to_come(campaign, strike, changes_after, healed):
    if healed:
        strike(3)
    campaign.wait("6 days")
    if healed:
        campaign.heal("Mira", 1)
    strike(3)
    assert changes_after(7 * DAY).wounds == 0


def test_until_healed_ends_with_the_last_wound(campaign, strike, mira):
    strike(3)
    strike(3)
    campaign.wait("until healed")
    assert (mira().status, campaign.now.seconds) == ("unharmed", 14 * DAY)
