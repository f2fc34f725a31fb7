"""From a write's arguments to its command, by way of the command's declared fields."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

import msgspec
from msgspec import NODEFAULT, UNSET, Struct
from msgspec.structs import replace

from ledger.errors import ScarbookError, Unreadable, unknown
from ledger.play.changes import as_stored
from ledger.play.commands import Command
from ledger.play.fields import WHO_OR_GM, Field, Spread
from ledger.play.state import World
from ledger.play.system import RuleSystem
from ledger.words import spoken


@dataclass(frozen=True)
class Slot:
    """One keyword of a write."""

    field: Field
    path: tuple[str, ...]
    """Where its value goes in the command. A longer path leads into a `Changes`."""
    default: object
    main: bool

    @property
    def required(self) -> bool:
        return self.default is NODEFAULT

    @property
    def nullable(self) -> bool:
        return self.field is WHO_OR_GM or not self.required

    @property
    def is_change(self) -> bool:
        return len(self.path) > 1


@cache
def slots(kind: type[Command], system: RuleSystem) -> Mapping[str, Slot]:
    found = {}
    for name, declared, default in _declared(kind):
        if isinstance(declared, Field) and not declared.offered(system):
            continue
        if isinstance(declared, Field):
            found[name] = Slot(declared, (name,), default, main=default is NODEFAULT or name in kind.main)
            continue
        part = getattr(system, declared.part)
        main = (*kind.main, *part.main)
        for keyword, field, fallback in _declared(part):
            assert isinstance(field, Field)
            found[keyword] = Slot(field, (name, keyword), fallback, main=keyword in main)
        for keyword, (mapping, field) in part.shorthands.items():
            found[keyword] = Slot(field, (name, mapping, spoken(keyword)), None, main=keyword in main)
    return found


def _declared(struct: type[Struct]) -> Iterator[tuple[str, Field | Spread, object]]:
    hints = get_type_hints(struct, include_extras=True)
    for each in msgspec.structs.fields(struct):
        for declared in getattr(hints[each.name], "__metadata__", ()):
            default = each.default if each.default_factory is NODEFAULT else each.default_factory()
            yield each.name, declared, default


def given(
    kind: type[Command], system: RuleSystem, arguments: Mapping[str, object], also: Iterable[str] = ()
) -> dict[str, object]:
    """The arguments that say something. In a `Changes`, None says "back to the default".

    `also` is the keywords that the caller has already taken out, for a refusal to list.
    """
    declared = slots(kind, system)
    said = {}
    for name, value in arguments.items():
        if name not in declared:
            refusal = unknown(f"option of {kind.verb()}", name, (*declared, *also))
            raise ScarbookError(f"{refusal} A skill goes in skills=.") if "skills" in declared else refusal
        slot = declared[name]
        is_default = value is None or (type(value) is type(slot.default) and value == slot.default)
        if value is not UNSET and (slot.is_change or slot.required or not is_default):
            said[name] = value
    return said


def read_command(kind: type[Command], arguments: Mapping[str, object], world: World) -> Command:
    """Build the command from the arguments that were `given`."""
    return kind(**read_fields(kind, arguments, world))


def read_fields(kind: type[Command], arguments: Mapping[str, object], world: World) -> dict[str, Any]:
    declared = slots(kind, world.system)
    values: dict[str, Any] = {}
    for name, value in arguments.items():
        slot = declared[name]
        if not slot.is_change:
            values[name] = None if value is None and slot.nullable else read_value(name, slot.field, value, world)
            continue
        change = None if value is None else as_stored(read_value(name, slot.field, value, world))
        within = values
        for step in slot.path[:-1]:
            within = within.setdefault(step, {})
            if within is None:
                raise ScarbookError(f"{step}=None clears them all, so it cannot go with {name}=.")
        earlier = within.get(slot.path[-1])
        if isinstance(change, dict) and earlier:
            for item in change.keys() & earlier.keys():
                raise ScarbookError(f"{item} is given both by itself and in {name}=. Give it once.")
            change |= earlier
        within[slot.path[-1]] = change
    return values


def named_in(command: Command) -> Iterator[int]:
    """The ids of the characters that a command names, even those to whom nothing happened."""
    for name in character_fields(type(command)):
        yield from ids_in(command, name)
    for line in getattr(command, "plan", ()):
        yield from line.patients
        yield from () if line.care.by is None else (line.care.by,)


def ids_in(command: Command, field: str) -> tuple[int, ...]:
    named = getattr(command, field)
    return named if isinstance(named, tuple) else () if named is None else (named,)


def leaving_out(command: Command, whom: Collection[int]) -> Command:
    """The command without these characters, wherever it names them in a list, a plan or a dispensable field."""
    left: dict[str, object] = {}
    for name in character_fields(type(command)):
        if isinstance(named := getattr(command, name), tuple):
            left[name] = tuple(who for who in named if who not in whom)
        elif named in whom and name in command.dispensable:
            left[name] = None
    if plan := getattr(command, "plan", ()):
        left["plan"] = tuple(line for each in plan if (line := each.leaving_out(whom)).patients)
    return replace(command, **left)


@cache
def character_fields(kind: type[Command]) -> list[str]:
    return [name for name, declared, _ in _declared(kind) if isinstance(declared, Field) and declared.involves]


def read_value(name: str, field: Field, value: object, world: World) -> object:
    try:
        value = field.read(value)
        return field.resolve(value, world) if field.resolve else value
    except Unreadable as problem:
        raise problem.about(name) from None
