"""A character's sheet and the campaign's house rules, in words."""

from collections.abc import Iterator, Mapping

from ledger.play.sheet import Part
from ledger.words import opening, with_initials, worded


def sheet_lines(part: Part, *, blanks: bool) -> Iterator[tuple[str, list[str]]]:
    """Each field with its value, which is several lines if it holds several things."""
    for name in part.__struct_fields__:
        value = getattr(part, name)
        if blanks or (value is not False and value not in (None, {}, ())):
            items = [part.item_in_words(name, item) for item in value] if isinstance(value, Mapping) else []
            yield label_for(name), items or [worded(value)]


def label_for(name: str) -> str:
    return "Entry number" if name == "n" else opening(with_initials(name))
