"""What follows " = " in a line: the table's own dice, as `rolled=` takes them."""

import re
from collections.abc import Sequence
from typing import Any

from ledger.errors import ScarbookError, guess
from ledger.lines.people import People
from ledger.lines.words import Words
from ledger.play import names
from ledger.values import as_whole
from ledger.words import listed, spoken

_EXAMPLE = "such as = 17, or = attack 17, damage 4 5 6"


def faces_or_total(typed: str) -> str | int:
    """Where there are no quotes to tell them apart, one number is a called total and several are faces."""
    if re.fullmatch(r"[1-6]{3,}", text := typed.strip()):
        raise ScarbookError(f"{text} looks like faces run together. Put spaces between them: {' '.join(text)}.")
    total = as_whole(text)
    return text if total is None else total


def read_dice(
    words: Words, start: int, end: int, people: People, purposes: Sequence[str], usual: Sequence[str]
) -> dict[str, Any]:
    """Each roll is a name, a purpose, both or neither, and then its numbers. A purpose holds until the next."""
    spelled = {spoken(purpose): purpose for purpose in purposes}
    rolled: dict[str, dict[str | None, list[str | int]]] = {}
    at, purpose, who = start, next(iter(usual), None), None
    while at < end:
        if words.bare(at) == ",":
            at += 1
        elif as_whole(words[at].text) is not None or re.fullmatch(r"[\d ]+", words[at].text):
            if purpose is None:
                raise ScarbookError(f"Say what these dice are for: {listed(spelled, 'or')}.")
            numbers, at = _numbers(words, at, end)
            rolled.setdefault(purpose, {}).setdefault(who, []).append(numbers)
            who = None
        elif found := words.phrase(at, spelled):
            purpose, at = spelled[found[0]], found[1]
        elif mention := people.mention(at, people.present):
            who, at = names.only(words.text(at, mention.end), mention.characters).name, mention.end
        else:
            word = words[at].text
            raise ScarbookError(f"After = come real dice, {_EXAMPLE}; not {word}.{guess(word, spelled)}")
    if not rolled or not re.search(r"\d\W*$", words.text(start, end)) or who:
        raise ScarbookError(f"Some real dice are missing after =. Give numbers, {_EXAMPLE}.")
    return rolled


def _numbers(words: Words, at: int, end: int) -> tuple[str | int, int]:
    """In quotes, even one number is a face."""
    if words[at].quoted:
        return words[at].text, at + 1
    last = at
    for place in range(at + 1, end):
        if as_whole(words[place].text) is not None and not words[place].quoted:
            last = place
        elif words.bare(place) != ",":
            break
    return faces_or_total(words.text(at, last + 1)), last + 1
