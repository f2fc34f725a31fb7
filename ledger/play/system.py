"""The seam between the ledger and a rule system: everything that a system must declare."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from ledger.play.commands import Command
    from ledger.play.condition import Condition, Legend, Reason
    from ledger.play.events import Event, Personal, Rolled
    from ledger.play.sheet import Part, Settings, Sheet
    from ledger.play.state import Character, Standing
    from ledger.play.story import Cast
    from ledger.words import Words

# Each system's functions take its own subclasses of Character and Settings, which the ledger cannot name.
_Character: TypeAlias = Any
_World: TypeAlias = Any
_Table: TypeAlias = Any


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleSystem:
    name: str
    round_seconds: int
    statuses: tuple[str, ...]
    """From best to worst."""
    purposes: tuple[str, ...]

    # What it stores.
    character: type[Character]
    sheet: type[Sheet]
    settings: type[Settings]
    wounds: type[Part]
    """What `add` takes for someone already hurt: some of the overrides."""
    overrides: type[Part]
    events: tuple[type[Personal], ...]
    evolve: Callable[[_Character, Any], Character]
    """Takes the system's own events, and also `SheetChanged` and `Recalled`."""

    # What it decides.
    commands: Mapping[type[Command], Callable[[_Table, Any], None]]
    override: Callable[[_Table, int, Any], None]
    initiative: Callable[[_Table, int], Rolled]
    rerolls_initiative: Callable[[Any], bool]
    sits_out: Callable[[_Character], bool]
    """Whether someone is left out of a fight that names no one."""
    settle: Callable[[_Table, _Character, Event | None], None]
    """Start and stop a character's clocks, given the character as they were and what changed them."""
    next_due: Callable[[_World, _Character], int | None]
    run_due: Callable[[_Table, int], None]
    """Make a check that is due. It must move `next_due` on."""

    # What its facts mean.
    standing: Callable[[_Character], Standing]
    penalty: Callable[[_Character], int]
    healed: Callable[[_Character], bool]
    condition: Callable[[_World, _Character], Condition]
    explain: Callable[[_World, _Character, Iterable[tuple[int, Personal]]], Sequence[Reason]]
    check_build: Callable[[_World, _Character], Sequence[str]]

    # How it reads.
    legend: Legend
    headline: Callable[[Any, Sequence[Event], Cast], Words]
    outcomes: Callable[[Sequence[Personal]], Sequence[Words]]
    """What one entry's events came to for one character."""
