import pytest


@pytest.fixture
def fallen(campaign, strike):
    """Mira, dying with one wound and a penalty of 3."""
    campaign.add("Mira", wounds=1, rattled=1, soak=3)
    strike(6)


@pytest.mark.parametrize(("faces", "status"), [("2 3", "dead"), ("3 3", "dying")])
def test_each_minute_takes_a_plain_six_to_live(fallen, changes_after, faces, status):
    assert changes_after(60, death="3 3").status == "dying"
    assert changes_after(60, death=faces).status == status


def test_in_a_fight_the_minute_is_ten_rounds_from_the_fall(campaign, strike):
    campaign.add("Mira")
    campaign.add("Tor")
    campaign.start_fight()
    campaign.next_round()
    strike(6)
    assert [len(campaign.next_round().rolls) for _ in range(10)] == [0] * 9 + [1]


def test_the_dying_may_speak_but_not_act_and_a_wait_is_refused(campaign, fallen, refused):
    campaign.note("Tell Tor I was right.")
    with refused("force=True"):
        campaign.roll("Mira", "climb")
    with refused("Mira is dying"):
        campaign.wait("1 hour")


@pytest.mark.parametrize(
    ("short", "harm", "status"),
    [
        (0, "lethal", "dying"),
        (2, "lethal", "dying"),
        (3, "lethal", "dead"),
        (6, "lethal", "dead"),
        (9, "stun", "dying"),
    ],
)
def test_a_wound_or_worse_kills_the_dying(fallen, strike, mira, short, harm, status):
    strike(short, harm)
    assert mira().status == status


@pytest.mark.parametrize("short", [1, 6])
def test_a_non_lethal_hit_does_nothing_to_the_dying(campaign, fallen, strike, mira, changes_after, short):
    campaign.wait("30 seconds", through=True)
    before = mira()
    strike(short, "stun")
    assert mira() == before
    assert changes_after(30, death=5).dead


def test_first_aid_is_an_eight_with_the_helpers_skill_and_penalty(campaign, fallen, mira):
    campaign.add("Doc", medic=3, rattled=1)
    campaign.treat("Mira", by="Doc", rolled={"first_aid": "2 3"})
    assert mira().dying
    campaign.treat("Mira", by="Doc", rolled={"first_aid": "3 3"})
    assert (mira().dying, mira().stabilized) == (False, True)


@pytest.mark.parametrize("limit", [0, 1, 3])
@pytest.mark.parametrize("by_wounds", [False, True])
def test_the_stabilized_are_out_with_wounds_at_the_limit_and_wake_stunned(
    campaign, strike, mira, changes_after, limit, by_wounds
):
    campaign.add("Mira", wound_limit=limit, wounds=limit if by_wounds else 0)
    strike(3 if by_wounds else 6)
    assert [roll.purpose for roll in campaign.treat("Mira", rolled={"wake": "4"}).rolls] == ["wake"]
    assert (mira().status, mira().wounds, mira().stabilized) == ("knocked out", limit, True)
    woken = changes_after(4 * 60)
    assert (woken.conscious, woken.stunned) == (True, True)


def test_a_wound_after_first_aid_means_dying_again_with_a_fresh_minute(campaign, fallen, strike, mira, changes_after):
    campaign.wait("30 seconds", through=True)
    campaign.treat("Mira")
    strike(3)
    assert (mira().status, mira().stabilized) == ("dying", False)
    assert changes_after(60, death=5).dead


def test_a_knockout_that_runs_out_does_not_wake_the_dying(campaign, strike, mira):
    campaign.add("Mira")
    strike(6, "stun", wake=1)
    strike(6)
    campaign.wait("3 minutes", through=True, rolled={"death": [12] * 3})
    assert (mira().status, mira().conscious) == ("dying", False)


@pytest.mark.parametrize(("amount", "left", "dying"), [(1, 3, True), (2, 2, False), (3, 1, False), (9, 0, False)])
def test_healing_stabilizes_once_the_wounds_are_within_the_limit(campaign, mira, amount, left, dying):
    campaign.add("Mira", wounds=4)
    campaign.heal("Mira", amount)
    assert (mira().wounds, mira().dying) == (left, dying)


def test_healing_stabilizes_someone_felled_without_a_wound(campaign, strike, mira):
    campaign.add("Mira")
    strike(6)
    campaign.heal("Mira", 1)
    assert (mira().wounds, mira().dying) == (0, False)


def test_lowering_the_limit_beneath_the_wounds_means_dying(campaign, mira):
    campaign.add("Mira", wounds=2)
    campaign.update("Mira", npc=True)
    assert mira().status == "dying"


def test_first_aid_is_only_for_the_dying(campaign, refused):
    campaign.add("Mira", wounds=2)
    with refused("not dying"):
        campaign.treat("Mira")


@pytest.mark.parametrize("attempt", [lambda c: c.heal("Mira", 3), lambda c: c.treat("Mira")], ids=["heal", "treat"])
def test_only_an_override_brings_back_the_dead(campaign, fallen, strike, refused, mira, attempt):
    strike(3)
    with refused("dead"):
        attempt(campaign)
    assert not campaign.wait("10 weeks").rolls
    assert mira().status == "dead"
    campaign.override("Mira", "a miracle", dead=False, dying=False, knocked_out=False, wounds=1)
    assert mira().status == "wounded"
