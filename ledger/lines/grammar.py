"""What may follow a verb, worked out from its command's fields."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from ledger.dice.notation import read_skill_or_dice
from ledger.play.arguments import Slot, slots
from ledger.play.commands import Amend, Command
from ledger.play.fields import ENTRY, FLAG, TEXT
from ledger.play.system import RuleSystem
from ledger.values import read_name, read_term, read_text
from ledger.words import spoken

BECAUSE = "because"
SKILLS = "skills"
HIDING = ("hidden", "secret")
YES_OR_NO = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}

OPTIONS = {
    name: Slot(field, (name,), default, main=False)
    for name, field, default in (
        ("hidden", FLAG, False),
        ("force", FLAG, False),
        ("note", TEXT, None),
        ("before", ENTRY, None),
    )
}


@dataclass(frozen=True)
class Grammar:
    slots: Mapping[str, Slot]
    in_order: tuple[str, ...]
    """What comes after the verb without being named."""
    bare: tuple[str, ...]
    purposes: tuple[str, ...]
    keywords: Mapping[str, str]
    """The words that come before a value, each with its slot's name."""
    option_words: Mapping[str, list[tuple[str, object]]]
    """The words that are a value by themselves, each with every slot and value that it could be."""


@cache
def grammar(kind: type[Command], system: RuleSystem, amending: type[Command] | None = None) -> Grammar:
    own = {name: slot for name, slot in slots(amending or kind, system).items() if slot.field.control != "none"}
    required = [name for name, slot in own.items() if slot.required and name != "reason"]
    declared = own | (dict(slots(Amend, system)) if amending else {}) | OPTIONS
    keywords = {word: name for name, slot in declared.items() for word in (spoken(name), *slot.field.aliases)}
    keywords[BECAUSE] = "reason" if "reason" in declared else "note"
    option_words: dict[str, list[tuple[str, object]]] = defaultdict(list)
    for name, slot in declared.items():
        for word, value in _option_words(name, slot):
            option_words[word].append((name, value))
    option_words |= dict.fromkeys(HIDING, option_words["hidden"])
    in_order, bare = ([], [name for name in required if not is_loose(own[name])]) if amending else (required, [])
    bare = [*(amending or kind).bare, *bare]
    return Grammar(
        declared, tuple(in_order), tuple(bare), (amending or kind).purposes_in(system), keywords, dict(option_words)
    )


def _option_words(name: str, slot: Slot) -> list[tuple[str, object]]:
    if slot.field.control == "flag":
        return [(spoken(name), True), *((f"{no} {spoken(name)}", False) for no in ("no", "not"))]
    return [*((each, each) for each in slot.field.choices), *slot.field.words]


def names_people(slot: Slot) -> bool:
    return slot.field.control in ("character", "characters", "retired")


def is_prose(slot: Slot) -> bool:
    """It runs on through any word but one with an equals sign."""
    return slot.field.read is read_text


def is_loose(slot: Slot) -> bool:
    """It would take almost any word."""
    return slot.field.read in (read_name, read_term, read_text, read_skill_or_dice) or names_people(slot)
