"""From a line to a write."""

from collections.abc import Callable
from typing import NamedTuple

from ledger.errors import ScarbookError, guess
from ledger.lines.grammar import HIDING, grammar
from ledger.lines.instead import lines_for, with_its_actor
from ledger.lines.naming import take_entry_of
from ledger.lines.offers import Unfinished, offers
from ledger.lines.reader import read_rest
from ledger.lines.reading import Reading
from ledger.lines.values import take_prose
from ledger.lines.verbs import HELP, REDO, REDONE, shortest, verbs
from ledger.lines.words import Words
from ledger.log import Log
from ledger.play.commands import Amend, Command, Note, Reveal
from ledger.values import read_entry_number, reading
from ledger.words import listed

LEADING_OPTIONS = dict.fromkeys(HIDING, "hidden") | {"force": "force"}
"""They may come before the verb, where they cannot be taken for part of a note."""


class Line(NamedTuple):
    kind: type[Command]
    keywords: dict[str, object]
    """As its method takes them, with names in full."""
    offers: Callable[[], list[str]] = list
    """Words that could come next."""


def read_line(text: str, log: Log) -> Line:
    words, world, at = Words(text), log.world, 0
    known, found = verbs(log.system), dict[str, object]()
    while words.bare(at) in LEADING_OPTIONS:
        found[LEADING_OPTIONS[words.bare(at)]], at = True, at + 1
    if at == len(words):
        raise Unfinished("The line needs a verb, such as hit. Type help to see them all.", (*known, HELP))
    if (verb := words.phrase(at, known)) is None:
        raise _no_verb(words, at, log, [*known, HELP])
    kind, at, amending = known[verb[0]], verb[1], None
    if verb[0] == REDO:
        if (undo := log.corrections.to_redo(world.head)) is None:
            raise ScarbookError("There is nothing to redo: the latest entry is no undo.")
        found |= {"n": undo, "reason": REDONE}
    elif kind is Amend and at < len(words):
        found["n"], at = (number := reading("What is amended", read_entry_number, words[at].text)), at + 1
        amending = type(log.version(number).command)
    line = Reading(shortest(kind), words, at, grammar(kind, log.system, amending), world, found)
    if kind is Note and at < len(words) and not words[at].quoted:
        take_prose(line, "text", len(words))
    elif kind is Reveal and at < len(words):
        take_entry_of(line)
    try:
        read_rest(line)
    except ScarbookError as refusal:
        if (whole := with_its_actor(line, at)) and _reads(whole, log):
            message = f"{line.verb} takes two names. For whoever has the turn, type: {whole}"
            raise Unfinished(message, refusal.offers if isinstance(refusal, Unfinished) else ()) from None
        raise
    return Line(kind, found, lambda: offers(line))


def _reads(text: str, log: Log) -> bool:
    try:
        read_line(text, log)
    except ScarbookError:
        return False
    return True


def _no_verb(words: Words, at: int, log: Log, known: list[str]) -> ScarbookError:
    word, leading = words[at].text, words.line[: words[at].start].lstrip()
    if lines := [leading + each for each in lines_for(words, at, log.world)]:
        instead = next((each for each in lines if _reads(each, log)), lines[-1])
        return ScarbookError(f"No line begins with {word}. Try one like this: {instead}")
    if longer := [verb for verb in known if verb.startswith(word.lower())]:
        return Unfinished(f"{word} is not a whole verb. It could be {listed(longer, 'or', most=6)}.", ())
    return ScarbookError(f"No line begins with {word}.{guess(word, known, likeness=0.65)} Type help to see the verbs.")
