import pytest

import scarbook as sb

BLUNDER = "1 1 1 2"


@pytest.fixture(autouse=True)
def carers(campaign):
    campaign.add("Medic", first_aid="4D+2")
    campaign.add("Doc", first_aid="5D+2", medical="3D")


@pytest.fixture
def tended(campaign):
    """Enter Mira, with 16 Body Points and a floor of -6, in someone's care."""

    def enter(by, **sheet):
        campaign.add("Mira", **sheet)
        campaign.care("Mira", by=by)

    return enter


@pytest.fixture
def day(campaign):
    """Pass a day with the given dice. Gives the rolls by purpose."""
    return lambda **rolled: {roll.purpose: roll for roll in campaign.wait("1 day", through=True, rolled=rolled).rolls}


@pytest.mark.parametrize(
    ("total", "bonus"), [(25, 4), (20, 3), (19, 2), (15, 2), (14, -1), (11, -1), (10, -2), (6, -2), (5, -3)]
)
def test_a_medic_helps_or_hinders_by_the_margin(tended, day, total, bonus):
    tended("Medic", lethal=8)
    rolls = day(care=total, healing="3 4")
    assert list(rolls) == ["care", "healing"]
    assert (rolls["care"].who, rolls["care"].target, rolls["healing"].total) == ("Medic", 15, 7 + bonus)


def test_a_wounded_friend_with_no_training_makes_a_poor_nurse(campaign, tended, day):
    campaign.add("Tor", technical="4D", lethal=8)
    tended("Tor", lethal=8)
    care = day()["care"]
    assert (care.pool.dice, care.target) == (3, 20)


@pytest.mark.parametrize(
    ("total", "dice", "pips"), [(2, 2, 0), (9, 2, 0), (10, 3, 0), (14, 3, 0), (15, 3, 1), (25, 3, 3)]
)
def test_a_doctor_adds_a_die_and_never_does_harm(tended, day, total, dice, pips):
    tended("Doc", lethal=12)
    rolls = day(care=total)
    assert (rolls["care"].pool.dice, rolls["care"].target) == (3, 10)
    assert (rolls["healing"].pool.dice, rolls["healing"].pool.bonus) == (dice, pips)


@pytest.mark.parametrize(
    ("by", "lethal", "care", "average"),
    [("Doc", 8, 20, 11), ("Doc", 8, 19, None), ("Doc", 4, 2, 6), ("Medic", 4, 30, None)],
)
def test_only_a_doctors_patient_takes_an_average_and_only_one_that_passes(tended, day, by, lethal, care, average):
    tended(by, lethal=lethal)
    healing = day(care=care)["healing"]
    assert (None if healing.faces else healing.total) == average


def test_a_restless_patient_loses_a_die_before_the_average_is_weighed(campaign, day):
    campaign.add("Mira", lethal=4)
    campaign.care("Mira", by="Doc", resting=False)
    assert day(care=10)["healing"].total == 6
    assert day(care=9)["healing"].faces


@pytest.mark.parametrize(
    ("sheet", "doubling", "left"),
    [
        ({"lethal": 3}, 14, (2, 0)),
        ({"lethal": 3}, 15, (1, 0)),
        ({"lethal": 5, "willpower": "4D", "stamina": "4D"}, 15, (1, 0)),
        ({"lethal": 1, "aggravated": 2}, 15, (0, 2)),
    ],
)
def test_a_doctor_may_double_a_recovery(tended, day, mira, sheet, doubling, left):
    tended("Doc", **sheet)
    day(care=10, doubling=doubling)
    assert (mira().lethal, mira().aggravated) == left


@pytest.mark.parametrize(("by", "purposes"), [("Doc", ["doubling"]), ("Medic", [])])
def test_doubling_is_rolled_only_by_a_doctor_on_the_day_of_recovery(campaign, tended, by, purposes):
    tended(by, stamina="8D", lethal=9)
    rolls = campaign.wait("4 days", rolled={"care": [20] * 4}).rolls
    assert [roll.purpose for roll in rolls] == ["care", "healing"] * 4 + purposes


@pytest.mark.parametrize(
    ("by", "patients", "dice"),
    [
        ("Medic", 4, 4),
        ("Medic", 5, 3),
        ("Medic", 6, 3),
        ("Medic", 7, 2),
        ("Doc", 14, 3),
        ("Doc", 15, 2),
        ("Doc", 17, 1),
    ],
)
def test_too_many_patients_cost_the_carer_dice_on_every_roll(campaign, by, patients, dice):
    campaign.add("Patient", count=patients, stamina="6D", lethal=3)
    campaign.care([f"Patient {number + 1}" for number in range(patients)], by=by)
    assert {roll.pool.dice for roll in campaign.wait("1 day").rolls if roll.who == by and not roll.hidden} == {dice}


@pytest.mark.parametrize(
    "relief",
    [
        lambda campaign: campaign.care("Patient 5", by="Doc"),
        lambda campaign: campaign.care("Patient 5", by="Medic", tank="A"),
        lambda campaign: campaign.override("Patient 5", "a stray shot", dead=True),
        lambda campaign: campaign.retire("Patient 5"),
        lambda campaign: campaign.heal("Patient 5", 5),
    ],
    ids=["handed over", "in a tank", "dead", "retired", "healed"],
)
def test_a_patient_who_needs_no_more_tending_frees_the_carers_hands(campaign, relief):
    campaign.add("Patient", count=5, lethal=5)
    campaign.care([f"Patient {number + 1}" for number in range(5)], by="Medic")
    relief(campaign)
    assert [roll.pool.dice for roll in campaign.wait("1 day").rolls if roll.who == "Medic"] == [4] * 4


@pytest.mark.parametrize(
    ("setting", "lethal", "roll", "after"),
    [
        ("delay", 12, 2, 12),
        ("delay", 12, BLUNDER, 13),
        ("delay", 21, BLUNDER, 22),
        ("delay", 22, BLUNDER, 22),
        ("delay", 30, BLUNDER, 30),
        ("worsen", 12, 2, 13),
        ("worsen", 22, 2, 22),
    ],
)
def test_a_tended_patient_never_slips_below_the_floor(campaign, tended, day, mira, setting, lethal, roll, after):
    campaign.set_rule(failed_healing=setting)
    tended("Doc", lethal=lethal, stabilized=lethal > 22)
    day(care=10, healing=roll)
    assert (mira().lethal, mira().dying) == (after, False)


def test_a_carer_does_not_stop_the_bleeding(campaign, tended, mira):
    tended("Doc", lethal=30)
    campaign.wait("2 minutes", through=True)
    assert mira().dead


def test_each_arrangement_replaces_the_last(campaign, tended, day):
    tended("Medic", lethal=8)
    campaign.care("Mira", by="Doc")
    assert day()["care"].who == "Doc"
    campaign.care("Mira")
    assert "care" not in day()


def test_the_unconscious_cannot_take_on_a_patient(campaign, refused):
    campaign.add("Mira", lethal=8)
    campaign.hit("Doc", 16, harm="stun")
    with refused("unconscious"):
        campaign.care("Mira", by="Doc")


@pytest.mark.parametrize(
    "mishap",
    [
        lambda campaign: campaign.hit("Doc", 5000, harm="stun"),
        lambda campaign: campaign.override("Doc", "a stray shot", dead=True),
        lambda campaign: campaign.retire("Doc"),
        lambda campaign: (campaign.hit("Doc", 8), campaign.care("Doc", tank="A")),
    ],
    ids=["knocked out", "dead", "retired", "in a tank"],
)
def test_a_patient_whose_carer_cannot_come_is_alone(campaign, tended, day, mira, mishap):
    tended("Doc", lethal=12)
    mishap(campaign)
    assert list(day(healing=2)) == ["healing"]
    assert mira().lethal == 13


@pytest.mark.parametrize(("fighter", "dice"), [("Doc", 2), ("Mira", 1)])
def test_a_fight_suspends_care_until_it_is_over(campaign, tended, day, mira, fighter, dice):
    tended("Doc", lethal=12)
    campaign.wait("23 hours 59 minutes 55 seconds")
    campaign.start_fight(fighter)
    (healing,) = campaign.next_round(rolled={"healing": 2}).rolls
    assert (healing.pool.dice, mira().lethal) == (dice, 13)
    assert day()["care"].who == "Doc"


def test_a_plan_arranges_several_patients_at_once(campaign):
    campaign.add("Patient", count=2, lethal=8)
    campaign.care([sb.Care("Patient 1", by="Doc"), sb.Care("Patient 2", by="Medic")])
    assert [each.carer for each in sb.party(campaign) if each.damage] == ["Doc", "Medic"]
