"""What could come next in a line, for Tab to offer and for a refusal to suggest."""

from collections.abc import Iterable

from ledger.errors import ScarbookError, guess
from ledger.lines.grammar import BECAUSE, OPTIONS, is_loose, names_people
from ledger.lines.reading import Reading
from ledger.values import term
from ledger.words import listed, spoken

_WANTED = {"n": "an entry’s number", "who": "a name", "by": "a name", "what": "something to roll"}


class Unfinished(ScarbookError):
    """The line is sound so far."""

    def __init__(self, message: str, offers: Iterable[str]) -> None:
        super().__init__(message)
        self.offers = list(offers)


def offers(line: Reading) -> list[str]:
    """After a line that is whole already."""
    grammar = line.grammar
    people = (each.name for each in line.people.present if line.list_is_open)
    options = (
        word for word, ((name, value), *_) in grammar.option_words.items() if line.lacks(name) and value is not False
    )
    bare = (word for name in grammar.bare if line.lacks(name) for word in _values_of(line, name))
    return [*people, *options, *bare, *(word for word, name in grammar.keywords.items() if line.lacks(name))]


def _values_of(line: Reading, name: str) -> list[str]:
    slot, people = line.grammar.slots[name], line.people
    if names_people(slot):
        return [each.name for each in (people.retired[::-1] if slot.field.control == "retired" else people.present)]
    return [*slot.field.choices, *line.known(name), *(("yes", "no") if slot.field.control == "flag" else ())]


def unfinished(line: Reading, name: str) -> Unfinished:
    if name == "reason":
        message = f"{line.verb} still needs a reason. End the line with because, and why."
        return Unfinished(message, (BECAUSE, *offers(line)))
    slot = line.grammar.slots[name]
    example = f", such as {slot.field.example}" if slot.field.example and not names_people(slot) else ""
    return Unfinished(
        f"{line.verb} still needs {_WANTED.get(name, f'its {spoken(name)}')}{example}.", _values_of(line, name)
    )


def ways_to_say(line: Reading, at: int) -> list[str]:
    """The options that would take the words here, each written out with them."""
    ways = []
    for name, slot in line.grammar.slots.items():
        if line.lacks(name) and name not in OPTIONS and not is_loose(slot) and not _takes_anything(line, name):
            size = next((size for size in (2, 1) if at + size <= len(line.words) and line.reads(name, at, size)), 0)
            ways += [f"{spoken(name)}={line.words.text(at, at + size)}"] if size else []
    return ways


def _takes_anything(line: Reading, name: str) -> bool:
    return line.reads(name, 0)  # The verb is no one's value.


def left_over(line: Reading) -> ScarbookError:
    word = line.words[line.at].text
    if line.lacks("reason"):
        mend = " A reason follows because."
    elif line.verb == "undo" and word.isdigit():
        mend = f" To take back an older entry, type void {word} because, and why."
    elif line.verb == "update" and term(word) in line.world.system.overrides.__struct_fields__:
        mend = " It is no part of a sheet: change it with hit, heal or override."
    elif line.lacks("by") and line.people.mention(line.at, line.people.present):
        mend = " The patient comes first, and whoever helps them follows by."
    elif ways := ways_to_say(line, line.at):
        dice = [f"= {word} for real dice"] if word.isdigit() and line.grammar.purposes else []
        return ScarbookError(f"Say what {word} is: {listed([*ways[:3], *dice], 'or')}.")
    else:
        mend = guess(word, offers(line))
    return ScarbookError(f"{word} means nothing at that point.{mend} See help {line.verb}.")
