"""Lines that a GM may try, and the lines that do what they would. These are offered, never taken."""

from collections.abc import Iterator
from dataclasses import replace

from ledger.lines.grammar import grammar, names_people
from ledger.lines.people import People
from ledger.lines.reading import Reading
from ledger.lines.verbs import verbs
from ledger.lines.words import Words
from ledger.play.state import World
from ledger.values import fold

INSTEAD = {
    **dict.fromkeys(
        ("stabilize", "revive", "first aid", "bandage"), ("treat {who} {word} {rest}", "treat {who} {rest}")
    ),
    **dict.fromkeys(("rest", "sleep", "skip"), ("wait {rest}", "wait 8h")),
    **dict.fromkeys(("remove", "delete"), ("retire {who} {rest}",)),
    **dict.fromkeys(("damage", "wound", "hurt"), ("hit {who} {rest}", "hit {who} {rest} 5")),
    "stun": ("hit {who} {rest} stun", "hit {who} {rest} 5 stun"),
    "kill": ("override {who} dead {rest}", "override {who} dead {rest} because they do not get up"),
    "delay": ("move {who} {rest}",),
    "shoot": ("attack {who} {rest}", "attack NAME {who}"),
    "initiative": ("fight {who} {rest}", "fight"),
}
"""By the word that was tried. The last of each will do for an example, where none of them can be read."""
_MANEUVER = ("maneuver {who} {word} {rest}",)


def lines_for(words: Words, at: int, world: World) -> Iterator[str]:
    """For a line with no verb here, from the likeliest to a mere example."""
    people = People(words, world)
    if tried := words.phrase(at, _tried(world)):
        mention = people.mention(tried[1], people.present) if tried[1] < len(words) else None
        end = mention.end if mention else tried[1] + bool(people.group(tried[1]))
        yield from _filled(tried[0], _typed(words, tried[1], end), _typed(words, end), world)
    elif mention := people.mention(at, people.present):
        yield from _name_first(words, _typed(words, at, mention.end), mention.end, world)


def _tried(world: World) -> dict[str, tuple[str, ...]]:
    kind = verbs(world.system).get("maneuver")
    options = grammar(kind, world.system).option_words if kind else {}
    return {word: _MANEUVER for word, meanings in options.items() if meanings[0][0] == "name"} | INSTEAD


def _name_first(words: Words, who: str, at: int, world: World) -> Iterator[str]:
    """As in "odo attacks b1". Whoever hits or treats is not the one whom that verb names first."""
    word, rest = words.bare(at).removesuffix("s"), _typed(words, at + 1)
    if word == "hit":
        yield from (f"hit {rest}", f"attack {who} {rest}")
    elif word == "treat":
        yield f"treat {rest} by {who}"
    elif word == "shoot":
        yield f"attack {who} {rest}".rstrip()
    elif word in ("attack", "roll", "join", "leave", "maneuver") and word in verbs(world.system):
        yield f"{word} {who} {rest}".rstrip()
    elif _tried(world).get(word) is _MANEUVER:
        yield from _filled(word, who, rest, world)


def _filled(word: str, who: str, rest: str, world: World) -> Iterator[str]:
    for more in (rest, ""):
        for shape in _tried(world)[word]:
            yield " ".join(shape.format(word=word, who=who or "NAME", rest=more).split())


def with_its_actor(line: Reading, start: int) -> str | None:
    """For "attack b1", which names only a target, when it is someone else's turn."""
    actor, words, in_order = _actor(line.world), line.words, line.grammar.in_order
    if len(in_order) < 2 or not all(names_people(line.grammar.slots[name]) for name in in_order[:2]):
        return None
    if (
        actor is None
        or line.found.get(in_order[0], actor) == actor
        or actor in line.words.line
        or in_order[1] in line.found
    ):
        return None
    weapons = replace(line, subject=line.world.characters[line.world.ids[fold(actor)]])
    is_no_name = not words[line.at].text[:1].isalpha() or any(
        weapons.end_of_known(name, line.at) > line.at for name in line.grammar.bare
    )
    return f"{_typed(words, 0, start)} {actor} {_typed(words, start)}" if is_no_name else None


def _actor(world: World) -> str | None:
    return world.characters[world.fight.turn].name if world.fight and world.fight.turn else None


def _typed(words: Words, start: int, end: int | None = None) -> str:
    return words.line[words[start].start : None if end is None else words[end].start].strip()
