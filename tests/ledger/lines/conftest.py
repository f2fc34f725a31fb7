import pytest

from tests.ledger.systems.moves import moves_of


@pytest.fixture
def table(campaign):
    """Number 9 is a hit, and number 10 is hidden."""
    moves = moves_of(campaign.rules)
    campaign.add("Mira", player="Ana", **moves.hurt)
    campaign.add("Kael", weapons="blaster pistol" if moves.has_tanks else "sword")
    campaign.add("Vess", **moves.medic)
    campaign.add("Trooper", count=3, npc=True, weapons="rifle")
    campaign.add("Lt. Voss", npc=True)
    campaign.start_session()
    campaign.start_effect("Kael", "Dazzled")
    campaign.hit("Mira", 3)
    campaign.note("A secret", hidden=True)
    return campaign
