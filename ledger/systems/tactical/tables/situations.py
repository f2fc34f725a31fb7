"""What the GM may declare about an attack, since there is no map to read it from."""

from typing import Literal, NamedTuple

from ledger.errors import unknown
from ledger.values import read_items, term

Facing = Literal["front", "shield side", "side", "behind"]


class Bearing(NamedTuple):
    """On the roll to hit. None is a situation that cannot arise in that kind of attack."""

    melee: int | None
    ranged: int | None


PLAIN = {
    "bad footing": Bearing(-2, -2),
    "distracted": Bearing(-2, -2),
    "badly distracted": Bearing(-3, -3),
    "two weapons": Bearing(-4, -4),
    "grappled": Bearing(-4, -4),
    "large shield": Bearing(-2, None),
    "into close combat": Bearing(-2, -2),
    "laser sight": Bearing(None, 1),
    "pop up": Bearing(None, -2),
    "light cover": Bearing(-2, -2),
    "past someone": Bearing(-4, -4),
}
SIGHT = {"blind": -10, "used to blindness": -6, "foe unseen": -6, "foe located": -4}
"""Only the worst counts, darkness included, and the location hit is random."""
WITH_RULES_OF_THEIR_OWN = {
    "off hand": Bearing(0, 0),
    "wild swing": Bearing(0, None),
    "mighty blow": Bearing(0, None),
    "chink": Bearing(0, 0),
    "braced": Bearing(None, 0),
    "in close combat": Bearing(None, 0),
    # The defender's:
    "dodge and drop": Bearing(None, 0),
    "acrobatic dodge": Bearing(0, 0),
    "feverish defense": Bearing(0, 0),
    "attacker unseen": Bearing(0, 0),
}
SITUATIONS = PLAIN | dict.fromkeys(SIGHT, Bearing(0, 0)) | WITH_RULES_OF_THEIR_OWN


def read_situation(value: object) -> tuple[str, ...]:
    for word in (words := [term(each) for each in read_items(value)]):
        if word not in SITUATIONS:
            raise unknown("situation", word, SITUATIONS)
    return tuple(dict.fromkeys(words))
