import pytest

import scarbook as sb


def test_a_name_alone_makes_an_ordinary_healthy_human(campaign, mira):
    campaign.add("Mira")
    assert (mira().max_bp, mira().bp, mira().floor, mira().charges) == (16, 16, -6, 0)
    assert (mira().status, mira().conscious, mira().healing) == ("unhurt", True, None)


@pytest.mark.parametrize(("stamina", "points"), [("3D+2", 21), ("2D", 16), ("6D+1", 29)])
def test_body_points_come_from_stamina(campaign, mira, stamina, points):
    campaign.add("Mira", stamina=stamina, willpower="2D+2")
    assert (mira().max_bp, mira().floor) == (points, -8)


def test_without_the_skills_strength_and_knowledge_serve(campaign, mira):
    campaign.add("Mira", strength="4D", knowledge="3D+1")
    assert (mira().max_bp, mira().floor) == (22, -10)


def test_both_kinds_of_wound_count_as_damage_and_stun_does_not(campaign, mira):
    campaign.add("Mira", lethal=5, aggravated=3, stun=4)
    assert (mira().damage, mira().bp, mira().status) == (8, 8, "wounded")


@pytest.mark.parametrize(
    ("stamina", "wounded", "severe", "out"), [("3D+2", 11, 16, 21), ("2D", 8, 12, 16), ("3D", 10, 15, 19)]
)
def test_status_worsens_point_by_point_at_unrounded_thresholds(campaign, mira, stamina, wounded, severe, out):
    campaign.add("Mira", stamina=stamina, willpower="2D+2")
    seen = {}
    for damage in range(1, out + 11):
        campaign.hit("Mira", 1)
        seen.setdefault((mira().status, mira().penalty), damage)
    assert seen == {
        ("hurt", 0): 1,
        ("wounded", 1): wounded,
        ("severely wounded", 2): severe,
        ("incapacitated", 3): out,
        ("mortally wounded", 3): out + 9,
    }


@pytest.mark.parametrize(("lethal", "dice"), [(7, 5), (8, 4), (12, 3), (16, 2)])
def test_wounds_cost_dice_on_skills_and_attributes(campaign, lethal, dice):
    campaign.add("Mira", dexterity="5D", dodge="5D", lethal=lethal)
    assert {campaign.roll("Mira", what).rolls[0].pool.dice for what in ("dodge", "dexterity", "running")} == {dice}


def test_stun_costs_no_dice(campaign, mira):
    campaign.add("Mira", stun=15)
    assert (mira().status, mira().penalty) == ("unhurt", 0)
    assert campaign.roll("Mira", "search").rolls[0].pool.dice == 2


@pytest.mark.parametrize(
    ("npc", "lethal", "stun", "conscious"),
    [
        (False, 0, 15, True),
        (False, 0, 16, False),
        (False, 10, 5, True),
        (False, 10, 6, False),
        (False, 15, 1, False),
        (False, 16, 0, True),
        (False, 16, 1, False),
        (False, 17, 0, False),
        (True, 15, 0, True),
        (True, 16, 0, False),
    ],
)
def test_only_a_hero_at_exactly_zero_stays_awake_once_the_points_are_gone(campaign, mira, npc, lethal, stun, conscious):
    campaign.add("Mira", npc=npc, lethal=lethal, stun=stun)
    assert mira().conscious is conscious


def test_training_stamina_makes_the_same_wound_matter_less(campaign, mira):
    before = campaign.add("Mira", lethal=8)
    campaign.update("Mira", stamina="2D+1")
    assert (mira().bp, mira().status) == (9, "hurt")
    assert sb.condition(campaign, "Mira", at=before.number).status == "wounded"


def test_losing_willpower_can_leave_a_wound_below_the_floor(campaign, mira):
    campaign.add("Mira", lethal=22)
    campaign.update("Mira", willpower="1D+2")
    assert (mira().status, mira().dying) == ("mortally wounded", True)
