"""What can befall a character under both D6 systems."""

from ledger.play.events import Personal


class Fell(Personal, frozen=True, tag="fell"):
    """The count of rounds toward death begins."""


class HeldOn(Personal, frozen=True, tag="held_on"):
    pass


class StoppedDying(Personal, frozen=True, tag="stopped_dying"):
    pass
