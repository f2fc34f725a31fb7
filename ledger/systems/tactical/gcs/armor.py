"""DR by location, from a sheet's body table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ledger.systems.tactical.gcs.document import Location, Settings
from ledger.systems.tactical.sheet import EVERYWHERE
from ledger.systems.tactical.tables.damage import KINDS_IN_FULL, PIERCING, Kind
from ledger.systems.tactical.tables.locations import LOCATIONS, PAIRED, part_of
from ledger.values import term
from ledger.words import listed

Armor = dict[str, int]
"""By what follows the location in a key of the sheet's `dr`: nothing, or " vs cr"."""

_OTHER_IDS = {"eyes": "eye", "brain": "skull", "head": "skull", "chest": "torso", "body": "torso", "abdomen": "groin"}
_KINDS: dict[str, tuple[Kind, ...]] = {name: (kind,) for name, kind in KINDS_IN_FULL.items()} | {
    "piercing": PIERCING,
    "fire": ("burn",),
}


def read_dr(settings: Settings) -> tuple[dict[str, int], list[str]]:
    """The sheet's `dr`, and remarks. A location that the body table lacks gets the commonest figure."""
    table = settings.body_type or settings.hit_locations
    found: dict[str, Armor] = {}
    unknown: dict[str, None] = {}
    for place, location in _places(table.locations if table else ()):
        dr = location.calc.dr if isinstance(location.calc.dr, dict) else {EVERYWHERE: location.calc.dr or 0}
        found.setdefault(place, _armor(place, dr))
        unknown |= dict.fromkeys(term(name) for name in dr if term(name) not in (EVERYWHERE, *_KINDS))
    for part in PAIRED:
        if found.get(f"right {part}") == found.get(f"left {part}") is not None:
            found[part], _ = found.pop(f"right {part}"), found.pop(f"left {part}")
    usual = next(iter(Counter(each[""] for each in found.values()).most_common(1)), (0,))[0]
    dr_by_key = {
        place + suffix: figure
        for place, armor in found.items()
        if armor != (found.get("torso", {"": usual}) if place == "vitals" else {"": usual})
        for suffix, figure in armor.items()
    }
    remarks = [f"DR against {listed(unknown)} is left out, since the rules have no such damage."] if unknown else []
    remarks += [] if found else ["The sheet has no hit locations that the rules know, so it gives no DR."]
    return ({EVERYWHERE: usual} if usual else {}) | dr_by_key, remarks


def _places(locations: Sequence[Location]) -> Iterator[tuple[str, Location]]:
    """Those in the main table first. Both arms may have one id, and only their titles tell them apart."""
    for location in locations:
        bare = term(location.id).removeprefix("right").removeprefix("left").strip()
        side = next((side for side in ("right", "left") if side in term(f"{location.id} {location.table_name}")), "")
        if (part := _OTHER_IDS.get(bare, bare)) in LOCATIONS:
            yield f"{side} {part}" if side and part in PAIRED else part, location
    for location in locations:
        yield from _places(location.sub_table.locations if location.sub_table else ())


def _armor(place: str, dr: dict[str, float]) -> Armor:
    """GCS counts the skull's own DR in, and gives a typed figure as an offset."""
    offsets = {term(name): int(figure) for name, figure in dr.items()}
    worn = offsets.get(EVERYWHERE, 0) - LOCATIONS[part_of(place)].own_dr
    typed = {f" vs {kind}": worn + by for name, by in offsets.items() for kind in _KINDS.get(name, ()) if by}
    return {suffix: max(0, figure) for suffix, figure in ({"": worn} | typed).items()}
