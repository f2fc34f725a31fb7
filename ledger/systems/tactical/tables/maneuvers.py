"""What each maneuver allows."""

import re
from typing import Literal, NamedTuple, get_args

from ledger.errors import Unreadable, guess
from ledger.systems.tactical.tables.postures import POSTURE_WORDS
from ledger.values import term

Defense = Literal["dodge", "parry", "block"]
DEFENSES: tuple[Defense, ...] = get_args(Defense)


class Allows(NamedTuple):
    title: str
    movement: Literal["none", "a step", "half Move", "full Move"]
    attacks: int = 0
    defenses: tuple[Defense, ...] = DEFENSES
    melee_only: bool = False


MANEUVERS = {
    "attack": Allows("Attack", "a step", attacks=1),
    "all out attack determined": Allows("All-Out Attack (Determined)", "half Move", 1, defenses=()),
    "all out attack strong": Allows("All-Out Attack (Strong)", "half Move", 1, defenses=(), melee_only=True),
    "all out attack double": Allows("All-Out Attack (Double)", "half Move", 2, defenses=(), melee_only=True),
    "all out attack feint": Allows("All-Out Attack (Feint)", "half Move", 1, defenses=(), melee_only=True),
    "move and attack": Allows("Move and Attack", "full Move", 1, defenses=("dodge", "block")),
    "all out defense dodge": Allows("All-Out Defense (Dodge)", "half Move"),
    "all out defense parry": Allows("All-Out Defense (Parry)", "a step"),
    "all out defense block": Allows("All-Out Defense (Block)", "a step"),
    "all out defense double": Allows("All-Out Defense (Double)", "a step"),
    "aim": Allows("Aim", "a step"),
    "evaluate": Allows("Evaluate", "a step"),
    "feint": Allows("Feint", "a step"),
    "ready": Allows("Ready", "a step"),
    "wait": Allows("Wait", "none", attacks=1),
    "concentrate": Allows("Concentrate", "a step"),
    "move": Allows("Move", "full Move"),
    "change posture": Allows("Change Posture", "none"),
    "do nothing": Allows("Do Nothing", "none"),
}
SHORT_NAMES = {
    "all out attack": "all out attack determined",
    "all out defense": "all out defense dodge",
    "determined": "all out attack determined",
    "strong": "all out attack strong",
    "double": "all out attack double",
}
FEINTS = ("feint", "all out attack feint")


def read_maneuver(value: object) -> str:
    """Its title will do, such as "All-Out Attack (Strong)". A posture, such as "kneel", stands for the change to it."""
    name = term(re.sub(r"[(),:]|increased", " ", str(value).lower())).replace("defence", "defense")
    if name in POSTURE_WORDS:
        return POSTURE_WORDS[name]
    if (name := SHORT_NAMES.get(name, name)) not in MANEUVERS:
        close = guess(name, MANEUVERS).removeprefix(" Did you mean ").removesuffix("?")
        raise Unreadable(value, f'a maneuver, such as "{close}"' if close else f"one of {', '.join(MANEUVERS)}")
    return name
