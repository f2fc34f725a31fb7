"""The words of a 3d6 tactical roster."""

from ledger.registration import RosterWords
from ledger.systems.tactical.sheet import plain_skills
from ledger.systems.tactical.tables.traits import sift_traits

_USUAL_SKILLS = (
    *("axe/mace", "bow", "boxing", "brawling", "broadsword", "crossbow", "flail", "guns", "judo", "karate", "knife"),
    *("polearm", "rapier", "saber", "shield", "shortsword", "sling", "smallsword", "spear", "staff", "wrestling"),
    *("acrobatics", "climbing", "diagnosis", "diplomacy", "lockpicking", "observation", "riding", "stealth"),
    *("surgery", "survival", "swimming", "tactics", "throwing", "tracking"),
)

ROSTER = RosterWords(
    synonyms={
        "st": ("strength", "str"),
        "dx": ("dexterity", "dex"),
        "iq": ("intelligence", "int"),
        "ht": ("health",),
        # Plain HP is the most that someone can have, unless another column gives that.
        "max_hp": ("hp", "hit points", "hp max", "max hit points", "full hp"),
        "max_fp": ("fp", "fatigue points", "fp max", "max fatigue points", "full fp"),
        "hp": ("hit points", "current hit points", "hp left"),
        "fp": ("fatigue points", "current fatigue points", "fp left"),
        "will": ("willpower",),
        "speed": ("basic speed",),
        "move": ("basic move",),
        "size": ("sm", "size modifier"),
        "encumbrance": ("enc",),
        "db": ("defense bonus", "defence bonus"),
        "dr": ("damage resistance", "armor", "armour"),
    },
    skills=lambda settings: _USUAL_SKILLS,
    pooled={"traits": ("advantages", "disadvantages", "perks", "quirks", "advantage", "disadvantage", "ads", "disads")},
    sifters={"skills": lambda text: (plain_skills(text), ()), "traits": sift_traits},
    examples=(
        {
            "name": "Hale",
            "player": "Ben",
            "st": "13",
            "dx": "12",
            "ht": "12",
            "dr": "all 1, torso 4",
            "weapons": "broadsword, maul: sw+4 cr reach 1-2",
            "skills": "broadsword 14, shield 13",
            "traits": "combat reflexes",
        },
        {"name": "Orc", "npc": "yes", "count": "3", "st": "12", "dr": "1", "weapons": "axe", "skills": "axe/mace 12"},
    ),
)
