"""A character's sheet and the campaign's house rules, in words."""

from collections.abc import Iterator, Mapping

from ledger.play.sheet import Part
from ledger.words import opening, spoken, worded

_ABBREVIATIONS = ("npc", "dc", "st", "dx", "iq", "ht", "hp", "fp", "dr", "db")


def sheet_lines(part: Part, *, blanks: bool) -> Iterator[tuple[str, list[str]]]:
    """Each field with its value, which is several lines if it holds several things."""
    for name in part.__struct_fields__:
        value = getattr(part, name)
        if blanks or (value is not False and value not in (None, {}, ())):
            items = [f"{item} {worded(each)}" for item, each in value.items()] if isinstance(value, Mapping) else []
            yield label_for(name), items or [worded(value)]


def label_for(name: str) -> str:
    words = (word.upper() if word in _ABBREVIATIONS else word for word in spoken(name).split())
    return "Entry number" if name == "n" else opening(" ".join(words))
