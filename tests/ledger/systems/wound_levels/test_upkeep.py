import pytest


@pytest.fixture
def survive(campaign):
    """Pass some rounds in which every death roll is the best there is."""
    return lambda count: [campaign.next_round(rolled={"death": 12}) for _ in range(count)]


@pytest.fixture
def fallen(campaign, strike):
    campaign.add("Mira")
    strike(31)


@pytest.mark.parametrize("wild_die", [False, True])
@pytest.mark.parametrize(
    ("in_round", "faces", "dead"),
    [(2, "1 1", False), (3, "1 1", True), (7, "1 6", False), (8, "1 6", True), (12, "6 6", False), (13, "6 6", True)],
)
def test_death_comes_when_two_plain_dice_fall_short_of_the_rounds(
    campaign, fallen, survive, mira, wild_die, in_round, faces, dead
):
    campaign.set_rule(wild_die=wild_die)
    survive(in_round - 1)
    campaign.next_round(rolled={"death": faces})
    assert (mira().dead, mira().status) == (dead, "dead" if dead else "mortally wounded")


def test_death_rolls_begin_past_capacity_even_for_someone_still_standing(campaign, strike, mira):
    campaign.add("Mira", stamina="9D", wounds=2)
    assert not campaign.next_round().rolls
    strike(11)
    assert mira().conscious
    assert [(roll.purpose, roll.target) for roll in campaign.next_round().rolls] == [("death", 1)]


def test_a_further_wound_does_not_restart_the_count(campaign, fallen, strike, survive, mira):
    survive(2)
    strike(11)
    campaign.next_round(rolled={"death": 2})
    assert mira().dead


def test_a_second_fall_is_counted_afresh(campaign, fallen, strike, survive):
    survive(6)
    campaign.treat("Mira")
    strike(11)
    assert [roll.target for roll in campaign.next_round().rolls] == [1]


def test_the_stabilized_roll_no_more_until_they_are_wounded_again(campaign, fallen, strike, mira):
    campaign.treat("Mira", aid="stabilize")
    strike(6)
    strike(11, "stun")
    assert not campaign.wait("1 hour").rolls
    strike(11)
    assert (mira().dying, mira().stabilized) == (True, False)


def test_an_old_stabilization_does_not_cover_a_second_fall(campaign, fallen, strike, mira):
    campaign.treat("Mira", aid="stabilize")
    campaign.heal("Mira", 3)
    strike(31)
    assert mira().dying


def test_a_wait_is_refused_while_a_player_character_is_dying(campaign, fallen, refused, mira):
    with refused("Mira is dying"):
        campaign.wait("2 minutes")
    campaign.wait("65 seconds", through=True)
    assert mira().dead


@pytest.mark.parametrize(
    "attempt",
    [
        lambda c: c.heal("Mira", 3),
        lambda c: c.treat("Mira"),
        lambda c: c.treat("Mira", aid="revive"),
        lambda c: c.care("Mira", tank="A"),
    ],
    ids=["heal", "medpack", "revive", "tank"],
)
def test_only_an_override_brings_back_the_dead(campaign, fallen, refused, mira, attempt):
    campaign.wait("2 minutes", through=True)
    with refused("dead"):
        attempt(campaign)
    assert not campaign.wait("10 weeks").rolls
    assert (mira().status, mira().conscious) == ("dead", False)
    campaign.override("Mira", "a miracle", dead=False, wounds=1)
    assert mira().status == "lightly wounded"
