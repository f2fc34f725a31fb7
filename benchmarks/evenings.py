"""A long campaign, played through the public API: attacks, hits, treatment and waits."""

import random
from collections.abc import Iterator
from pathlib import Path

import scarbook as sb
from ledger.registration import AnyCampaign

PARTY = ("Kael", "Mira", "Oru", "Tamsin")
ROUNDS_IN_A_FIGHT = 4


def play(path: Path, events: int) -> tuple[int, int]:
    """Play until there are that many events. Return how many entries and events there are."""
    with sb.create(path, seed=1) as c:
        played = 1
        for entry in _evenings(c, random.Random(1)):
            played += len(entry.events)
            if played >= events:
                break
        return c.head, played


def _evenings(c: AnyCampaign, choices: random.Random) -> Iterator[sb.Entry]:
    for name in PARTY:
        yield c.add(name, stamina="5D", willpower="6D", skills={"blaster": "4D"}, weapons="blaster pistol", armor="2D")
    yield c.add("Vess", first_aid="5D", medical="4D", medpacks=1000)
    yield c.care(PARTY, by="Vess")
    while True:
        yield c.start_session()
        yield c.add("Trooper", count=4, npc=True, stamina="4D", weapons="hold-out blaster", armor="trooper armor")
        foes = [each.name for each in sb.party(c) if each.npc]
        yield c.start_fight(*PARTY, *foes)
        for _ in range(ROUNDS_IN_A_FIGHT):
            for hero, foe in zip(PARTY, foes, strict=True):
                yield c.attack(hero, foe, force=True)
                yield c.attack(foe, hero, range="point blank", modifier="+1D", force=True)
            yield c.hit(choices.choice(PARTY), choices.randint(4, 9), harm=choices.choice(("lethal", "stun")))
            yield c.next_round()
        yield c.end_fight()
        yield c.retire(foes)
        yield from _patch_up(c)
        yield c.wait("3 days", through=True)
        for name in PARTY:
            yield c.override(name, "A long rest", lethal=0, aggravated=0, dead=False)


def _patch_up(c: AnyCampaign) -> Iterator[sb.Entry]:
    for name in PARTY:
        patient = sb.condition(c, name)
        if patient.untreated and not patient.dead:
            yield c.treat(name, by="Vess")
    yield c.update("Vess", medpacks=10)
