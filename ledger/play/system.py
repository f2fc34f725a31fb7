"""The seam between the ledger and a rule system: everything that a system declares."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from ledger.play.sheet import Part, Settings
from ledger.play.state import Training
from ledger.words import figure

if TYPE_CHECKING:
    from ledger.dice.pool import Modifier, Pool
    from ledger.play.commands import Command
    from ledger.play.condition import Condition, Legend
    from ledger.play.events import Event, Personal, Rolled
    from ledger.play.rolling import Flukes
    from ledger.play.sheet import Sheet
    from ledger.play.state import Character, Fight, Injury, Standing
    from ledger.play.tracing import Contribution, Figure
    from ledger.play.wording import Cast
    from ledger.words import Words

# Each system's functions take its own subclasses of Character and Settings, which the ledger cannot name.
_Character: TypeAlias = Any
_World: TypeAlias = Any
_Table: TypeAlias = Any

TimedChecks = Iterable[tuple[int | None, Callable[[_Table, _Character], None]]]


@dataclass(frozen=True, kw_only=True)
class Turns:
    """For a system that does more with a turn than say whose it is."""

    open: Callable[[_Table, int], None] = lambda table, who: None
    """A turn comes round, whether or not it can be taken. One that was delayed is opened again."""
    close: Callable[[_Table, int], None] = lambda table, who: None
    """It may be closed more than once."""
    after_the_fight: Callable[[_Table, Fight], None] = lambda table, fight: None
    surprise: Callable[[_Table, int], None] | None = None
    break_tie: Callable[[_Table, int], int] = lambda table, who: 0
    """Asked only of those who share an initiative. The higher goes first."""
    initiative_text: Callable[[int], str] = figure


@dataclass(frozen=True, eq=False, kw_only=True)
class RuleSystem:
    name: str
    round_seconds: int
    statuses: tuple[str, ...]
    """From best to worst. The last is "dead"."""
    purposes: tuple[str, ...]
    secret_purposes: tuple[str, ...] = ()
    """Rolls that the players never see."""

    # What it stores.
    character: type[Character]
    sheet: type[Sheet]
    settings: type[Settings] = Settings
    wounds: type[Part] = Part
    """What `add` takes for someone already hurt: some of the overrides."""
    overrides: type[Part]
    evolve: Mapping[type[Personal], Callable[[_Character, Any], Character]]
    """A step for each of its own events. It may also follow up `SheetChanged` and `Recalled`."""

    # What it decides.
    commands: Mapping[type[Command], Callable[[_Table, Any], None]]
    heal: Callable[[_Table, _Character, int], None]
    override: Callable[[_Table, int, Any], None]
    initiative: Callable[[_Table, int], int]
    turns: Turns = Turns()

    # Effects.
    penalty_unit: Literal["dice", "points"]
    read_modifier: Callable[[object], tuple[int, int]]
    """Dice and points."""
    read_damage: Callable[[object], object]
    """Its result is stored as text."""
    suffer: Callable[[_Table, int, str, Event], None]
    """Take an effect's damage."""

    # Time.
    settle: Callable[[_Table, _Character, Event | None], None] = lambda table, before, cause: None
    """Start and stop a character's clocks, given the character as they were and what changed them."""
    checks: Callable[[_World, _Character], TimedChecks] = lambda world, character: ()
    """Each timed check with when it is next due, if at all. Making one must move that time on.

    Forecasts reuse a check wherever it comes up again. So of others it may feel only the carer's sheet, modifiers and
    `overload`, and of time only the clocks that `Recalled` shifts.
    """
    gist: Callable[[str, Pool, int | None, tuple[int, ...]], Hashable] = lambda purpose, pool, target, faces: faces
    """All that a timed check makes of a throw. The fewer its values, the quicker a forecast."""
    training: Callable[[_World, _Character], Training] = lambda world, character: Training()
    needs_tank: Callable[[_Character], bool] | None = None
    """None in a system without tanks."""

    # What its facts mean.
    standing: Callable[[_Character], Standing]
    hindrances: Callable[[_Character], Sequence[Modifier]] = lambda character: ()
    """What injuries take from a roll."""
    injury: Callable[[_Character], Injury]
    healed: Callable[[_Character], bool]
    condition: Callable[[_World, _Character], Condition]
    check_build: Callable[[_World, _Character], Sequence[str]] | None = None

    # How it reads.
    legend: Legend
    examples: tuple[tuple[str, str], ...] = ()
    """For `help`: lines that only this system takes, each with what it does."""
    headline: Callable[[Any, Sequence[Event], Cast], Words]
    outcomes: Callable[[Sequence[Personal]], Iterable[Words]]
    """What one entry's events came to for one character."""
    lasting_injury: Callable[[Personal], str | None] = lambda event: None
    """For the recap: harm that outlasts the wounds, to follow "Mira’s", such as "arm was crippled for good"."""
    recovered: str = "was well again"
    """For the recap: what being back at the best status comes to."""
    rules: Callable[[_World, _Character], Mapping[str, str]]
    """For `why`: the rule behind each field of the condition that is worth explaining."""
    contributions: Callable[[Personal], Iterable[Contribution]]
    """For `why`: the fields that an event bears on."""
    figures: Callable[[Personal], Iterable[Figure]] = lambda event: ()
    """For `audit`: each step in the working of an event."""
    field_behind: Callable[[str], str] = lambda hindrance: "penalty"
    """For `audit`: by a hindrance's label, the field of the condition to which it is traced."""
    flukes: Callable[[_World, Rolled], Flukes | None] = lambda world, roll: None
