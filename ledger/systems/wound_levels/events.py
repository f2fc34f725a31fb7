"""What can befall a character under wound levels. Amounts are changes, never running totals."""

from ledger.play.events import Personal, Routine


class Struck(Personal, frozen=True, tag="struck"):
    wounds: int
    stun: int
    grazes: int
    # The working, kept to explain the result:
    damage: int
    resisted: int


class Adjusted(Personal, frozen=True, tag="adjusted"):
    """The GM's word: wounds brought to the table, an override, or healing."""

    wounds: int = 0
    stun: int = 0
    grazes: int = 0


class WoreOff(Personal, frozen=True, tag="wore_off"):
    stun: int
    grazes: int


class KnockedOut(Personal, frozen=True, tag="knocked_out"):
    pass


class WakingTimed(Personal, frozen=True, tag="waking_timed"):
    seconds: int | None
    """None is never, unaided."""


class Woke(Personal, frozen=True, tag="woke"):
    pass


class Treated(Personal, frozen=True, tag="treated"):
    """A medpack worked."""

    wounds: int


class RestBegan(Routine, frozen=True, tag="rest_began"):
    """The wait for a healing roll starts afresh."""


class Rested(Personal, frozen=True, tag="rested"):
    """A rest is over, and its roll made."""

    wounds: int
    """-1 is better, and 1 is worse."""


class CureTimed(Personal, frozen=True, tag="cure_timed"):
    seconds: int


class Cured(Personal, frozen=True, tag="cured"):
    wounds: int
