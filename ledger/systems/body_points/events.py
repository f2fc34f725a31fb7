"""What can befall a character under Body Points. Amounts are changes, never running totals."""

from ledger.play.events import Personal
from ledger.systems.body_points.commands import Aid


class Damaged(Personal, frozen=True, tag="damaged"):
    lethal: int
    aggravated: int
    stun: int
    # The working, kept to explain the result:
    damage: int
    bonus: int
    stopped: int
    doubled: bool


class Adjusted(Personal, frozen=True, tag="adjusted"):
    """The GM's word: wounds brought to the table, an override, or healing."""

    lethal: int = 0
    aggravated: int = 0
    stun: int = 0


class RestBegan(Personal, frozen=True, tag="rest_began"):
    pass


class RestBroken(Personal, frozen=True, tag="rest_broken"):
    pass


class StunEased(Personal, frozen=True, tag="stun_eased"):
    stun: int


class Revived(Personal, frozen=True, tag="revived"):
    pass


class Fell(Personal, frozen=True, tag="fell"):
    """The count of rounds toward death begins."""


class HeldOn(Personal, frozen=True, tag="held_on"):
    pass


class CountEnded(Personal, frozen=True, tag="count_ended"):
    pass


class Stabilized(Personal, frozen=True, tag="stabilized"):
    pass


class Destabilized(Personal, frozen=True, tag="destabilized"):
    pass


class PackOpened(Personal, frozen=True, tag="pack_opened"):
    """Whatever was left in the last one is thrown away."""

    charges: int


class ChargesChanged(Personal, frozen=True, tag="charges_changed"):
    charges: int


class Treated(Personal, frozen=True, tag="treated"):
    """A medpack was used on this patient, whether or not it helped."""

    aid: Aid
    success: bool
    lethal: int = 0
    stun: int = 0


class ClockStarted(Personal, frozen=True, tag="clock_started"):
    pass


class ClockStopped(Personal, frozen=True, tag="clock_stopped"):
    """No damage is left."""


class Checked(Personal, frozen=True, tag="checked"):
    """The daily healing roll was made."""

    lost: int = 0


class Recovered(Personal, frozen=True, tag="recovered"):
    lethal: int
    aggravated: int


class EnteredTank(Personal, frozen=True, tag="entered_tank"):
    tank: str
    done: int
    """Seconds of the tank's period that count as served."""


class LeftTank(Personal, frozen=True, tag="left_tank"):
    tank: str
    done: int


EVENTS = (
    Damaged,
    Adjusted,
    RestBegan,
    RestBroken,
    StunEased,
    Revived,
    Fell,
    HeldOn,
    CountEnded,
    Stabilized,
    Destabilized,
    PackOpened,
    ChargesChanged,
    Treated,
    ClockStarted,
    ClockStopped,
    Checked,
    Recovered,
    EnteredTank,
    LeftTank,
)
