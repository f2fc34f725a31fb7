"""What can befall a character under 2d6 injury. Amounts are changes, never running totals."""

from typing import Literal

from ledger.play.events import Personal, Routine

Result = Literal["nothing", "rattled", "wounded", "dying", "stunned", "knocked out"]


class Struck(Personal, frozen=True, tag="struck"):
    """What the chart gave. Anything beyond its counts follows as events of its own."""

    result: Result
    rattled: int
    wounds: int
    # The working, kept to explain the result:
    dc: int
    short: int


class Adjusted(Personal, frozen=True, tag="adjusted"):
    """The GM's word: wounds brought to the table, an override, or healing."""

    rattled: int = 0
    wounds: int = 0


class Stunned(Personal, frozen=True, tag="stunned"):
    pass


class KnockedOut(Personal, frozen=True, tag="knocked_out"):
    seconds: int


class Woke(Personal, frozen=True, tag="woke"):
    pass


class RecoveryTimed(Routine, frozen=True, tag="recovery_timed"):
    seconds: int | None
    """None breaks off the rest."""


class Recovered(Personal, frozen=True, tag="recovered"):
    """No longer stunned, and rattled so much the less."""

    rattled: int


class Fell(Personal, frozen=True, tag="fell"):
    """Dying."""


class HeldOn(Personal, frozen=True, tag="held_on"):
    pass


class StoppedDying(Personal, frozen=True, tag="stopped_dying"):
    wounds: int = 0


class PaceChanged(Routine, frozen=True, tag="pace_changed"):
    pace: int
    """Seconds of healing for each second that passes."""


class Mended(Personal, frozen=True, tag="mended"):
    wounds: int
