"""The kinds of entry that the history's log can be narrowed to."""

from collections.abc import Callable

from ledger.entry import Entry, account_of
from ledger.play import events
from ledger.play.evolve import STEPS
from projections.scene import only_passes_a_turn
from projections.search import concerned

_BODILY = (events.StandingChanged, events.Stabilized, events.CareArranged, events.EffectStarted, events.EffectEnded)


def _is_bodily(entry: Entry) -> bool:
    """Any event that is a rule system's own is about someone's body."""
    news = (event for event in entry.events if not isinstance(event, events.Routine))
    befell = any(isinstance(event, _BODILY) or type(event) not in STEPS for event in news)
    return befell or entry.kind == "wait" or bool(entry.changes)


def _is_corrected(entry: Entry) -> bool:
    return entry.void or entry.corrects is not None or account_of(entry).version.revised_by is not None


KINDS: dict[str, Callable[[Entry], bool]] = {
    "All but turns": lambda entry: not only_passes_a_turn(entry),
    "Wounds and care": _is_bodily,
    "Rolls": lambda entry: bool(entry.rolls),
    "Notes": lambda entry: entry.kind == "note" or bool(entry.note),
    "Corrections": _is_corrected,
    "Every entry": lambda entry: True,
}


def concerns_the_party(entry: Entry) -> bool:
    characters = account_of(entry).world.characters
    return any(who is not None and not characters[who].sheet.npc for who in concerned(entry))
