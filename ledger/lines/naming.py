"""Reading the characters that a line names: one, a list, or the GM."""

from ledger.dice.notation import parse_dice
from ledger.errors import ScarbookError
from ledger.lines.grammar import is_loose
from ledger.lines.offers import unfinished
from ledger.lines.reading import Reading
from ledger.play import names
from ledger.play.fields import WHO_OR_GM
from ledger.play.state import added_in
from ledger.values import as_whole
from ledger.words import listed


def take_people(line: Reading, name: str) -> None:
    field = line.grammar.slots[name].field
    if field is WHO_OR_GM and _is_for_initiative(line):
        raise ScarbookError("To roll initiative, type fight. For a newcomer to one, type join and their name.")
    if field is WHO_OR_GM and (end := _end_of_the_gm(line)) is not None:
        line.set(name, None, end)
    else:
        line.set(name, _one(line, name) if field.control == "character" else _several(line, name), line.at)


def take_entry_of(line: Reading) -> None:
    """A hidden character stands for the entry that added them."""
    words, at, people = line.words, line.at, line.people
    if as_whole(words[at].text) is not None:
        return
    everyone = list(line.world.characters.values())
    mention = people.mention(at, [each for each in everyone if each.hidden]) or people.mention(at, everyone)
    meant, end = (mention.characters, mention.end) if mention else (people.group(at), at + 1)
    if not meant:
        raise ScarbookError(f"reveal takes an entry’s number or a hidden character’s name, not {words[at].text}.")
    if not (hidden := [each for each in meant if each.hidden]):
        raise ScarbookError(f"The players know of {words.text(at, end)} already. For an entry, give its number.")
    if len({added_in(each.id) for each in hidden}) > 1:
        names.only(words.text(at, end), hidden)
    number = added_in(hidden[0].id)
    if len(together := [each.name for each in everyone if added_in(each.id) == number]) > len(hidden):
        raise ScarbookError(f"{listed(together, most=8)} were added together. For them all, type: reveal {number}")
    line.set("n", number, end)


def _is_for_initiative(line: Reading) -> bool:
    """With no one roller. Someone who is named may have a skill of that name."""
    words = line.words
    is_said = any(words.bare(place) == "initiative" for place in (line.at, line.at + 1))
    return is_said and (words.bare(line.at) == "for" or not line.people.mention(line.at, line.people.present))


def outnames_an_option(line: Reading) -> bool:
    """Someone called Long is not a range, but "stun" is not short for Stunner."""
    mention = line.people.mention(line.at, line.people.present)
    return mention is not None and (mention.exact or mention.end > line.end_of_option(line.at))


def _end_of_the_gm(line: Reading) -> int | None:
    """In "roll d6 dodge" it is Droid 6 who rolls, and in "roll d6" the GM."""
    words, word = line.words, line.words[line.at]
    mention = line.people.mention(line.at, line.people.present)
    if words.bare(line.at) == "gm" and not (mention and mention.exact):
        return line.at + 1
    end = mention.end if mention else len(words)
    nothing_to_roll = not words[end].text[:1].isalnum() or line.end_of_option(end)
    return (
        line.at if nothing_to_roll and not word.quoted and (word.text[0].isdigit() or parse_dice(word.text)) else None
    )


def _one(line: Reading, name: str) -> str:
    words, at, people = line.words, line.at, line.people
    recalling = line.grammar.slots[name].field.control == "retired"
    mention = people.mention(at, people.retired if recalling else people.present)
    if mention is None and (group := people.group(at)):
        first = f"{words.line[: words[at].start]}{group[0].name}{words.line[words[at].end :]}".strip()
        raise ScarbookError(
            f"{words[at].text} is several, and {line.verb} takes one at a time there. Begin with: {first}"
        )
    if mention := mention or people.mention(at, people.present if recalling else people.retired):
        character, line.at = names.only(words.text(at, mention.end), mention.characters), mention.end
    else:
        character, line.at = line.world.characters[names.find(words[at].text, line.world)], at + 1
    line.subject = line.subject or character
    return character.name


def _several(line: Reading, name: str) -> list[str]:
    words, several = line.words, []
    while True:
        start = line.at
        if group := [each for each in line.people.group(start) if not each.dead or line.verb == "retire"]:
            several += [each.name for each in group]
            line.at += 1
        else:
            several.append(_one(line, name))
        if line.people.is_two(start, end := line.at):
            raise ScarbookError(f"{words.text(start, end)} could be one character or two. Use quotes, or a comma.")
        while words.bare(line.at) in (",", "and"):
            line.at += 1
        if line.at == len(words) > end:
            raise unfinished(line, name)
        if line.at == len(words) or not _is_another(line, name, separated=line.at > end):
            line.list_is_open = True
            return several


def _is_another(line: Reading, name: str, *, separated: bool) -> bool:
    words, at, following = line.words, line.at, line.waiting(besides=name)
    mention = line.people.mention(at, line.people.present)
    if following and is_loose(line.grammar.slots[following]):
        # Any words could be an effect's name, so only what is surely someone is taken for another target.
        is_sure = mention and (mention.exact or words[mention.end - 1].text[-1:].isdigit())
        return separated or bool(
            is_sure and mention and mention.end < len(words) and not line.end_of_option(mention.end)
        )
    if following and line.reads(following, at):
        return False
    if line.end_of_option(at):
        return outnames_an_option(line)
    return separated or (words.bare(at) != "=" and bool(not following or mention or line.people.group(at)))
