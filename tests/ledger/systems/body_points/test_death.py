import pytest


@pytest.fixture
def survive(campaign):
    """Pass some rounds in which every death roll is the best there is."""

    def rounds(count):
        for _ in range(count):
            campaign.next_round(rolled={"death": 12})

    return rounds


@pytest.fixture
def fallen(campaign):
    """Mira, far below her floor of -6."""
    campaign.add("Mira")
    campaign.hit("Mira", 40)


def test_no_death_roll_is_made_at_the_floor_itself(campaign):
    campaign.add("Mira", lethal=22)
    assert not campaign.next_round().rolls
    campaign.hit("Mira", 1)
    assert [roll.purpose for roll in campaign.next_round().rolls] == ["death"]


@pytest.mark.parametrize(
    ("in_round", "faces", "dead"),
    [
        (1, "1 1", False),
        (2, "1 1", False),
        (3, "1 1", True),
        (3, "2 1", False),
        (7, "1 6", False),
        (8, "1 6", True),
        (12, "6 6", False),
        (13, "6 6", True),
    ],
)
def test_death_comes_when_two_plain_dice_fall_short_of_the_rounds(
    campaign, fallen, survive, mira, in_round, faces, dead
):
    survive(in_round - 1)
    campaign.next_round(rolled={"death": faces})
    assert (mira().dead, mira().status) == (dead, "dead" if dead else "mortally wounded")


def test_the_death_roll_waits_for_the_last_turn_of_the_round(campaign):
    for name in ("Mira", "Tor", "Vex"):
        campaign.add(name)
    campaign.start_fight(rolled={"initiative": {"Tor": 9, "Vex": 8, "Mira": 7}})
    campaign.hit("Mira", 40)
    assert not campaign.next_turn().rolls
    assert [(roll.purpose, roll.who) for roll in campaign.next_turn().rolls] == [("death", "Mira")]


def test_rounds_are_counted_from_the_fall_and_not_from_the_fight(campaign, mira):
    campaign.add("Mira")
    campaign.start_fight()
    for _ in range(5):
        campaign.next_round()
    campaign.hit("Mira", 40)
    campaign.next_round(rolled={"death": 2})
    campaign.next_round(rolled={"death": 2})
    assert not mira().dead


def test_another_hit_buys_the_dying_no_time(campaign, fallen, survive, mira):
    survive(2)
    campaign.hit("Mira", 5)
    campaign.next_round(rolled={"death": 2})
    assert mira().dead


def test_the_count_goes_on_when_the_fight_is_over(campaign, fallen, survive, mira):
    campaign.start_fight()
    survive(2)
    campaign.end_fight()
    campaign.next_round(rolled={"death": 2})
    assert mira().dead


def test_a_wait_does_not_let_a_hero_bleed_out_unless_told_to(campaign, fallen, refused, mira):
    with refused("through"):
        campaign.wait("1 hour")
    rolls = campaign.wait("1 hour", through=True, rolled={"death": [12] * 13}).rolls
    assert [roll.time.seconds for roll in rolls] == list(range(5, 70, 5))
    assert mira().dead


def test_the_stabilized_roll_no_more_even_when_stunned(campaign, fallen, mira):
    campaign.treat("Mira")
    campaign.hit("Mira", 5, harm="stun")
    assert not campaign.wait("1 hour").rolls
    assert (mira().status, mira().stabilized, mira().dying) == ("mortally wounded", True, False)


@pytest.mark.parametrize("harm", ["lethal", "aggravated"])
def test_a_wound_after_stabilizing_starts_the_count_from_one(campaign, fallen, survive, mira, harm):
    survive(8)
    campaign.treat("Mira")
    campaign.hit("Mira", 1, harm=harm)
    assert (mira().stabilized, mira().dying) == (False, True)
    campaign.wait("2 rounds", through=True, rolled={"death": [2, 2]})
    assert not mira().dead
    campaign.next_round(rolled={"death": 2})
    assert mira().dead


def test_a_second_fall_has_a_count_of_its_own(campaign, fallen, survive, mira):
    survive(8)
    campaign.heal("Mira", 18)
    assert not campaign.next_round().rolls
    campaign.hit("Mira", 1)
    campaign.wait("2 rounds", through=True, rolled={"death": [2, 2]})
    assert (mira().dying, mira().dead) == (True, False)


def test_nothing_at_the_table_brings_back_the_dead(campaign, fallen, refused, mira):
    campaign.wait("2 minutes", through=True)
    for attempt in (
        lambda: campaign.treat("Mira"),
        lambda: campaign.treat("Mira", aid="revive"),
        lambda: campaign.heal("Mira", 40),
        lambda: campaign.care("Mira", tank="A"),
        lambda: campaign.roll("Mira", "dodge"),
    ):
        with refused("dead"):
            attempt()
    campaign.update("Mira", stamina="20D")
    campaign.hit("Mira", 1)
    assert not campaign.wait("2 months").rolls
    assert (mira().status, mira().conscious, mira().dying, mira().healing) == ("dead", False, False, None)


@pytest.mark.parametrize("faces", ["6", "6 6 3", "7 1"])
def test_a_death_roll_is_exactly_two_dice(campaign, fallen, refused, faces):
    with refused("death roll"):
        campaign.next_round(rolled={"death": faces})
