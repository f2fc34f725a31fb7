import pytest

import scarbook as sb


def test_a_name_alone_makes_an_ordinary_human(campaign, mira):
    campaign.add("Mira")
    campaign.add("Tor")
    attack, soak = campaign.attack("Tor", "Mira", rolled={"attack": "4 4", "soak": "3 3"}).rolls
    assert (attack.total, attack.target, soak.total) == (8, 8, 6)
    assert (mira().status, mira().penalty, mira().rattled, mira().wounds) == ("unharmed", 0, 0, 0)
    assert (mira().stunned, mira().knocked_out, mira().stabilized) == (False, False, False)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"soak_chart": [3, 2, 1]}, "rise through rattled, wounded and dying"),
        ({"soak_chart": {"wounded": 6}}, "rise through rattled, wounded and dying"),
        ({"soak_chart": [1, 3]}, "3 numbers"),
        ({"soak_chart": [0, 3, 6]}, "from 1"),
        ({"soak_chart": {"maimed": 4}}, "rattled, wounded or dying"),
        ({"natural_12": {"attack"}}, "soak.*defense.*damage"),
        ({"base_defense": 13}, "2 to 12"),
        ({"player_facing": "maybe"}, "True or False"),
        ({"wound_rest": "soon"}, "length of time"),
        ({"wound_rest": "0 days"}, "one second or more"),
        ({"wound_rest": "until healed"}, "fixed length of time"),
        ({"armor_gear": {"hide": "thick"}}, "whole number"),
        ({"weapon_gear": {"net": "sticky"}}, "Damage Class"),
        ({"wild_die": True}, "'wild_die'.*soak_chart.*player_facing"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused_with_what_would(campaign, refused, setting, message):
    with refused(message):
        campaign.set_rule(**setting)


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda c: c.care("Mira", tank="A"), "'tank'.*by, resting"),
        (lambda c: c.care([sb.Care("Mira", tank="A")]), "no tanks.*by=.*resting="),
        (lambda c: c.wait("1 day", plan=[sb.Care("Mira", tank="A")]), "no tanks.*by=.*resting="),
        (lambda c: c.treat("Mira", aid="medpack"), "'aid'.*patient, by"),
        (lambda c: c.add("Tor", strength="3D"), "'strength'.*soak, defense"),
        (lambda c: c.add("Tor", wound_limit=-1), "wound_limit.*from 0"),
        (lambda c: c.override("Mira", "why not", grazes=1), "'grazes'.*rattled, wounds"),
        (lambda c: c.roll("Mira", "climb", actions=2), "'actions'.*advantage"),
        (lambda c: c.roll("Mira", "climb", vs="easy"), "vs.*number"),
    ],
)
def test_a_keyword_that_does_not_fit_this_system_is_refused_with_those_that_do(campaign, refused, write, message):
    campaign.add("Mira", wounds=1)
    with refused(message):
        write(campaign)


@pytest.mark.parametrize(
    ("setting", "message"), [({"natural_12": True}, "soak.*defense.*damage"), ({"wound_rest": 7}, "length of time")]
)
def test_a_setting_of_the_wrong_type_is_refused_with_what_is_allowed(campaign, refused, setting, message):
    with refused(message):
        campaign.set_rule(**setting)
