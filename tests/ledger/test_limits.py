from datetime import timedelta

import pytest

LIMITS = {
    "dice in a check": (1000, lambda c, n: c.roll("Mira", f"{n}D")),
    "plain dice": (1000, lambda c, n: c.roll(None, f"{n}d20")),
    "dice after a modifier": (1000, lambda c, n: c.roll("Mira", "dexterity", modifier=f"+{n - 2}D")),
    "dice of damage": (1000, lambda c, n: c.hit("Mira", f"{n}D")),
    "characters in an add": (500, lambda c, n: c.add("Trooper", count=n)),
    "letters in a name": (200, lambda c, n: c.add("美" * n)),
    "letters in a new name": (200, lambda c, n: c.update("Mira", name="x" * n)),
    "letters in a numbered name": (200, lambda c, n: c.add("x" * (n - 3), count=10)),
    "letters in a note": (100_000, lambda c, n: c.note("é" * n)),
    "letters in a remark": (100_000, lambda c, n: c.next_round(note="x" * n)),
    "points of damage": (1_000_000, lambda c, n: c.hit("Mira", n)),
    "points of damage as text": (1_000_000, lambda c, n: c.hit("Mira", str(n))),
    "points in an attack": (1_000_000, lambda c, n: c.attack("Kael", "Mira", damage=n)),
    "points in an override": (1_000_000, lambda c, n: c.override("Mira", "a star", lethal=n)),
    "years in a wait": (100, lambda c, n: c.wait(f"{n} years")),
}


@pytest.mark.parametrize(("most", "write"), LIMITS.values(), ids=LIMITS)
def test_one_past_a_limit_is_refused_naming_it_and_the_limit_itself_is_allowed(campaign, refused, most, write):
    campaign.add("Mira")
    campaign.add("Kael")
    with refused(f"{most:,}|million"):
        write(campaign, most + 1)
    assert str(write(campaign, most)).startswith("4. ")


@pytest.mark.parametrize("span", ["100 years 1 month", "1300mo", "999999999999999 weeks", timedelta.max])
def test_the_longest_wait_cannot_be_passed_in_other_units(campaign, refused, span):
    with refused("100 years"):
        campaign.wait(span)


@pytest.mark.parametrize("count", [0, -1, 2.5, True])
def test_a_count_is_a_whole_number_from_one(campaign, refused, count):
    with refused("count"):
        campaign.add("Trooper", count=count)
