"""A line that is partly read: where the reader is, what it has found, and what the words ahead could be."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ledger.dice.notation import parse_dice
from ledger.errors import ScarbookError
from ledger.lines.grammar import SKILLS, Grammar, is_loose
from ledger.lines.people import People
from ledger.lines.words import Words
from ledger.play.arguments import read_value
from ledger.play.state import Character, World
from ledger.values import term
from ledger.words import spoken


@dataclass
class Reading:
    verb: str
    words: Words
    at: int
    grammar: Grammar
    world: World
    found: dict[str, object]
    subject: Character | None = None
    """The first character named."""
    list_is_open: bool = False
    """The last thing read was a list of names, which could go on."""

    @cached_property
    def people(self) -> People:
        return People(self.words, self.world)

    def set(self, name: str, value: object, end: int) -> None:
        if self.found.get(name) and value and name in self.grammar.slots and self.grammar.slots[name].field.gathers:
            value = f"{self.found[name]}, {value}"
        elif name in self.found:
            raise ScarbookError(f"The line gives {spoken(name)} twice. Give it once.")
        self.found[name], self.at = value, end

    def lacks(self, name: str) -> bool:
        return name in self.grammar.slots and name not in self.found

    def waiting(self, besides: str = "") -> str | None:
        """The next of the values that come in order."""
        return next((name for name in self.grammar.in_order if self.lacks(name) and name != besides), None)

    def reads(self, name: str, at: int, size: int = 1) -> bool:
        try:
            read_value(name, self.grammar.slots[name].field, self.words.text(at, at + size), self.world)
        except ScarbookError:
            return False
        return True

    def begins(self, name: str, at: int) -> bool:
        return self.reads(name, at) or self.reads(name, at, 2)

    def known(self, name: str) -> Iterable[str]:
        known = self.grammar.slots[name].field.known
        return known(self.world, self.subject) if known else ()

    def end_of_known(self, name: str, at: int) -> int:
        """A weapon called "stun baton" is one thing, though "stun" is an option."""
        found = self.words.phrase(at, {term(each) for each in self.known(name)})
        return found[1] if found else at

    def bare_slot(self, at: int, besides: str = "", *, loose: bool = True) -> str | None:
        """The unfilled slot that this word could begin without being named. Only a modifier has a sign."""
        unfilled = (name for name in self.grammar.bare if self.lacks(name) and name != besides)
        if self.words.is_signed(at):
            return "modifier" if "modifier" in unfilled else None
        fitting = (name for name in unfilled if name != "modifier" and self._could_be_bare(name, at, loose))
        return self._likeliest(list(fitting), at)

    def _likeliest(self, fitting: list[str], at: int) -> str | None:
        """The first. But where that would take any word, one for which this is a known value, such as a weapon."""
        if fitting and is_loose(self.grammar.slots[fitting[0]]):
            return max(fitting, key=lambda name: self.end_of_known(name, at))
        return next(iter(fitting), None)

    def _could_be_bare(self, name: str, at: int, loose: bool) -> bool:
        """1D would do for a day, but is more likely meant for dice."""
        if is_loose(self.grammar.slots[name]):
            return loose
        return self.begins(name, at) and not (name == "lasts" and parse_dice(self.words[at].text))

    def keyword(self, at: int) -> tuple[str, int] | None:
        """A slot's name, and the place after it."""
        found = self.words.phrase(at, self.grammar.keywords)
        return found and (self.grammar.keywords[found[0]], found[1])

    def assignment(self, at: int) -> tuple[str, int] | None:
        """In "long range = 22" the range has had its value, so the equals sign is that of real dice."""
        found = self.keyword(at)
        if not found or self.words.bare(found[1]) != "=":
            return None
        name, value_at = found[0], found[1] + 1
        takes_more = self.lacks(name) or (self.grammar.slots[name].field.gathers and self.begins(name, value_at))
        return (name, value_at) if takes_more or not self.is_before_dice(found[1]) else None

    def end_of_option(self, at: int) -> int:
        """The place after the keyword or the option word that begins here, or else 0."""
        found = (self.words.phrase(at, each) for each in (self.grammar.keywords, self.grammar.option_words))
        return max((each[1] for each in found if each), default=0)

    def is_before_dice(self, at: int) -> bool:
        """A spaced equals sign is here, in a line that may roll."""
        return self.words.bare(at) == "=" and not self.words.touches_last(at) and bool(self.grammar.purposes)

    def trailing_keyword(self, at: int) -> tuple[str, int] | None:
        """One with no value after it, like the "actions" of "2 actions"."""
        found = self.keyword(at)
        if not found or self.assignment(at) or self.words.phrase(at, self.grammar.option_words):
            return None
        return found if self.nothing_follows(found[1]) or not self.begins(*found) else None

    def nothing_follows(self, at: int) -> bool:
        """That could be the value of a keyword which ends here."""
        return at == len(self.words) or self.words.bare(at) == "=" or bool(self.end_of_option(at))

    def postfixed(self, at: int) -> tuple[str, int] | None:
        """The slot of a number that comes before its keyword, and the place after both."""
        if (found := self.keyword_after(at)) is None:
            return None
        is_plural = self.words.is_plural(at + 1)
        if self.is_before_dice(found[1]):
            return found if is_plural or self.bare_slot(at, loose=False) in (None, found[0]) else None
        is_last = self.trailing_keyword(at + 1) or (is_plural and self._is_spoken_for(found[1]))
        return found if is_last else None

    def _is_spoken_for(self, at: int) -> bool:
        """The number here is a modifier, or has a keyword of its own: the 3 of "10 yards 3 shots"."""
        found = self.keyword_after(at)
        has_its_own = found and (
            self.words.is_plural(at + 1) or self.trailing_keyword(at + 1) or self.is_before_dice(found[1])
        )
        return bool(has_its_own) or self.words.is_signed(at)

    def keyword_after(self, at: int) -> tuple[str, int] | None:
        """One whose value this number could be."""
        found = self.words[at].text[:1].isdigit() and self.keyword(at + 1)
        if not found or self.words.phrase(at + 1, self.grammar.option_words) or not self.lacks(found[0]):
            return None
        return found if not is_loose(self.grammar.slots[found[0]]) and self.reads(found[0], at) else None

    def begins_a_skill(self, at: int) -> bool:
        """A known one and its level, in a line that takes a sheet."""
        skills = self.grammar.slots[SKILLS].field.item_names if SKILLS in self.grammar.slots else None
        found = self.words.phrase(at, set(skills(self.world, self.subject))) if skills else None
        return bool(found and self.words[found[1]].text.lstrip("+")[:1].isdigit() and not self.postfixed(found[1]))
