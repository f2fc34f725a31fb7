import pytest

import scarbook as sb


@pytest.fixture
def rules():
    return "d6-wound-levels"


@pytest.fixture
def mira(campaign):
    """`mira()` is Mira's condition at that point in the story."""
    return lambda: sb.condition(campaign, "Mira")


@pytest.fixture
def strike(campaign):
    """Hit Mira, who resists with a 10: 6 grazes, 11 is one level and 21 two. She stays up if she has the dice."""

    def hit(damage, harm="lethal", **rolled):
        return campaign.hit("Mira", damage, harm=harm, rolled={"resist": 10, "knockout": 99} | rolled)

    return hit


@pytest.fixture
def made():
    """`made(entry, purpose)` lists the rolls that an entry really used for that purpose."""
    return lambda entry, purpose: [roll for roll in entry.rolls if roll.purpose == purpose and not roll.unused]
