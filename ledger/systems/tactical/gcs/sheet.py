"""From a .gcs file to the keywords of `add`."""

import re
from collections.abc import Iterator, Sequence

from ledger.errors import ScarbookError
from ledger.registration import ImportedSheet
from ledger.systems.tactical.gcs.armor import read_dr
from ledger.systems.tactical.gcs.document import Document, Row, in_force, read_document, skill_name
from ledger.systems.tactical.gcs.weapons import read_weapons
from ledger.systems.tactical.tables.traits import KNOWN, trait_name
from ledger.values import term

ATTRIBUTES = {"st": "st", "dx": "dx", "iq": "iq", "ht": "ht", "will": "will", "basic_move": "move"}
REQUIRED = ("st", "dx", "iq", "ht")


def read_gcs(content: bytes, file_name: str) -> ImportedSheet:
    document = read_document(content)
    profile, rows = document.profile, list(in_force((*document.traits, *document.advantages)))
    gear = [each for each in in_force(document.equipment) if each.equipped]
    traits, db = dict(_traits(rows)), _defense_bonus(gear)
    counted_apart = db + ("combat reflexes" in traits)
    numbers, remarks = _numbers(document)
    dr, about_armor = read_dr(document.settings)
    carriers = (*gear, *rows, *in_force((*document.skills, *document.spells)))
    weapons, about_weapons = read_weapons(
        carriers, skills := _skills(document.skills), parry_counted_apart=counted_apart
    )
    keywords = {
        "name": profile.name.strip() or profile.title.strip() or file_name,
        "player": profile.player_name.strip() or None,
        **numbers,
        "size": round(profile.size),
        "male": term(profile.gender) not in ("female", "f", "woman"),
        "db": db,
        "dr": dr,
        "skills": skills,
        "traits": traits,
        "weapons": weapons,
    }
    if (enhanced := round(document.calc.dodge_bonus) - counted_apart) > 0:
        keywords["dodge"] = int(numbers.get("speed", 0)) + 3 + enhanced
    unknown = ["The file does not say whether the armor is flexible, or give the encumbrance. Update them if need be."]
    return ImportedSheet(keywords, (*remarks, *about_armor, *about_weapons, *(unknown if gear else ())))


def _numbers(document: Document) -> tuple[dict[str, float], list[str]]:
    found = {each.attr_id: each.calc for each in document.attributes}
    values = {name: calc.value for name, calc in found.items() if calc.value is not None}
    if missing := [name for name in REQUIRED if name not in values]:
        raise ScarbookError(f"has no worked-out {missing[0].upper()}. Save it again in a current GCS.")
    numbers: dict[str, float] = {ours: max(0, int(values[name])) for name, ours in ATTRIBUTES.items() if name in values}
    if "basic_speed" in values:
        numbers["speed"] = max(0, round(values["basic_speed"], 2))
    remarks = []
    for pool in ("hp", "fp"):
        if (full := int(values.get(pool, 0))) < 1:
            remarks.append(f"The sheet has no {pool.upper()}, so it is {'ST' if pool == 'hp' else 'HT'} here.")
            continue
        numbers[f"max_{pool}"] = full
        if (now := found[pool].current) is not None and now < full:
            numbers[pool] = int(now)
    return numbers, remarks


def _traits(rows: Sequence[Row]) -> Iterator[tuple[str, int]]:
    """Those that the rules know. A kind of Injury Tolerance may be a modifier, in brackets, or a trait by itself."""
    for row in rows:
        names = [row.name.partition("(")[0]]
        if term(row.name).startswith("injury tolerance"):
            names += [*re.split(r"[(),;:]", row.name), *(each.name for each in in_force(row.modifiers))]
        levels = min(100, max(1, int(row.levels or 1)))
        yield from ((name, levels) for name in map(trait_name, names) if name in KNOWN)


def _defense_bonus(gear: Sequence[Row]) -> int:
    """A shield's is a bonus to Dodge, Parry and Block alike."""
    bonuses = ({each.attribute: each.amount for each in row.features if each.type == "attribute_bonus"} for row in gear)
    return max(0, sum(int(each["dodge"]) for each in bonuses if each.keys() >= {"dodge", "parry", "block"}))


def _skills(rows: Sequence[Row]) -> dict[str, int]:
    return {
        skill_name(row.name, row.specialization): int(row.calc.level)
        for row in in_force(rows)
        if row.name.strip() and row.calc.level is not None and row.calc.level > 0
    }
