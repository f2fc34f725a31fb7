"""Reading what follows a verb, from left to right, into the keywords of its write."""

from collections.abc import Iterable

from ledger.dice.notation import parse_dice
from ledger.errors import ScarbookError, guess, unknown
from ledger.lines.grammar import BECAUSE, YES_OR_NO, Grammar, is_loose, is_prose, names_people
from ledger.lines.people import PARTY, People
from ledger.lines.real_dice import read_dice
from ledger.lines.values import Values
from ledger.lines.words import Words
from ledger.play import names
from ledger.play.fields import WHO_OR_GM
from ledger.play.state import World
from ledger.values import or_none, read_name
from ledger.words import listed, spoken


class Unfinished(ScarbookError):
    """The line is sound so far."""

    def __init__(self, message: str, offers: Iterable[str]) -> None:
        super().__init__(message)
        self.offers = list(offers)
        """Words that could come next."""


class Reader:
    def __init__(
        self, verb: str, words: Words, at: int, grammar: Grammar, world: World, found: dict[str, object]
    ) -> None:
        self.found = found
        self._verb, self._words, self._at, self._grammar, self._world = verb, words, at, grammar, world
        self._people, self._values = People(words, world), Values(words, grammar, world, found)
        self._list_is_open = False

    def read(self) -> None:
        while self._at < len(self._words):
            self._list_is_open = False
            self._read_one()
        if name := self._waiting() or next((each for each in ("reason",) if self._lacks(each)), None):
            raise self._unfinished(name)

    def offers(self) -> list[str]:
        """What could come after a line that is whole already."""
        grammar, found = self._grammar, self.found
        bare = (word for name in grammar.bare if name not in found for word in self._offers_for(name))
        options = (
            word
            for word, meanings in grammar.option_words.items()
            if meanings[0][0] not in found and meanings[0][1] is not False
        )
        keywords = (word for word, name in grammar.keywords.items() if name not in found)
        return [*(each.name for each in self._people.present if self._list_is_open), *options, *bare, *keywords]

    def _lacks(self, name: str) -> bool:
        return name in self._grammar.slots and name not in self.found

    def _waiting(self) -> str | None:
        return next((name for name in self._grammar.in_order if name not in self.found), None)

    def _read_one(self) -> None:
        words, at, values = self._words, self._at, self._values
        waiting = self._waiting()
        name = waiting or values.bare_slot(at)
        if words.bare(at) == ",":
            self._at += 1
        elif words.bare(at) == "=":
            self._read_dice()
        elif (assigned := values.assignment(at)) and not self._is_a_flag_before_dice(*assigned):
            self._at = assigned[1]
            self._take(assigned[0], named=True)
        elif words.bare(at + 1) == "=" and words.touches_last(at + 1):
            raise unknown(f"option of {self._verb}", words[at].text, map(spoken, self._grammar.slots))
        elif values.begins_an_option(at) and not (name and self._is_meant_for(name)):
            self._read_option()
        elif name:
            self._take(name)
        elif (
            self._lacks("reason")
            and self.found.keys() <= {*self._grammar.in_order, "hidden"}
            and self._grammar.in_order
        ):
            self._take("reason")
        else:
            self._read_label()

    def _is_a_flag_before_dice(self, name: str, value_at: int) -> bool:
        words, is_flag = self._words, self._grammar.slots[name].field.control == "flag"
        return is_flag and not words.touches_last(value_at - 1) and words.bare(value_at) not in YES_OR_NO

    def _is_meant_for(self, name: str) -> bool:
        """The words here look like an option, but make a better value."""
        words, at, grammar = self._words, self._at, self._grammar
        ends = max(found[1] for each in (grammar.keywords, grammar.option_words) if (found := words.phrase(at, each)))
        if names_people(grammar.slots[name]):
            mention = self._people.mention(at, self._people.present)
            return mention is not None and (mention.exact or mention.end > ends)
        if self._values.end_of_known(name, at) >= ends + (name not in grammar.in_order):
            return True
        return grammar.slots[name].field.read is read_name and self._values.is_part_of_a_name(at)

    def _read_option(self) -> None:
        words, grammar = self._words, self._grammar
        word, keyword = words.phrase(self._at, grammar.option_words), words.phrase(self._at, grammar.keywords)
        if keyword and (
            not word or keyword[1] > word[1] or self._has_a_value(grammar.keywords[keyword[0]], keyword[1])
        ):
            self._at = keyword[1]
            self._take(grammar.keywords[keyword[0]], named=True)
            return
        assert word is not None
        if len(meanings := grammar.option_words[word[0]]) > 1:
            raise ScarbookError(
                f"{word[0]} could be {listed((f'{name}={word[0]}' for name, _ in meanings), 'or')}. Say which."
            )
        self._at = word[1]
        self._set(*meanings[0])

    def _has_a_value(self, name: str, at: int) -> bool:
        if self._grammar.slots[name].field.control == "flag":
            return self._words.bare(at) in YES_OR_NO and not self._values.begins_an_option(at)
        return not self._words.is_signed(at) and self._values.reads(name, self._words[at].text)

    def _take(self, name: str, *, named: bool = False) -> None:
        words, at, slot = self._words, self._at, self._grammar.slots[name]
        if at >= len(words) or words.bare(at) == "=":
            raise self._unfinished(name)
        if named and not slot.required and not is_prose(slot) and or_none(words.bare(at)) is None:
            self._at += 1
            self._set(name, None)
        elif slot.field.control == "flag":
            if words.bare(at) not in YES_OR_NO:
                raise ScarbookError(f"{spoken(name)} must be yes or no, not {words[at].text}.")
            self._at += 1
            self._set(name, YES_OR_NO[words.bare(at)])
        elif slot.field is WHO_OR_GM and self._is_for_the_gm():
            self._set(name, None)
        elif names_people(slot):
            self._set(name, self._one(name) if slot.field.control == "character" else self._several(name))
        else:
            text, self._at = self._values.read(name, at)
            self._set(name, text)

    def _is_for_the_gm(self) -> bool:
        """In "roll d6 dodge" it is Droid 6 who rolls, and in "roll d6" the GM."""
        words, at = self._words, self._at
        mention = self._people.mention(at, self._people.present)
        if words.bare(at) == "gm" and not (mention and mention.exact):
            self._at += 1
            return True
        end = mention.end if mention else len(words)
        nothing_to_roll = end == len(words) or not words[end].text[:1].isalnum() or self._values.begins_an_option(end)
        return (
            nothing_to_roll
            and not words[at].quoted
            and (words[at].text[0].isdigit() or parse_dice(words[at].text) is not None)
        )

    def _one(self, name: str) -> str:
        words, at, people = self._words, self._at, self._people
        recalling = self._grammar.slots[name].field.control == "retired"
        mention = people.mention(at, people.retired if recalling else people.present)
        mention = mention or people.mention(at, people.present if recalling else people.retired)
        if mention is None:
            character, self._at = self._world.characters[names.find(words[at].text, self._world)], at + 1
        else:
            character, self._at = names.only(words.text(at, mention.end), mention.characters), mention.end
        self._values.subject = self._values.subject or character
        return character.name

    def _several(self, name: str) -> list[str]:
        words, people, several = self._words, self._people, []
        while True:
            at = self._at
            if words.bare(at) == PARTY and PARTY not in self._world.ids and people.party:
                several += [each.name for each in people.party]
                self._at += 1
            else:
                several.append(self._one(name))
            if people.is_two(at, self._at):
                raise ScarbookError(
                    f"{words.text(at, self._at)} could be one character or two. Use quotes, or a comma."
                )
            after = self._at
            while words.bare(self._at) in (",", "and"):
                self._at += 1
            if not self._is_another(name, separated=self._at > after):
                self._list_is_open = True
                return several

    def _is_another(self, name: str, *, separated: bool) -> bool:
        words, at = self._words, self._at
        if at >= len(words):
            if separated:
                raise self._unfinished(name)
            return False
        following = next((each for each in self._grammar.in_order if each not in self.found and each != name), None)
        if following and self._values.reads(following, words[at].text):
            return separated and is_loose(self._grammar.slots[following])
        if self._values.begins_an_option(at):
            return self._is_meant_for(name)
        return separated or (
            words.bare(at) != "=" and (not following or bool(self._people.mention(at, self._people.present)))
        )

    def _read_dice(self) -> None:
        words, start = self._words, self._at + 1
        ends = (
            at
            for at in range(start, len(words))
            if words.bare(at) in (BECAUSE, "hidden", "force", "note") or self._values.assignment(at)
        )
        self._at = next(ends, len(words))
        self._set(
            "rolled",
            read_dice(words, start, self._at, self._people, self._world.system.purposes, self._grammar.purposes),
        )

    def _read_label(self) -> None:
        """In "roll kael 4D+1 dodge" the dice are rolled, and the skill is a note of what for."""
        words, at, grammar = self._words, self._at, self._grammar
        end = max(
            (self._values.end_of_known(name, at) for name in grammar.in_order if parse_dice(str(self.found[name]))),
            default=at,
        )
        if end == at:
            word = words[at].text
            mend = " A reason follows because." if self._lacks("reason") else guess(word, self.offers())
            raise ScarbookError(f"{word} means nothing at that point.{mend} See help {self._verb}.")
        self._at = end
        self._set("note", words.text(at, end))

    def _set(self, name: str, value: object) -> None:
        if name in self.found:
            raise ScarbookError(f"The line gives {spoken(name)} twice. Give it once.")
        self.found[name] = value

    def _offers_for(self, name: str) -> list[str]:
        field = self._grammar.slots[name].field
        if names_people(self._grammar.slots[name]):
            among = self._people.retired[::-1] if field.control == "retired" else self._people.present
            return [each.name for each in among]
        return [*field.choices, *self._values.known(name), *(("yes", "no") if field.control == "flag" else ())]

    def _unfinished(self, name: str) -> Unfinished:
        slot = self._grammar.slots[name]
        if name == "reason":
            return Unfinished(
                f"{self._verb} still needs a reason. End the line with because, and why.", (BECAUSE, *self.offers())
            )
        what = {"n": "an entry’s number", "who": "a name", "by": "a name", "what": "something to roll"}.get(
            name, f"its {spoken(name)}"
        )
        example = f", such as {slot.field.example}" if slot.field.example and not names_people(slot) else ""
        return Unfinished(f"{self._verb} still needs {what}{example}.", self._offers_for(name))
