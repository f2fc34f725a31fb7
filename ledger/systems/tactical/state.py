"""The facts about one fighter, and what follows from them directly."""

from typing import Literal

from msgspec import Struct

from ledger.dice.pool import Modifier
from ledger.play.state import Character, Injury, Standing, World
from ledger.play.table import Table
from ledger.systems.tactical.settings import TacticalSettings
from ledger.systems.tactical.sheet import TacticalSheet
from ledger.systems.tactical.tables.locations import sided
from ledger.systems.tactical.tables.postures import Posture

STATUSES = ("unhurt", "hurt", "reeling", "collapsing", "mortally wounded", "dead")

Clock = Literal["moment", "composure", "bleeding", "death", "waking", "rest", "healing", "physician"]
Hamper = Literal["off balance", "guard down", "dazed"]
Out = Literal["injury", "critical miss", "hard to kill", "coma"]
Stun = Literal["physical", "mental"]
Term = Literal["undecided", "brief", "temporary", "lasting", "permanent"]
Unready = Literal["unready", "dropped", "broken"]


class Turn(Struct, frozen=True, gc=False):
    """All that lasts until the fighter's own next turn."""

    maneuver: str | None = None
    declared: bool = False
    """The GM named the maneuver. It was neither implied by an attack nor forced."""
    half_attacks: int = 0
    """Each blow of a Rapid Strike, or of two weapons, is half of an attack."""
    swung: tuple[str, ...] = ()
    parried: tuple[str, ...] = ()
    """The weapon of each parry."""
    blocked: bool = False
    retreated_from: int | None = None
    hampers: tuple[Hamper, ...] = ()


class Edge(Struct, frozen=True, gc=False):
    """What a maneuver has earned for the next turn's attack."""

    kind: Literal["aim", "evaluate", "feint"]
    foe: int | None
    amount: int
    """Turns spent, or the feint's margin."""
    fresh: bool = True
    """It was earned in this turn."""


class Crippling(Struct, frozen=True, gc=False):
    location: str
    term: Term
    ends: int | None = None
    months: int = 0
    """Of a lasting one, until a physician has shortened it."""
    severed: bool = False


class Timer(Struct, frozen=True, gc=False):
    clock: Clock
    period: int
    due: int


class Body(Character, frozen=True, kw_only=True):
    sheet: TacticalSheet
    damage: int = 0
    fatigue: int = 0
    injuries: tuple[tuple[str, int], ...] = ()
    """By location, since they were last at full HP."""
    crippled: tuple[Crippling, ...] = ()
    shock_now: int = 0
    shock_next: int = 0
    stun: Stun | None = None
    posture: Posture = "standing"
    out: Out | None = None
    spent: bool = False
    """Collapsed until FP is above 0."""
    mortal: bool = False
    rallied: bool = False
    """They have woken, and not been hurt since."""
    bleeding: int | None = None
    """Rolls made in a row against it."""

    acting: bool = False
    owes_rolls: bool = False
    """They began this turn by doing nothing, which put off its rolls to keep going."""
    turn: Turn = Turn()
    edge: Edge | None = None
    in_hand: str | None = None
    unready: tuple[tuple[str, Unready], ...] = ()
    fired: tuple[tuple[str, int], ...] = ()

    untreated: int = 0
    """HP lost to wounds since the last first aid, less what a bandage has made good."""
    bandaged: bool = False
    surgeries: int = 0
    timers: tuple[Timer, ...] = ()

    @property
    def hp(self) -> int:
        return self.sheet.full_hp - self.damage

    @property
    def fp(self) -> int:
        return self.sheet.full_fp - self.fatigue

    @property
    def multiples_below_zero(self) -> int:
        return max(0, -self.hp // self.sheet.full_hp)

    @property
    def reeling(self) -> bool:
        return 3 * self.hp < self.sheet.full_hp

    @property
    def tired(self) -> bool:
        return 3 * self.fp < self.sheet.full_fp

    @property
    def shock(self) -> int:
        return max(self.shock_now, self.shock_next)

    @property
    def conscious(self) -> bool:
        return not (self.dead or self.mortal or self.out or self.spent)

    @property
    def dying(self) -> bool:
        return not self.dead and (self.mortal or self.out == "coma")

    @property
    def blind(self) -> bool:
        return self.has_lost("left eye") and self.has_lost("right eye")

    def has_lost(self, *places: str) -> bool:
        """The use of any of these, each with its side."""
        return any(sided(each.location) in places for each in self.crippled)

    def timer(self, clock: Clock) -> Timer | None:
        return next((each for each in self.timers if each.clock == clock), None)


TacticalWorld = World[Body, TacticalSettings]
TacticalTable = Table[Body, TacticalSettings]


def status(body: Body) -> str:
    """The worst that applies."""
    applies = (True, body.damage, body.reeling, body.hp <= 0, body.mortal, body.dead)
    return [name for name, so in zip(STATUSES, applies, strict=True) if so][-1]


def standing(body: Body) -> Standing:
    return Standing(status(body), body.conscious, body.dying)


def hindrances(body: Body) -> list[Modifier]:
    return [Modifier("shock", points=-body.shock, source="injury")] if body.shock else []


def healed(body: Body) -> bool:
    """As well as they will ever be."""
    mending = any(each.term != "permanent" for each in body.crippled)
    return body.conscious and not (body.damage or body.fatigue or mending)


def injury(body: Body) -> Injury:
    return Injury(lethal=body.damage, stun=body.fatigue, limit=body.sheet.full_hp)
