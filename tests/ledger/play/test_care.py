import pytest

import scarbook as sb


@pytest.fixture(autouse=True)
def ward(campaign):
    campaign.add("Patient", count=3, lethal=2)
    campaign.add("Vess", first_aid="5D")


def ward_round(campaign):
    return [(each.carer, each.tank) for each in sb.party(campaign)[:3]]


def test_a_plan_arranges_everyone_in_one_entry(campaign):
    head = campaign.head
    campaign.care([sb.Care("p1", by="Vess"), sb.Care("p2", tank="A"), sb.Care("p3", resting=False)])
    assert campaign.head == head + 1
    assert ward_round(campaign) == [("Vess", None), (None, "A"), (None, None)]
    rolls = campaign.wait("1 day").rolls
    assert [(roll.who, roll.purpose) for roll in rolls] == [
        ("Vess", "care"),
        ("Patient 1", "healing"),
        ("Patient 3", "healing"),
    ]
    assert rolls[-1].pool.dice == 1


def test_care_replaces_the_earlier_arrangement_of_those_named_only(campaign):
    campaign.care(["p1", "p2", "p3"], by="Vess")
    campaign.care("p1", tank="A")
    campaign.care("p2")
    assert ward_round(campaign) == [(None, "A"), (None, None), ("Vess", None)]


def test_patients_queue_for_a_tank_in_the_order_given_and_those_waiting_stay_with_the_carer(campaign):
    campaign.care(["p3", "p1"], by="Vess", tank="A")
    campaign.care("p2", tank="a")
    assert [tank for _, tank in ward_round(campaign)] == [None, None, "A"]
    assert ward_round(campaign)[0] == ("Vess", None)
    campaign.wait("12 hours")
    assert [tank for _, tank in ward_round(campaign)] == ["A", None, None]


@pytest.mark.parametrize(
    "leave",
    [lambda c: c.care("p1"), lambda c: c.heal("p1", 2), lambda c: c.override("p1", "poison", dead=True)],
    ids=["moved", "healed", "dead"],
)
def test_the_next_in_line_takes_a_tank_that_is_left(campaign, leave):
    campaign.care(["p1", "p2"], tank="A")
    leave(campaign)
    assert [tank for _, tank in ward_round(campaign)] == [None, "A", None]


@pytest.mark.parametrize("fighter", ["Vess", "p1"])
def test_care_is_suspended_while_the_patient_or_the_carer_fights(campaign, fighter):
    campaign.care("p1", by="Vess")
    campaign.wait("23h 59m 55s")
    campaign.start_fight(fighter)
    assert "care" not in [roll.purpose for roll in campaign.next_round().rolls]
    assert "care" in [roll.purpose for roll in campaign.wait("1 day").rolls]


@pytest.mark.parametrize(
    ("patients", "options", "message"),
    [
        ([], {}, "at least one"),
        ([sb.Care("p1", by="Vess"), sb.Care("p1", tank="A")], {}, "Patient 1 is named twice"),
        ([sb.Care("p1", tank="A"), sb.Care("Nobody")], {}, "No one is called Nobody"),
        ([sb.Care("p1"), "p2"], {}, "sb.Care"),
        ([sb.Care("p1")], {"by": "Vess"}, "inside each sb.Care"),
        ("p2", {"plan": [sb.Care("p1")]}, "inside each sb.Care"),
        ("p1", {"by": "p3"}, "Patient 3 is unconscious"),
    ],
)
def test_a_faulty_plan_is_refused_whole(campaign, refused, patients, options, message):
    campaign.hit("p3", 20, harm="stun")
    with refused(message):
        campaign.care(patients, **options)


def test_a_plan_is_amended_by_another_plan_and_not_by_patients_whom_it_would_ignore(campaign, refused):
    entry = campaign.care([sb.Care("p1", by="Vess")])
    with refused("inside each sb.Care"):
        campaign.amend(entry, "the wrong bed", patients="p2")
    campaign.amend(entry, "the wrong bed", plan=[sb.Care("p2", by="Vess")])
    assert ward_round(campaign) == [(None, None), ("Vess", None), (None, None)]


@pytest.mark.parametrize("step", [1, -1])
def test_a_newcomer_joins_the_back_of_a_queue_whatever_else_the_plan_holds(campaign, step):
    campaign.add("Guest", count=3, lethal=2)
    campaign.care(["g1", "g2"], tank="A")
    campaign.care([sb.Care("g1"), sb.Care("g3", tank="A")][::step])
    assert sb.condition(campaign, "g2").tank == "A"
