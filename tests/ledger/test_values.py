"""Whatever is given to a write, the answer is an entry that prints or a refusal that stores nothing."""

import inspect
import tempfile
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scarbook as sb
from ledger.options import Options
from ledger.systems.body_points.campaign import BodyPointsCampaign as AnyCampaign

SOUND_ARGUMENTS = {
    "add": {"name": "Newcomer"},
    "update": {"who": "Mira", "species": "Bothan"},
    "retire": {"who": "Mira"},
    "recall": {"who": "Gone"},
    "roll": {"who": "Mira", "what": "dodge"},
    "attack": {"attacker": "Mira", "target": "Kael"},
    "hit": {"target": "Mira", "damage": "2D"},
    "treat": {"patient": "Kael"},
    "heal": {"who": "Kael", "amount": 1},
    "care": {"patients": "Kael"},
    "override": {"who": "Mira", "reason": "fate", "stun": 1},
    "set_rule": {"week_days": 5},
    "wait": {"span": "1m"},
    "note": {"text": "Rain"},
    **{verb: {} for verb in ("start_fight", "next_turn", "next_round", "end_fight", "start_session", "end_session")},
}
WORDS = ["Mira", "damage", "check", "easy", "blaster", "rifle", "kind", "2D", "0D", "-1D", "1d0", "9" * 30 + "D"]
ODDITIES = [
    *(None, True, 0, -1, 7, 2**64, 1.5, float("nan"), float("inf"), 1j, Decimal("NaN"), Fraction(1, 3)),
    *("", " ", "\0", "\x1b[2J", "\ud800", "²", "٣", "²D", ":", ",", "/", "-", "_", "{0}%s", "9" * 5000, b"2D"),
    *(..., int, range(3), timedelta(days=-1), sb.GameTime(5), sb.Care(None), sb.Care("Mira", by=3, tank=())),
]
SHAPES = [[], {}, set(), [None], [[]], ["Mira", 3], {"easy": None}, {None: None}, {"rifle": {}}, {"damage": {3: 3}}]
ATOM = st.sampled_from(WORDS + ODDITIES) | st.text(max_size=6) | st.integers()
JUNK = st.recursive(ATOM, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ATOM, inner, max_size=3))


def keywords_of(verb):
    _, *own, _ = inspect.signature(getattr(AnyCampaign, verb)).parameters
    return [*own, *Options.__annotations__]


@contextmanager
def table():
    with tempfile.TemporaryDirectory() as folder, sb.create(Path(folder, "junk.scarbook"), seed=1) as campaign:
        campaign.add("Mira", weapons="rifle", medpacks=1)
        campaign.add("Kael")
        campaign.add("Gone")
        campaign.retire("Gone")
        campaign.hit("Kael", 5)
        campaign.start_session()
        yield campaign


def attempt(campaign, verb, keywords):
    arguments, head = SOUND_ARGUMENTS[verb] | keywords, campaign.head
    names = [arguments.pop("who")] if verb in ("retire", "recall", "start_fight") and "who" in arguments else []
    try:
        shown = str(getattr(campaign, verb)(*names, **arguments))
    except sb.ScarbookError as refusal:
        shown = str(refusal)
        assert campaign.head == head
        assert "damaged" not in shown
    assert shown.replace("\n", "").encode()
    assert "\x1b" not in shown


@pytest.mark.parametrize("verb", SOUND_ARGUMENTS)
def test_every_argument_takes_or_refuses_each_odd_value(verb):
    with table() as campaign:
        if verb in ("next_turn", "end_fight"):
            campaign.start_fight()
        for keyword in keywords_of(verb):
            for junk in WORDS + ODDITIES + SHAPES:
                attempt(campaign, verb, {"preview": True, keyword: junk})


@st.composite
def junk_writes(draw):
    verb = draw(st.sampled_from(list(SOUND_ARGUMENTS)))
    return verb, draw(st.dictionaries(st.sampled_from(keywords_of(verb)), JUNK, min_size=1, max_size=2))


@settings(max_examples=25)
@given(st.lists(junk_writes(), min_size=20, max_size=30))
def test_no_run_of_junk_leaves_a_campaign_that_cannot_be_read(writes):
    with table() as campaign:
        for verb, keywords in writes:
            attempt(campaign, verb, keywords)
        assert all(str(read(campaign)) for read in (sb.log, sb.rolls, sb.party))
        assert sb.verify(campaign).ok


def test_a_number_out_of_a_data_frame_is_a_number(campaign):
    campaign.add("Mira")
    campaign.hit("Mira", np.int64(3))
    assert sb.condition(campaign, "Mira", at=sb.log(campaign).to_frame()["number"].max()).damage == 3


@pytest.mark.parametrize(
    "keywords",
    [{"npc": pd.NA}, {"note": pd.NA}, {"hidden": np.array([1, 2])}, {"lethal": 10**5000}],
    ids=["missing flag", "missing note", "array", "endless number"],
)
def test_a_value_that_can_be_neither_compared_nor_shown_is_refused(campaign, refused, keywords):
    with refused("must be"):
        campaign.add("Mira", **keywords)
