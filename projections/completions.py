"""What Tab could add to a line."""

import re

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from ledger.lines.line import read_line
from ledger.lines.offers import Unfinished
from ledger.log import Log
from ledger.play.names import unaccented

MOST_COMPLETIONS = 30


def completions(campaign: Campaign, text: str) -> list[str]:
    """Whole lines. A name of several words may be partly typed, so the longest ending that fits anything wins."""
    starts = [found.start() for found in re.finditer(r"[^\s,=]+", text)][-3:]
    for start in (*starts, *([len(text)] if text[-1:] in " ,=" else [])):
        typed = unaccented(text[start:]) + " " * (start < len(text) and text[-1].isspace())
        offers = list(dict.fromkeys(_offers(log_of(campaign), text[:start])))
        fitting = [each for each in offers if unaccented(each).startswith(typed)]
        if fitting := fitting or [each for each in offers if f" {typed}" in unaccented(each)]:
            return [f"{text[:start]}{each} " for each in fitting[:MOST_COMPLETIONS]]
    return []


def _offers(log: Log, text: str) -> list[str]:
    try:
        return read_line(text.removeprefix("help "), log).offers()
    except ScarbookError as refusal:
        return refusal.offers if isinstance(refusal, Unfinished) else []
