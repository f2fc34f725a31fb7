"""What can befall a fighter under 3d6 tactical. Amounts are changes, never running totals."""

from typing import Literal

from msgspec import Struct

from ledger.play.events import Personal, Routine
from ledger.systems.tactical.state import Clock, Hamper, Out, Stun, Term, Unready
from ledger.systems.tactical.tables.damage import Kind
from ledger.systems.tactical.tables.maneuvers import Defense
from ledger.systems.tactical.tables.postures import Posture

Aid = Literal["first aid", "bandage", "stabilize", "revive"]


class TurnOpened(Routine, frozen=True, tag="turn_opened"):
    idle: bool
    """They must Do Nothing."""
    owes_rolls: bool


class TurnClosed(Routine, frozen=True, tag="turn_closed"):
    waiting: bool = False
    """What a Wait leads to is still part of the turn, so its shock lasts."""


class OwedRollsMade(Routine, frozen=True, tag="owed_rolls_made"):
    """The rolls that were put off are being made."""


class StoodDown(Routine, frozen=True, tag="stood_down"):
    """The fight is over, and its last turn with it."""


class Maneuvered(Personal, frozen=True, tag="maneuvered"):
    maneuver: str
    declared: bool


class Distracted(Personal, frozen=True, tag="distracted"):
    """From aiming or concentrating."""

    maneuver: Literal["aim", "concentrate"]


class EdgeGained(Personal, frozen=True, tag="edge_gained"):
    kind: Literal["aim", "evaluate", "feint"]
    foe: int | None
    amount: int


class Attacked(Routine, frozen=True, tag="attacked"):
    weapon: str
    half_attacks: int
    """A whole attack is two."""
    shots: int
    """Taken from a weapon that can run out."""
    shots_left: int | None
    """For the story alone."""


class Defended(Personal, frozen=True, tag="defended"):
    defense: Defense
    weapon: str | None
    retreated_from: int | None
    avoided: int
    """Hits."""


class CriticalRead(Personal, frozen=True, tag="critical_read"):
    """For the story alone. What the table's row does follows as events of its own."""

    table: Literal["hit", "head blow", "miss"]
    text: str


class Hampered(Personal, frozen=True, tag="hampered"):
    how: Hamper


class Disarmed(Personal, frozen=True, tag="disarmed"):
    weapon: str
    how: Unready


class Readied(Personal, frozen=True, tag="readied"):
    weapon: str
    loaded: bool
    """Otherwise it is only picked up."""


class Gripped(Routine, frozen=True, tag="gripped"):
    """It is now the weapon in hand."""

    weapon: str


class Composed(Routine, frozen=True, tag="composed"):
    """After a fight, they have picked up their weapons and got to their feet, if they can."""

    picked_up: tuple[str, ...]
    loaded: tuple[str, ...]
    stood: bool


class PostureChanged(Personal, frozen=True, tag="posture_changed"):
    posture: Posture


class Working(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """Each figure of step 11, kept to explain an injury."""

    damage: str
    """As it was written, with ST's dice filled in."""
    rolled: int
    critical_times: int
    halved: bool
    basic: int
    armor: int
    own_dr: int
    cover_dr: int
    divisor: str
    dr_changes: tuple[str, ...]
    dr: int
    penetrating: int
    multiplier: str
    wounding: int
    """Before any cap."""
    blunt_trauma: int


class Struck(Personal, frozen=True, tag="struck"):
    location: str
    kind: Kind
    injury: int
    """HP lost. Fatigue damage follows as a loss of its own."""
    shock: int
    major: bool
    knockback: int
    """Yards."""
    working: Working


class Weakened(Personal, frozen=True, tag="weakened"):
    """A loss that is no blow, and so brings no shock."""

    by: str
    """In words, for the story alone."""
    damage: int = 0
    fatigue: int = 0


class Restored(Personal, frozen=True, tag="restored"):
    by: str
    damage: int = 0
    fatigue: int = 0


class Adjusted(Personal, frozen=True, tag="adjusted"):
    """The GM's word: wounds brought to the table, or an override."""

    damage: int
    fatigue: int


class ShockSet(Personal, frozen=True, tag="shock_set"):
    shock: int


class StunChanged(Personal, frozen=True, tag="stun_changed"):
    stun: Stun | None


class KnockedOut(Personal, frozen=True, tag="knocked_out"):
    by: Out


class Woke(Personal, frozen=True, tag="woke"):
    pass


class ExhaustionChanged(Personal, frozen=True, tag="exhaustion_changed"):
    spent: bool


class MortalWoundChanged(Personal, frozen=True, tag="mortal_wound_changed"):
    mortal: bool


class Crippled(Personal, frozen=True, tag="crippled"):
    """It replaces what was known of that location."""

    location: str
    term: Term
    seconds: int | None = None
    months: int = 0
    severed: bool = False


class CripplingEased(Personal, frozen=True, tag="crippling_eased"):
    location: str
    seconds: int


class CripplingEnded(Personal, frozen=True, tag="crippling_ended"):
    location: str


class BleedingChanged(Personal, frozen=True, tag="bleeding_changed"):
    bleeding: bool


class BleedingChecked(Routine, frozen=True, tag="bleeding_checked"):
    held: bool


class Treated(Personal, frozen=True, tag="treated"):
    aid: Aid
    minutes: int


class ClockSet(Routine, frozen=True, tag="clock_set"):
    clock: Clock
    seconds: int | None
    """None stops it."""
