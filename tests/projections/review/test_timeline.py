"""The timeline and the scrubber each take a short cut, and must arrive where `party(at=)` does."""

import pytest

import scarbook as sb
from projections.review.scrubber import Scrubber
from projections.review.timeline import Timeline
from projections.view import View
from tests.ledger.corrections.evening import Evening
from tests.ledger.corrections.test_state_machine import attempt
from tests.ledger.systems.moves import every_system


@pytest.fixture(params=range(2))
def evening(request, campaign):
    evening = Evening(campaign, request.param)
    for step in evening.chance.choices(["play", "play", "play", "void", "amend", "insert"], k=45):
        attempt(evening, step)
    assert any(entry.corrects for entry in sb.log(campaign))
    return evening


@every_system
@pytest.mark.parametrize("as_played", [False, True])
def test_both_show_the_party_at_every_entry(campaign, path, evening, as_played):
    view, numbers = View(campaign, "gm"), list(range(1, campaign.head + 1))
    scrubber, timeline = Scrubber(view), Timeline(view, as_played=as_played)
    list(timeline.read())
    for number in [*numbers, *evening.chance.sample(numbers, len(numbers))]:
        with sb.open(path) as fresh:
            party = list(sb.party(fresh, at=number, as_played=as_played))
        conditions = scrubber.at(number, as_played=as_played).conditions
        assert list(conditions.values()) == party
        marks = {who: [mark for mark in lane if mark.entry <= number] for who, lane in timeline.lanes.items()}
        drawn = {who: lane[-1].standing for who, lane in marks.items() if lane and lane[-1].injury}
        assert drawn == {who: each.standing for who, each in conditions.items()}
