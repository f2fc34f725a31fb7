import pytest

ATTRIBUTES = {
    "strength": ["stamina", "brawling", "climbing", "lifting", "swimming"],
    "dexterity": ["blaster", "dodge", "grenade", "melee", "lightsaber", "running"],
    "knowledge": ["willpower", "languages", "streetwise", "survival"],
    "mechanical": ["piloting", "gunnery", "astrogation", "sensors"],
    "perception": ["bargain", "command", "con", "search", "sneak"],
    "technical": ["first aid", "repair", "security", "demolitions"],
}


@pytest.fixture
def check(campaign):
    """Mira makes a roll."""
    return lambda what, **options: campaign.roll("Mira", what, **options).rolls[0]


@pytest.mark.parametrize("attribute", ATTRIBUTES)
def test_a_skill_that_was_never_learned_falls_back_on_its_attribute(campaign, check, attribute):
    campaign.add("Mira", **{attribute: "4D+1"})
    assert {check(skill, average=True).total for skill in [attribute, *ATTRIBUTES[attribute]]} == {13}
    assert {check(other, average=True).total for other in ATTRIBUTES.keys() - {attribute}} == {6}


def test_a_skill_on_the_sheet_is_the_whole_code(campaign, check):
    campaign.add("Mira", dexterity="3D", skills={"blaster": "4D"})
    assert check("blaster").pool.dice == 4


@pytest.mark.parametrize("skill", ["stamina", "willpower", "first_aid", "medical", "dodge"])
def test_a_skill_given_as_a_keyword_is_trained(campaign, check, skill):
    campaign.add("Mira", **{skill: "5D"})
    roll = check(skill, vs="easy")
    assert (roll.pool.dice, roll.target) == (5, 10)


def test_no_talent_stands_in_for_medical(campaign, check, refused):
    campaign.add("Mira", technical="6D", first_aid="6D")
    with refused("untrained"):
        check("medical")


def test_a_group_gives_its_own_skill_an_attribute(campaign, check, refused):
    campaign.add("Mira", technical="4D")
    with refused("slicing"):
        check("slicing")
    campaign.set_rule(skill_attributes={"slicing": "technical"})
    roll = check("slicing", vs="easy")
    assert (roll.pool.dice, roll.target) == (4, 15)


@pytest.mark.parametrize(
    ("vs", "trained", "untrained"),
    [
        ("very easy", 5, 10),
        ("easy", 10, 15),
        ("moderate", 15, 20),
        ("difficult", 20, 25),
        ("very difficult", 25, 30),
        ("heroic", 30, 35),
        (12, 12, 17),
    ],
)
def test_a_task_is_harder_only_for_an_untrained_skill(campaign, check, vs, trained, untrained):
    campaign.add("Mira", dodge="2D")
    assert [check(what, vs=vs).target for what in ("dodge", "dexterity", "2D")] == [trained] * 3
    assert check("running", vs=vs).target == untrained


@pytest.mark.parametrize(("vs", "trained", "untrained"), [("easy", 6, 14), ("heroic", 50, 55), (6, 6, 11)])
def test_the_untrained_climb_the_groups_own_ladder(campaign, check, vs, trained, untrained):
    campaign.set_rule(difficulties=[3, 6, 14, 22, 33, 50])
    campaign.add("Mira", dodge="3D")
    assert (check("dodge", vs=vs).target, check("running", vs=vs).target) == (trained, untrained)


@pytest.mark.parametrize(("total", "success"), [(14, False), (15, True), (16, True)])
def test_meeting_the_difficulty_is_enough(campaign, check, total, success):
    campaign.add("Mira", dodge="4D")
    assert check("dodge", vs="moderate", rolled={"check": total}).success is success


@pytest.mark.parametrize(("actions", "dice"), [(1, 5), (2, 4), (4, 2)])
def test_each_extra_action_costs_a_die(campaign, check, actions, dice):
    campaign.add("Mira", dodge="5D+1")
    pool = check("dodge", actions=actions).pool
    assert (pool.dice, pool.bonus) == (dice, 1)


def test_a_specialization_helps_only_in_its_field(campaign, check):
    campaign.add("Mira", skills={"blaster": "4D+1"}, specializations=["blaster: heavy pistol"])
    totals = [check(what, average=True).total for what in ("blaster: heavy pistol", "heavy pistol", "blaster")]
    assert totals == [16, 16, 13]


def test_the_average_is_taken_of_what_the_penalties_leave(campaign, check):
    campaign.add("Mira", dodge="5D+1", lethal=8)
    roll = check("dodge", average=True, actions=2, modifier=1, vs=11)
    assert (roll.faces, roll.total, roll.success) == ((), 11, True)


def test_only_a_combatant_needs_leave_to_take_the_average(campaign, check, refused):
    campaign.add("Mira")
    campaign.add("Tor")
    campaign.start_fight("Mira")
    with refused("force"):
        check("search", average=True)
    assert check("search", average=True, force=True).total == 6
    assert campaign.roll("Tor", "search", average=True).rolls[0].total == 6


def test_the_unconscious_roll_only_when_forced(campaign, check, refused):
    campaign.add("Mira", stun=16)
    with refused("unconscious"):
        check("search")
    assert check("search", force=True).pool.dice == 2


def test_initiative_is_perception_less_wounds(campaign):
    campaign.add("Mira", perception="4D+1", lethal=8)
    (roll,) = campaign.start_fight(rolled={"initiative": "2 3 6 4"}).rolls
    assert (roll.purpose, roll.total) == ("initiative", 16)


def test_the_highest_initiative_goes_first_every_round(campaign):
    for name in ("Mira", "Tor", "Vex"):
        campaign.add(name)
    turns = [campaign.start_fight(rolled={"initiative": {"Mira": 5, "Tor": 12, "Vex": 8}})]
    turns += [campaign.next_turn() for _ in range(3)]
    for name, turn in zip(["Tor", "Vex", "Mira", "Tor"], turns, strict=True):
        assert f"{name}’s turn" in str(turn)
    assert not turns[-1].rolls
    assert campaign.now.seconds == 5


def test_a_house_rule_rolls_initiative_every_round(campaign):
    campaign.set_rule(reroll_initiative=True)
    campaign.add("Mira")
    campaign.add("Tor")
    campaign.start_fight(rolled={"initiative": {"Mira": 5, "Tor": 12}})
    assert "Mira’s turn" in str(campaign.next_round(rolled={"initiative": {"Mira": 9, "Tor": 4}}))


@pytest.mark.parametrize("bad", [{"vs": "tough"}, {"vs": 7.5}, {"actions": 0}, {"modifier": "lots"}])
def test_a_check_refuses_an_option_that_makes_no_sense(campaign, check, refused, bad):
    campaign.add("Mira")
    with refused(next(iter(bad))):
        check("dodge", **bad)


@pytest.mark.parametrize(
    "bad", [{"difficulties": [5, 10]}, {"difficulties": {"easy": 99}}, {"skill_attributes": {"slicing": "luck"}}]
)
def test_a_house_rule_that_makes_no_sense_is_refused(campaign, refused, bad):
    with refused("difficulties|luck"):
        campaign.set_rule(**bad)
