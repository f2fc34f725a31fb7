import tempfile
from itertools import pairwise
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

import scarbook as sb

HOUR, DAY = 3600, 86_400

PATIENT = st.fixed_dictionaries(
    {
        "stamina": st.sampled_from(["1D", "2D", "4D+1"]),
        "lethal": st.sampled_from([0, 1, 3, 7, 12, 15, 22, 32]),
        "aggravated": st.sampled_from([0, 0, 4]),
        "stun": st.sampled_from([0, 5, 30]),
        "npc": st.booleans(),
    }
)
CARE = st.fixed_dictionaries(
    {
        "by": st.sampled_from([None, "Medic", "Doctor"]),
        "tank": st.sampled_from([None, None, "A", "A", "B"]),
        "resting": st.sampled_from([True, True, False]),
    }
)
MOMENT = st.one_of(
    st.integers(1, 600),
    st.integers(1, 30 * DAY),
    *(st.integers(1, 30).map(unit.__mul__) for unit in (5, 60, 6 * HOUR, DAY)),
)


def play(seed, ward, moments):
    """The dice that were rolled, and how everyone ended up."""
    with tempfile.TemporaryDirectory() as folder, sb.create(Path(folder, "ward.scarbook"), seed=seed) as campaign:
        campaign.add("Medic", first_aid="3D", lethal=8)
        for number, (sheet, _) in enumerate(ward):
            campaign.add(f"Patient {number}", hidden=number == 2, **sheet)
        campaign.add("Doctor", medical="2D")
        campaign.care([sb.Care(f"Patient {number}", **care) for number, (_, care) in enumerate(ward)])
        campaign.hit("Doctor", 20, harm="stun")
        campaign.start_fight("Medic", "Patient 0")
        for start, end in pairwise([0, *moments]):
            campaign.wait(f"{end - start}s", through=True)
        assert campaign.now.seconds == moments[-1]
        dice = [vars(roll) | {"entry": None} for roll in sb.rolls(campaign)]
        return dice, [sb.party(campaign, at=sb.GameTime(moment)) for moment in (moments[-1] // 2, moments[-1])]


@given(st.integers(0, 999), st.lists(st.tuples(PATIENT, CARE), min_size=3, max_size=5), st.sets(MOMENT, min_size=2))
def test_however_a_span_is_cut_into_waits_the_dice_and_conditions_are_the_same(seed, ward, cuts):
    assert play(seed, ward, sorted(cuts)) == play(seed, ward, [max(cuts)])
