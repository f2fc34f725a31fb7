import pytest

import scarbook as sb


def test_a_note_is_kept_word_for_word_and_moves_nothing(campaign, path):
    text = 'The <b>"Kestrel"</b> lands; 美羅 waves 🚀'
    campaign.note(text, note="read aloud")
    with sb.open(path) as reopened:
        entry = sb.log(reopened)[-1]
        assert text in str(entry)
        assert (entry.number, entry.note, reopened.now.seconds) == (2, "read aloud", 0)


def test_sessions_count_from_one_and_starting_one_ends_the_last(campaign, refused):
    with refused("No game session is running"):
        campaign.end_session()
    assert "Session 1 starts: Arrival" in str(campaign.start_session("Arrival"))
    assert "Session 2 starts" in str(campaign.start_session())
    assert "Session 2 ends" in str(campaign.end_session())
    with refused("No game session is running"):
        campaign.end_session()


def test_a_house_rule_applies_from_then_on_and_rewrites_nothing(campaign, path):
    def climb():
        campaign.roll(None, "3D", vs="easy", rolled={"check": 11})

    climb()
    campaign.set_rule(difficulties={"easy": 12})
    climb()
    campaign.set_rule(difficulties={"heroic": 40}, week_days=5)
    climb()
    campaign.set_rule(difficulties=None)
    climb()
    with sb.open(path) as reopened:
        judged = [(roll.target, roll.success) for roll in sb.rolls(reopened)]
    assert judged == [(10, True), (12, False), (12, False), (10, True)]


def test_settings_given_at_creation_hold_from_the_start(tmp_path):
    with sb.create(tmp_path / "galaxy.scarbook", week_days=5, wild_die=False) as campaign:
        assert campaign.wait("1 week").time.day == 6
        assert campaign.roll(None, "2D", rolled={"check": "6 6"}).rolls[0].total == 12


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "Give a setting"),
        ({"week_days": 0}, "week_days"),
        ({"wild_die": "no"}, "wild_die must be True or False"),
        ({"wilddie": False}, "Did you mean wild_die"),
        ({"week_days": 5, "difficulties": {"easy": 16}}, "must rise"),
    ],
)
def test_a_senseless_house_rule_is_refused_whole(campaign, refused, settings, message):
    with refused(message):
        campaign.set_rule(**settings)
    assert campaign.wait("1 week").time.day == 8
