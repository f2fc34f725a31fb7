import pytest

import scarbook as sb


@pytest.fixture(autouse=True)
def patient_and_medic(campaign):
    """Mira has 16 Body Points and a floor of -6."""
    campaign.add("Mira")
    campaign.add("Tor", first_aid="4D", medpacks=2)


def test_treating_a_new_wound_never_mends_an_old_one(campaign, mira):
    for damage in (5, 1):
        campaign.hit("Mira", damage)
        campaign.treat("Mira")
        assert mira().damage == 3


@pytest.mark.parametrize(
    ("damage", "charges", "difficulty", "die", "restored"),
    [(11, 2, 10, None, 2), (12, 3, 15, "6", 6), (22, 3, 15, "1", 1), (23, 4, 20, "6", 9), (23, 4, 20, "1", 4)],
)
def test_worse_wounds_take_more_skill_and_more_of_the_pack(campaign, mira, damage, charges, difficulty, die, restored):
    campaign.update("Tor", medpacks=1)
    campaign.hit("Mira", damage)
    entry = campaign.treat("Mira", by="Tor", rolled={"first_aid": difficulty} | ({"medpack": die} if die else {}))
    assert (entry.rolls[0].who, entry.rolls[0].target) == ("Tor", difficulty)
    assert (mira().damage, sb.condition(campaign, "Tor").charges) == (damage - restored, 4 - charges)


def test_a_failure_spends_the_charges_and_leaves_the_wound_open_to_another_try(campaign, mira):
    campaign.hit("Mira", 5)
    campaign.treat("Mira", by="Tor", rolled={"first_aid": 9})
    assert (mira().damage, sb.condition(campaign, "Tor").charges) == (5, 2)
    campaign.treat("Mira", by="Tor", rolled={"first_aid": 10})
    assert mira().damage == 3


def test_a_wounded_amateur_treats_herself_at_every_disadvantage(campaign, mira):
    campaign.update("Mira", technical="3D", medpacks=1)
    campaign.hit("Mira", 8)
    (roll,) = campaign.treat("Mira", by="Mira", rolled={"first_aid": "5 5"}).rolls
    assert (roll.target, roll.success, mira().charges) == (15, False, 2)


def test_leftover_charges_are_thrown_away_with_the_pack(campaign, refused):
    campaign.hit("Mira", 12)
    campaign.treat("Mira", by="Tor", rolled={"first_aid": 2})
    assert sb.condition(campaign, "Tor").charges == 1
    campaign.treat("Mira", by="Tor", rolled={"first_aid": 2})
    assert sb.condition(campaign, "Tor").charges == 1
    with refused("charge"):
        campaign.treat("Mira", by="Tor", aid="wound")


def test_the_helper_needs_a_pack_of_their_own_and_their_wits(campaign, refused):
    campaign.add("Vex", first_aid="4D")
    campaign.update("Mira", medpacks=1)
    campaign.hit("Mira", 5)
    with refused("no medpack"):
        campaign.treat("Mira", by="Vex")
    campaign.hit("Tor", 16, harm="stun")
    with refused("unconscious"):
        campaign.treat("Mira", by="Tor")


def test_by_the_gms_word_there_is_no_roll_and_no_pack_is_touched(campaign):
    campaign.hit("Tor", 5)
    assert not campaign.treat("Tor").rolls
    assert sb.condition(campaign, "Tor").charges == 4


def test_a_cheaper_aid_may_be_chosen_but_not_a_dearer_one(campaign, mira, refused):
    campaign.hit("Mira", 11)
    with refused('aid="wound"'):
        campaign.treat("Mira", aid="severe")
    campaign.hit("Mira", 19)
    campaign.treat("Mira", by="Tor", aid="wound", rolled={"first_aid": 10})
    assert (mira().damage, mira().dying, sb.condition(campaign, "Tor").charges) == (28, True, 2)


def test_a_wound_is_treated_only_once(campaign, refused):
    campaign.hit("Mira", 9)
    campaign.treat("Mira")
    with refused("untreated"):
        campaign.treat("Mira", by="Tor")


@pytest.mark.parametrize(("later", "restored"), [("20 seconds", 6), ("21 seconds", 2), ("120 seconds", 2)])
def test_each_wound_has_its_own_two_minutes(campaign, mira, later, restored):
    campaign.hit("Mira", 10)
    campaign.wait("100 seconds")
    campaign.hit("Mira", 2)
    campaign.wait(later)
    campaign.treat("Mira", rolled={"medpack": "6"})
    assert mira().damage == 12 - restored


def test_old_and_aggravated_wounds_are_beyond_a_medpack(campaign, refused):
    campaign.add("Vex", lethal=5)
    campaign.hit("Mira", 5)
    campaign.wait("121 seconds")
    campaign.hit("Tor", 5, harm="aggravated")
    for patient in ("Vex", "Mira", "Tor"):
        with refused("untreated"):
            campaign.treat(patient)


def test_a_good_medpack_roll_stops_at_the_aggravated_points(campaign, mira):
    campaign.hit("Mira", 11, harm="aggravated")
    campaign.hit("Mira", 2)
    campaign.treat("Mira", rolled={"medpack": "6"})
    assert (mira().lethal, mira().aggravated) == (0, 11)


def test_a_mortal_wound_too_old_to_mend_can_still_be_stabilized_once(campaign, refused):
    campaign.add("Vex", lethal=30)
    campaign.treat("Vex", by="Tor", rolled={"first_aid": 19})
    assert sb.condition(campaign, "Vex").dying
    campaign.treat("Vex", by="Tor", rolled={"first_aid": 20})
    vex = sb.condition(campaign, "Vex")
    assert (vex.lethal, vex.status, vex.stabilized) == (30, "mortally wounded", True)
    with refused("untreated"):
        campaign.treat("Vex")


def test_stun_relief_works_once_for_each_stunning(campaign, mira, refused):
    campaign.hit("Mira", 10, harm="stun")
    (roll,) = campaign.treat("Mira", by="Tor", rolled={"first_aid": 5}).rolls
    assert (roll.target, mira().stun, sb.condition(campaign, "Tor").charges) == (5, 4, 3)
    with refused("stun"):
        campaign.treat("Mira", aid="stun")
    campaign.hit("Mira", 1, harm="stun")
    campaign.treat("Mira")
    assert (mira().stun, mira().medpack_uses) == (0, 2)


def test_failed_stun_relief_can_be_tried_again(campaign, mira):
    campaign.hit("Mira", 10, harm="stun")
    campaign.treat("Mira", by="Tor", rolled={"first_aid": 4})
    campaign.treat("Mira", by="Tor", rolled={"first_aid": 5})
    assert mira().stun == 4


@pytest.mark.parametrize(("first", "then"), [(None, (3, 8)), ("stun", (5, 2))])
def test_a_fresh_wound_comes_before_stun_but_either_order_treats_both(campaign, mira, first, then):
    campaign.hit("Mira", 5)
    campaign.hit("Mira", 8, harm="stun")
    campaign.treat("Mira", aid=first)
    assert (mira().lethal, mira().stun) == then
    campaign.treat("Mira")
    assert (mira().lethal, mira().stun) == (3, 2)


@pytest.mark.parametrize("harm", ["lethal", "aggravated", "stun"])
def test_the_revived_act_at_three_dice_less_until_hurt_again(campaign, mira, harm):
    campaign.update("Mira", dodge="5D")
    campaign.hit("Mira", 18)
    campaign.hit("Mira", 4, harm="stun")
    assert not campaign.treat("Mira", by="Tor", aid="revive").rolls
    assert (mira().damage, sb.condition(campaign, "Tor").charges) == (18, 4)
    assert campaign.roll("Mira", "dodge").rolls[0].pool.dice == 2
    campaign.hit("Mira", 1, harm=harm)
    assert not mira().conscious


@pytest.mark.parametrize("wounds", [{}, {"stun": 20}, {"lethal": 23, "stabilized": True}])
def test_only_the_incapacitated_can_be_revived(campaign, refused, wounds):
    campaign.add("Vex", **wounds)
    with refused("reviv"):
        campaign.treat("Vex", aid="revive")


@pytest.mark.parametrize(("bad", "message"), [({"aid": "surgery"}, "aid"), ({"rolled": {"medpack": "6 3"}}, "medpack")])
def test_a_treatment_that_makes_no_sense_is_refused(campaign, refused, bad, message):
    campaign.hit("Mira", 12)
    with refused(message):
        campaign.treat("Mira", **bad)


def test_reviving_holds_off_stun_only_while_incapacitated(campaign):
    campaign.add("Vex", lethal=17, stun=100)
    campaign.treat("Vex", aid="revive")
    campaign.heal("Vex", 17)
    assert not sb.condition(campaign, "Vex").conscious


def test_a_copy_gets_the_packs_that_the_sheet_was_given(campaign):
    campaign.add("Vex", medpacks=1)
    campaign.hit("Vex", 3)
    campaign.treat("Vex", by="Vex")
    campaign.add("Twin", like="Vex")
    assert sb.condition(campaign, "Twin").charges == 4


def test_a_medpack_cannot_restore_what_the_gm_has_already_healed(campaign, refused):
    campaign.add("Vex", lethal=5)
    campaign.hit("Vex", 3)
    campaign.heal("Vex", 3)
    with refused("no untreated wound"):
        campaign.treat("Vex")


def test_updating_medpacks_replaces_what_is_carried(campaign):
    campaign.add("Vex", medpacks=1)
    campaign.hit("Vex", 3)
    campaign.treat("Vex", by="Vex")
    campaign.update("Vex", medpacks=3)
    vex = sb.condition(campaign, "Vex")
    assert (vex.charges, vex.spare_packs) == (4, 2)
