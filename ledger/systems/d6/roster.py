"""The words of a D6 roster."""

from ledger.registration import RosterWords
from ledger.systems.d6.sheet import ADVANCED_SKILLS, ATTRIBUTE_OF, SYNONYMS

D6_ROSTER = RosterWords(
    synonyms={
        **SYNONYMS,
        "species": ("race",),
        "lethal": ("lethal damage",),
        "aggravated": ("aggravated damage",),
        "stun": ("stun damage",),
    },
    skills=lambda settings: (*ATTRIBUTE_OF, *ADVANCED_SKILLS, *settings.skill_attributes),
    examples=(
        {
            "name": "Mira",
            "player": "Ana",
            "stamina": "3D+1",
            "willpower": "2D+2",
            "weapons": "blaster pistol, bow: 3D physical",
            "skills": "blaster 4D, sneak 3D+1",
            "medpacks": "1",
        },
        {"name": "Trooper", "npc": "yes", "count": "3", "strength": "3D", "armor": "2D/1D", "weapons": "rifle"},
    ),
)
