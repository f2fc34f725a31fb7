"""Telling where one value ends and the next thing begins. Where that could go two ways, the line is refused."""

from collections.abc import Iterable

from ledger.dice.notation import parse_dice
from ledger.errors import ScarbookError, guess
from ledger.lines.grammar import BECAUSE, Grammar, is_loose, is_prose
from ledger.lines.words import Words
from ledger.play.arguments import read_value
from ledger.play.state import Character, World
from ledger.values import read_name, term
from ledger.words import spoken

LONGEST_VALUE = 60
"""In words, for anything but prose."""


class Values:
    def __init__(self, words: Words, grammar: Grammar, world: World, found: dict[str, object]) -> None:
        self._words, self._grammar, self._world, self._found = words, grammar, world, found
        self.subject: Character | None = None
        """The first character named."""

    def reads(self, name: str, text: str) -> bool:
        try:
            read_value(name, self._grammar.slots[name].field, text, self._world)
        except ScarbookError:
            return False
        return True

    def known(self, name: str) -> Iterable[str]:
        known = self._grammar.slots[name].field.known
        return known(self._world, self.subject) if known else ()

    def end_of_known(self, name: str, at: int) -> int:
        """A weapon called "stun baton" is one thing, though "stun" is an option."""
        found = self._words.phrase(at, {term(each) for each in self.known(name)})
        return found[1] if found else at

    def bare_slot(self, at: int, besides: str = "", *, loose: bool = True) -> str | None:
        """The unfilled slot that this word could begin without being named. Only a modifier has a sign."""
        words, slots = self._words, self._grammar.slots
        for name in self._grammar.bare:
            if name not in self._found and name != besides and (name == "modifier") == words.is_signed(at):
                if loose and is_loose(slots[name]):
                    return name
                if not is_loose(slots[name]) and self.reads(name, words[at].text):
                    return name
        return None

    def assignment(self, at: int) -> tuple[str, int] | None:
        """A slot's name and an equals sign, and the place after them."""
        found = self._words.phrase(at, self._grammar.keywords)
        return (self._grammar.keywords[found[0]], found[1] + 1) if found and self._words.bare(found[1]) == "=" else None

    def begins_an_option(self, at: int) -> bool:
        return any(self._words.phrase(at, each) for each in (self._grammar.keywords, self._grammar.option_words))

    def is_part_of_a_name(self, at: int) -> bool:
        """The Count of "add Count Dooku". Where nothing but its capital speaks for that, it is left to the GM."""
        words = self._words
        if not words[at].text.istitle() or words[0].text.istitle() or self.assignment(at):
            return False
        if (found := words.phrase(at, self._grammar.keywords)) and found[0] not in self._grammar.option_words:
            name = self._grammar.keywords[found[0]]
            if not is_loose(self._grammar.slots[name]):
                return not any(self.reads(name, words.text(found[1], found[1] + size)) for size in (1, 2))
        raise ScarbookError(
            f"{words[at].text} could be part of a name, or an option. "
            "Put the name in quotes, or the option in lower case."
        )

    def read(self, name: str, at: int) -> tuple[str, int]:
        """The text of a value, and the place after it."""
        words, slot = self._words, self._grammar.slots[name]
        if words[at].quoted:
            return words[at].text, at + 1
        if is_prose(slot):
            return self.prose(at, self._end_of_prose(name, at))
        stop = self._stop(name, at)
        end = next((end for end in range(stop, at, -1) if self._is_whole(name, at, end)), None)
        if end is None:
            read_value(spoken(name), slot.field, words.text(at, stop), self._world)
            end = stop
        if slot.field.read is read_name:
            self._refuse_a_slip(at, end)
        if (
            words.is_signed(end)
            and "modifier" in self._grammar.bare
            and name != "what"
            and parse_dice(words.text(at, end + 1))
        ):
            together, sign = words.text(at, end + 1), words[end].text
            raise ScarbookError(
                f"{together} could be one roll, or {spoken(name)} and a modifier. "
                f"Write {''.join(together.split())}, or modifier={sign}."
            )
        return words.text(at, end), end

    def prose(self, at: int, end: int) -> tuple[str, int]:
        """A secret must not be published because its `hidden` was taken for a word of it."""
        if "hidden" in (self._words.bare(at), self._words.bare(end - 1)) and "hidden" not in self._found:
            raise ScarbookError(
                "hidden could be part of the text, or the option. To hide the entry, begin the line with hidden. "
                "Otherwise put the text in quotes."
            )
        return self._words.line[self._words[at].start : self._words[end - 1].end], end

    def _end_of_prose(self, name: str, at: int) -> int:
        words = self._words
        for place in range(at + 1, len(words)):
            is_dice = words.bare(place) == "=" and not words.touches_last(place) and words.line.rstrip()[-1].isdigit()
            is_reason = words.bare(place) == BECAUSE and self._grammar.keywords[BECAUSE] != name
            if is_dice or is_reason or self.assignment(place):
                return place
        return len(words)

    def _is_whole(self, name: str, at: int, end: int) -> bool:
        return self._words.bare(end - 1) != "," and self.reads(name, self._words.text(at, end))

    def _stop(self, name: str, at: int) -> int:
        """The furthest that a value could run. What follows a comma or a colon is still part of a list."""
        words, is_name = self._words, self._grammar.slots[name].field.read is read_name
        limit = min(len(words), at + LONGEST_VALUE)
        for place in range(max(at + 1, self.end_of_known(name, at)), limit):
            is_named = words.bare(place + 1) == "=" and words.touches_last(place + 1)
            if words.bare(place) == "=" or words[place].quoted or is_named or self.assignment(place):
                return place
            if words[place - 1].text[-1] in ",:+":
                continue
            if self.begins_an_option(place) and not (is_name and self.is_part_of_a_name(place)):
                return place
            if self.bare_slot(place, besides=name, loose=False):
                return place
        return limit

    def _refuse_a_slip(self, at: int, end: int) -> None:
        """Any words make a name, so a misspelled option would otherwise become part of one."""
        words = self._words
        for place in range(at + 1, end):
            word = words[place].text
            close = guess(word, self._grammar.keywords, likeness=0.8) if word.islower() else ""
            if close or (word[0].isdigit() and "d" in word.lower() and parse_dice(word)):
                raise ScarbookError(
                    f"{words.text(at, end)} does not look like a name.{close} If it is one, put it in quotes. "
                    "Anything else goes as option=value."
                )
