import pytest


@pytest.mark.parametrize(("amount", "left"), [(3, (2, 4)), (5, (0, 4)), (7, (0, 2)), (100, (0, 0))])
def test_the_gm_heals_lethal_points_first_and_never_past_full(campaign, mira, amount, left):
    campaign.add("Mira", lethal=5, aggravated=4, stun=3)
    campaign.heal("Mira", amount)
    assert (mira().lethal, mira().aggravated, mira().stun) == (*left, 3)


@pytest.mark.parametrize(("amount", "dying"), [(7, True), (8, False)])
def test_healing_saves_the_dying_only_by_reaching_the_floor(campaign, mira, amount, dying):
    campaign.add("Mira", lethal=30)
    campaign.heal("Mira", amount)
    assert mira().dying is dying


def test_a_full_healing_leaves_nothing_behind_for_the_next_wound(campaign, mira):
    campaign.add("Mira")
    campaign.hit("Mira", 5)
    campaign.wait("1 minute")
    campaign.heal("Mira", 5)
    assert (mira().healing, mira().untreated) == (None, 0)
    campaign.hit("Mira", 1, harm="aggravated")
    assert (mira().healing.progress, mira().untreated) == (0, 0)


def test_a_medpack_cannot_restore_what_the_gm_already_has(campaign, mira):
    campaign.add("Mira", aggravated=3)
    campaign.hit("Mira", 5)
    campaign.heal("Mira", 4)
    campaign.treat("Mira")
    assert (mira().lethal, mira().aggravated) == (0, 3)


def test_an_old_stabilizing_does_not_cover_a_new_fall(campaign, mira):
    campaign.add("Mira", lethal=30, stabilized=True)
    campaign.heal("Mira", 30)
    campaign.hit("Mira", 30)
    assert mira().dying


def test_reviving_does_not_outlast_the_wound_it_was_for(campaign, mira):
    campaign.add("Mira", lethal=18)
    campaign.treat("Mira", aid="revive")
    campaign.override("Mira", "the ceiling falls", lethal=30)
    assert not mira().conscious


def test_an_override_sets_only_what_it_names_and_ignores_armor(campaign, mira):
    campaign.add("Mira", armor="2D/1D", aggravated=1, stun=2)
    campaign.override("Mira", "a long fall", lethal=12)
    assert (mira().lethal, mira().aggravated, mira().stun, mira().status) == (12, 1, 2, "severely wounded")
    assert mira().healing.difficulty == 16


def test_the_gm_can_stop_and_start_the_bleeding(campaign):
    campaign.add("Mira", lethal=30)
    campaign.override("Mira", "a tourniquet", stabilized=True)
    assert not campaign.next_round().rolls
    campaign.override("Mira", "it slips", stabilized=False)
    assert [roll.purpose for roll in campaign.next_round().rolls] == ["death"]


def test_only_naming_death_itself_overrides_it(campaign, mira):
    campaign.add("Mira", lethal=30)
    campaign.wait("2 minutes", through=True)
    campaign.override("Mira", "the body is mended", lethal=3)
    assert mira().dead
    campaign.override("Mira", "a miracle", dead=False)
    campaign.wait("1 day", rolled={"healing": 10})
    assert (mira().status, mira().conscious, mira().lethal) == ("hurt", True, 2)


def test_the_gm_sets_what_is_left_in_a_pack(campaign, mira, refused):
    campaign.add("Mira", medpacks=1)
    campaign.override("Mira", "it leaked", charges=1)
    campaign.hit("Mira", 5)
    assert mira().charges == 1
    with refused("charge"):
        campaign.treat("Mira", by="Mira")


def test_a_retired_characters_clocks_stand_still(campaign, mira):
    campaign.add("Mira", lethal=5, stun=6)
    campaign.wait("30 seconds")
    campaign.retire("Mira")
    assert not campaign.wait("1 month").rolls
    campaign.recall("Mira")
    assert (mira().stun, mira().healing.progress) == (6, 30)


@pytest.mark.parametrize("amount", [-1, 1.5, "some"])
def test_healing_must_be_a_whole_number_of_points(campaign, refused, amount):
    campaign.add("Mira", lethal=5)
    with refused("amount"):
        campaign.heal("Mira", amount)


@pytest.mark.parametrize("bad", [{"lethal": -1}, {"stun": "lots"}, {"charges": 5}, {"dead": "mostly"}, {}])
def test_an_override_that_makes_no_sense_is_refused(campaign, refused, bad):
    campaign.add("Mira")
    with refused(next(iter(bad), "nothing")):
        campaign.override("Mira", "because", **bad)
