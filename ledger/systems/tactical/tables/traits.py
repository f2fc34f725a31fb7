"""The traits that the rules look at. A sheet may hold any others, which do nothing."""

import re
from collections.abc import Mapping

from ledger.values import read_items, read_table, read_whole, term

_FITNESS = {"fit": 1, "very fit": 2, "unfit": -1, "very unfit": -2}
_HEALING = {"rapid healing": 5, "very rapid healing": 5}

BONUSES: dict[str, Mapping[str, int]] = {
    "knockdown": {"high pain threshold": 3, "low pain threshold": -4},
    "consciousness": {"hard to subdue": 1, **_FITNESS},
    "death": {"hard to kill": 1, "easy to kill": -1, **_FITNESS},
    "healing": _HEALING,
    "crippling": _HEALING,
}
"""By the purpose of an HT roll."""
LEVELED = ("hard to kill", "easy to kill", "hard to subdue", "extra attack")
MASTERS = ("trained by a master", "weapon master")
BLOODLESS = ("no blood", "homogenous", "diffuse")
KNOWN = (
    *dict.fromkeys((*(trait for each in BONUSES.values() for trait in each), *LEVELED, *MASTERS, *BLOODLESS)),
    *("combat reflexes", "ambidexterity", "unliving"),
)
_OTHER_NAMES = {"homogeneous": "homogenous"} | {f"{x}, very": f"very {x}" for x in ("rapid healing", "fit", "unfit")}


def trait_name(text: str) -> str:
    """A known trait is known with a note in brackets too, and so is a kind of Injury Tolerance."""
    name, _, note = (each.strip(" )") for each in term(text).partition("("))
    name = note if name == "injury tolerance" else name
    return known if (known := _OTHER_NAMES.get(name, name)) in KNOWN else term(text)


def read_traits(value: object) -> dict[str, int | None]:
    """A mapping to levels, or names such as "combat reflexes, hard to kill 2"."""
    if not isinstance(value, Mapping):
        value = ", ".join(each if re.search(r"[ :=](\d+|none)$", each) else f"{each} 1" for each in read_items(value))
    levels = read_table(value, lambda level: int(level) if type(level) is bool else read_whole(level, 0, 100), "fit")
    return {trait_name(name): level or None for name, level in levels.items()}
