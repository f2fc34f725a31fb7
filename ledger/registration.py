"""All that a rule system's folder hands to the rest of Scarbook."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from ledger.campaign import Campaign
from ledger.play.system import RuleSystem

AnyCampaign: TypeAlias = Any
"""A `Campaign` with its own system's writes. Which system that is, only the file can say."""


class ImportedSheet(NamedTuple):
    keywords: Mapping[str, object]
    """Of `add`."""
    remarks: Sequence[str]
    """What was left out, or could not be known."""


SheetReader = Callable[[bytes, str], ImportedSheet]
"""It takes a file's content, and a name to fall back on. Its refusal reads on from the file's name."""


class RosterWords(NamedTuple):
    """What people write in a spreadsheet of characters. Each field of the sheet is a column by its own name anyway."""

    synonyms: Mapping[str, Sequence[str]] = {}
    """Other headers for a keyword of `add`."""
    skills: Callable[[Any], Iterable[str]] = lambda settings: ()
    """Headers that stand for one item of the sheet's `skills`."""
    pooled: Mapping[str, Sequence[str]] = {}
    """Headers of further columns, all of which add to one keyword's list."""
    sifters: Mapping[str, Callable[[str], tuple[str, Sequence[str]]]] = {}
    """By keyword: from a cell to the text that `add` is given, and the items that the rules have no use for."""
    examples: Sequence[Mapping[str, str]] = ({"name": "Mira", "player": "Ana"},)
    """Rows for the template."""


class Registration(NamedTuple):
    system: RuleSystem
    campaign: type[Campaign]
    summary: str
    """A few words, by which a newcomer can choose."""
    demo_name: str
    play_demo: Callable[[AnyCampaign], None]
    sheet_readers: Mapping[str, SheetReader] = {}
    """For other programs' character sheets, by suffix."""
    roster: RosterWords = RosterWords()
