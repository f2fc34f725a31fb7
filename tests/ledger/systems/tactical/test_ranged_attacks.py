import pytest

import scarbook as sb

GUN = "1d pi acc 3 range 100/2000 rof 500 shots 600 rcl 2 bulk -5 skill 20"


@pytest.fixture(autouse=True)
def fighters(campaign):
    campaign.add("Wren", weapons={"gun": GUN, "bow": "bow", "pistol": "pistol"}, skills="bow 14, guns 14")
    campaign.add("Orc", max_hp=100)


def itemized(campaign, weapon=None, target="Orc", **declared):
    roll = campaign.attack("Wren", target, weapon, preview=True, rolled={"attack": 17}, **declared).rolls[0]
    return {each.label: each.points for each in roll.modifiers}


def modifier(campaign, **declared):
    return sum(itemized(campaign, **declared).values())


def aim(campaign, turns=1, **details):
    for _ in range(turns):
        campaign.maneuver("Wren", "aim", "Orc", **details)
        campaign.next_round()


def test_the_range_table_takes_the_larger_row_between_two(campaign):
    rows = (2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000)
    assert [-modifier(campaign, distance=yards) for yards in rows] == list(range(17))
    assert [-modifier(campaign, distance=yards + 1) for yards in rows] == list(range(1, 18))


def test_rapid_fire_earns_a_bonus_by_the_shots_fired(campaign):
    bonuses = {4: 0, 5: 1, 8: 1, 9: 2, 12: 2, 13: 3, 16: 3, 17: 4, 24: 4, 25: 5, 49: 5, 50: 6, 99: 6}
    bonuses |= {100: 7, 199: 7, 200: 8, 399: 8, 400: 9}
    assert {shots: modifier(campaign, shots=shots) for shots in bonuses} == bonuses


@pytest.mark.parametrize(
    ("declared", "modifiers"),
    [
        ({"distance": 10, "target_speed": 20}, {"range of 10 yards, at speed 20": -7}),
        ({"situation": "in close combat"}, {"bulk": -5}),
        ({"situation": "light cover, past someone"}, {"light cover": -2, "past someone": -4}),
        ({"situation": "laser sight, pop up"}, {"laser sight": 1, "pop up": -2}),
        ({"situation": "braced"}, {}),
    ],
)
def test_a_shot_is_itemized(campaign, declared, modifiers):
    assert itemized(campaign, **declared) == modifiers


def test_the_targets_size_and_posture_count_but_not_the_shooters(campaign):
    campaign.add("Ogre", size=2, posture="kneeling")
    campaign.override("Wren", "in the grass", posture="lying")
    assert itemized(campaign, target="Ogre") == {"target’s size": 2, "target kneeling": -2}
    assert itemized(campaign, target="Ogre", location="face") == {"target’s size": 2, "face": -5}


@pytest.mark.parametrize(("turns", "bonus"), [(1, 3), (2, 4), (3, 5), (4, 5)])
@pytest.mark.parametrize("in_a_fight", [True, False])
def test_aim_is_acc_and_then_up_to_2_more_for_one_shot(campaign, in_a_fight, turns, bonus):
    if in_a_fight:
        campaign.start_fight("Wren")
    aim(campaign, turns)
    assert itemized(campaign) == {"aim": bonus}
    campaign.attack("Wren", "Orc", rolled={"attack": 17})
    campaign.next_round()
    assert itemized(campaign) == {}


def test_bracing_and_a_scope_of_no_more_than_acc_add_to_an_aim(campaign):
    campaign.update("Wren", weapons={"gun": f"{GUN} scope 5"})
    assert itemized(campaign) == {}
    aim(campaign)
    assert itemized(campaign, situation="braced") == {"aim": 3, "scope": 3, "braced": 1}


def test_an_aim_serves_one_target_with_one_weapon_from_where_one_stands(campaign):
    campaign.add("Rat")
    aim(campaign, 2)
    others = ({"target": "Rat"}, {"weapon": "pistol"}, {"maneuver": "move and attack"}, {"situation": "pop up"})
    assert ["aim" in itemized(campaign, **each) for each in others] == [False] * 4
    aim(campaign, weapon="pistol")
    assert itemized(campaign) == {"aim": 2}


def test_an_aim_with_no_weapon_named_serves_the_bow_of_a_swordsman(campaign):
    campaign.maneuver("Wren", "ready", weapon="shortsword")
    campaign.next_round()
    aim(campaign)
    assert itemized(campaign, "bow") == {"aim": 2}


@pytest.mark.parametrize(("defense", "will", "kept"), [("dodge", 3, False), ("none", 10, True), ("none", 11, False)])
def test_a_defense_spoils_an_aim_and_so_does_an_injury_unless_will_holds(campaign, defense, will, kept):
    campaign.maneuver("Wren", "aim", "Orc")
    campaign.attack("Orc", "Wren", defense=defense, rolled={"attack": 9, "defense": 8, "damage": 4, "will": will})
    campaign.next_round()
    assert ("aim" in itemized(campaign)) == kept


@pytest.mark.parametrize(
    ("shots", "attack", "dodge", "hits"),
    [
        (4, 13, 9, 1),
        (4, 12, 9, 1),
        (4, 11, 9, 2),
        (4, 7, 9, 4),
        (2, 7, 9, 2),
        (4, 7, 8, 3),
        (4, 7, 6, 1),
        (4, 7, 5, 0),
    ],
)
def test_each_full_recoil_of_margin_hits_again_and_each_point_of_a_dodge_avoids_one(
    campaign, shots, attack, dodge, hits
):
    rolled = {"attack": attack, "defense": dodge, "damage": [3] * 4}
    campaign.update("Orc", dr=1)
    campaign.attack("Wren", "Orc", shots=shots, distance=30, rolled=rolled)  # 20 - 7, against Dodge 8
    assert sb.condition(campaign, "Orc").damage == hits * (3 - 1)


def test_a_critical_dodge_avoids_a_whole_burst(campaign):
    entry = campaign.attack("Wren", "Orc", shots=20, rolled={"attack": 7, "defense": 4})
    assert [roll.purpose for roll in entry.rolls] == ["attack", "defense"]


@pytest.mark.parametrize(("distance", "injury"), [(99, 5), (100, 2), (2000, 2)])
def test_damage_is_halved_from_half_damage_range(campaign, distance, injury):
    campaign.attack("Wren", "Orc", distance=distance, modifier=10, defense="none", rolled={"attack": 9, "damage": 5})
    assert sb.condition(campaign, "Orc").damage == injury


def test_ammunition_is_spent_by_a_miss_too_and_ready_reloads(campaign, refused):
    campaign.attack("Wren", "Orc", shots=500, rolled={"attack": 17})
    with refused("only 100 shots left"):
        campaign.attack("Wren", "Orc", shots=101)
    campaign.attack("Wren", "Orc", shots=100, rolled={"attack": 17})
    with refused("out of ammunition.*Ready"):
        campaign.attack("Wren", "Orc")
    campaign.maneuver("Wren", "ready")
    campaign.next_round()
    assert "599 shots left" in str(campaign.attack("Wren", "Orc", rolled={"attack": 17}))


def test_a_weapon_that_can_be_thrown_is_aimed_and_thrown_by_that_word(campaign):
    campaign.update("Wren", weapons={"spear": "thr+2 imp skill 12 or thr+3 imp acc 2 range x1/x1.5 thrown"})
    aim(campaign, weapon="spear")
    assert itemized(campaign, "spear thrown", distance=5) == {"range of 5 yards": -2, "aim": 2}
    assert itemized(campaign, "spear thrust", distance=1) == {}


def test_a_burst_needs_no_weapon_on_the_sheet(campaign):
    rolled = {"attack": 9, "damage": [2, 2, 2]}
    campaign.attack("Wren", "Orc", damage="2d pi", skill=12, shots=3, defense="none", rolled=rolled)
    assert sb.condition(campaign, "Orc").damage == 6


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ({"distance": 2001}, "maximum range is 2,?000 yards"),
        ({"weapon": "bow", "distance": 201}, "maximum range is 200 yards"),
        ({"weapon": "pistol", "shots": 4}, "rate of fire of 3"),
        ({"deceptive": 1}, "for melee"),
        ({"rapid_strike": True}, "for melee"),
        ({"retreat": True}, "for melee"),
        ({"situation": "wild swing"}, "for melee"),
    ],
)
def test_an_unlawful_shot_is_refused_by_its_rule(campaign, refused, declared, message):
    with refused(message):
        campaign.attack("Wren", "Orc", **declared)


@pytest.mark.parametrize("picking_up", ["maneuver sam ready", "wait 2m"])
def test_picking_a_gun_up_does_not_reload_it(campaign, picking_up):
    campaign.add("Sam", weapons="pistol", skills="guns 12")
    campaign.add("Post")
    campaign.attack("Sam", "Post", shots=3, rolled={"attack": 18, "critical": 10})
    campaign.do(picking_up)
    campaign.next_round()
    assert "11 shots left" in str(campaign.attack("Sam", "Post", rolled={"attack": 15}))
