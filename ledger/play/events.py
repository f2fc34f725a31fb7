"""What can happen under any rule system. An event's tag is its stored name, and never changes."""

from typing import Generic, Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ledger.dice.cup import Call, Origin, Throw
from ledger.dice.pool import Modifier, Pool
from ledger.play.changes import Changes
from ledger.play.sheet import Settings, Sheet
from ledger.play.state import Arrangement, Standing

AnySheet = TypeVar("AnySheet", bound=Sheet)
AnySettings = TypeVar("AnySettings", bound=Settings)

Stop = Literal["worsened", "healed", "too long"]


class Event(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, gc=False):
    at: int = 0
    """Game time, in seconds."""
    cause: int | None = None
    """The place, among its entry's events, of the one that led to it. None is the command itself."""


class Personal(Event, frozen=True):
    """Something that befalls one character."""

    who: int


class Routine(Personal, frozen=True):
    """A rule system's bookkeeping, such as a clock being set, which is no news by itself."""


class Created(Event, Generic[AnySettings], frozen=True, tag="created"):
    name: str
    seed: str | None
    settings: AnySettings


class RulesChanged(Event, frozen=True, tag="rules_changed"):
    changes: Changes


class Noted(Event, frozen=True, tag="noted"):
    """The text is in the command."""


class Corrected(Event, frozen=True, tag="corrected"):
    """The one event of an undo, a void or an amendment. Its time is the present, once corrected."""


class Revealed(Event, frozen=True, tag="revealed"):
    entry: int


class SessionStarted(Event, frozen=True, tag="session_started"):
    title: str | None
    phrase: str | None


class SessionEnded(Event, frozen=True, tag="session_ended"):
    pass


class Rolled(Event, frozen=True, tag="rolled"):
    who: int | None
    """None is the GM."""
    purpose: str
    pool: Pool
    faces: tuple[int, ...]
    total: int
    origin: Origin
    number: int | None = None
    hidden: bool = False
    about: int | None = None
    """Whom the GM rolls against."""
    due: Pool | None = None
    """What a correction says should have been thrown, where that is not what was."""
    basis: str = ""
    """What was rolled before modifiers, such as "blaster 4D"."""
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None
    against: str = ""
    """Where the target came from."""
    success: bool | None = None
    blunder: bool = False
    critical: bool = False
    """It is a critical success or failure, in a system that has them."""
    unused: bool = False

    @classmethod
    def of(cls, call: Call, fell: Throw, *, due: Pool | None = None, unused: bool = False) -> Self:
        thrown = (fell.pool, fell.faces, fell.total, fell.origin, fell.number, fell.hidden)
        return cls(call.who, call.purpose, *thrown, call.about, due, unused=unused)

    @property
    def call(self) -> Call:
        return Call(self.who, self.purpose, self.about)

    @property
    def thrown(self) -> Throw:
        """As the dice fell, before any further die was added."""
        further = sum(each.points for each in self.modifiers if each.source == "further die")
        pool = replace(self.pool, bonus=self.pool.bonus - further)
        return Throw(pool, self.faces, self.total - further, self.origin, self.number, self.hidden)

    @property
    def was_thrown(self) -> bool:
        """It is not an average, or a pool with no dice."""
        return bool(self.faces) or self.origin == "total"

    @property
    def margin(self) -> int:
        return self.total - (self.target or 0)


class RollsImported(Event, frozen=True, tag="rolls_imported"):
    """How many. The rolls themselves are in the command."""

    open: int
    hidden: int


class Added(Personal, Generic[AnySheet], frozen=True, tag="added"):
    name: str
    sheet: AnySheet
    hidden: bool


class Renamed(Personal, frozen=True, tag="renamed"):
    was: str
    name: str


class SheetChanged(Personal, frozen=True, tag="sheet_changed"):
    changes: Changes


class Retired(Personal, frozen=True, tag="retired"):
    pass


class Recalled(Personal, frozen=True, tag="recalled"):
    away: int
    """Seconds that the character's clocks stood still."""

    def later(self, time: int | None) -> int | None:
        return None if time is None else time + self.away


class Died(Personal, frozen=True, tag="died"):
    pass


class Raised(Personal, frozen=True, tag="raised"):
    """The GM ruled that a dead character lives."""


class Stabilized(Personal, frozen=True, tag="stabilized"):
    pass


class Destabilized(Personal, frozen=True, tag="destabilized"):
    pass


class StandingChanged(Personal, frozen=True, tag="standing_changed"):
    """For the story alone: a condition is always worked out from the facts."""

    was: Standing
    now: Standing


class CareArranged(Personal, frozen=True, tag="care_arranged"):
    care: Arrangement
    behind: int | None = None
    """Who is just ahead in the tank's queue."""


class EnteredTank(Personal, frozen=True, tag="entered_tank"):
    tank: str


class LeftTank(Personal, frozen=True, tag="left_tank"):
    tank: str


class EffectStarted(Personal, frozen=True, tag="effect_started"):
    name: str
    dice: int
    points: int
    lasts: int | None
    damage: str | None
    every: int | None
    turn: int | None
    hidden_by: int | None
    """Its entry's number, if that is hidden."""


class EffectStruck(Personal, frozen=True, tag="effect_struck"):
    name: str


class EffectEnded(Personal, frozen=True, tag="effect_ended"):
    name: str


class FightStarted(Event, frozen=True, tag="fight_started"):
    pass


class OrderSet(Event, frozen=True, tag="order_set"):
    order: tuple[tuple[int, int], ...]
    """Each combatant with their initiative, first to act first."""


class JoinedFight(Personal, frozen=True, tag="joined_fight"):
    too_late: bool
    """For this round."""


class TurnDelayed(Personal, frozen=True, tag="turn_delayed"):
    pass


class LeftFight(Personal, frozen=True, tag="left_fight"):
    pass


class TurnBegan(Event, frozen=True, tag="turn_began"):
    turn: int


class TurnLost(Event, frozen=True, tag="turn_lost"):
    """It came round, and its owner could not take it."""

    turn: int


class RoundBegan(Event, frozen=True, tag="round_began"):
    round: int


class DefenseStood(Event, frozen=True, tag="defense_stood"):
    defender: int
    total: int


class FightEnded(Event, frozen=True, tag="fight_ended"):
    pass


class DayEnded(Event, frozen=True, tag="day_ended"):
    day: int


class TimePassed(Event, frozen=True, tag="time_passed"):
    seconds: int
    stopped: Stop | None = None
