"""A fighter as one row of the GM screen, and as a figure with hit locations."""

from collections import Counter
from collections.abc import Iterator

from ledger.gametime import GameTime
from ledger.play.condition import BodyPart, Clock, Gauge, Glance, Legend, Track
from ledger.systems.tactical import scores
from ledger.systems.tactical.fighting import arms
from ledger.systems.tactical.state import Body, Crippling, TacticalWorld, status
from ledger.systems.tactical.tables.locations import LOCATIONS, PAIRED, PLACES, loss_of, part_of, sided
from ledger.systems.tactical.tables.maneuvers import MANEUVERS
from ledger.words import Tone, counted, figure, opening

LEGEND = Legend(
    left="Fatigue →",
    right="← Injury",
    reading="HP",
    key=((("stun",), "FP lost"), (("lethal",), "HP lost"), (("aggravated",), "below 0")),
    note="Past the tick, Move and Dodge are halved. D/P/B is Dodge, Parry, Block",
    limit="0 HP, from where each turn takes a roll to stay conscious",
)

_STATUS_TONES: dict[str, Tone] = {"unhurt": "muted", "hurt": "plain", "reeling": "name", "dead": "muted"}
_CLOCKS = {
    "bleeding": ("Bleeding", ", HT or lose 1 HP", True),
    "death": ("Death roll", ", HT or die", True),
    "waking": ("May wake", "", False),
    "rest": ("Rest", ", 1 FP", False),
    "healing": ("Healing", " roll", False),
    "physician": ("Physician’s", " roll", False),
}
"""A label, a detail, and whether it is urgent."""


def glance(world: TacticalWorld, body: Body) -> Glance:
    full = body.sheet.full_hp
    below = min(full, max(0, -body.hp))
    fatigue = f"{figure(body.fp)}/{body.sheet.full_fp} FP" if body.fatigue else ""
    return Glance(
        gauge=Gauge(
            cells=full,
            tracks=(
                Track((("stun", -(-body.fatigue * full // body.sheet.full_fp)),)),
                Track((("aggravated", below), ("lethal", min(full, body.damage) - below)), from_right=True),
            ),
            notes=((fatigue, "stun"), (f"{body.damage} injury" if body.damage else "", "lethal")),
            ticks=(2 * full // 3,),
        ),
        reading=body.hp,
        out_of=full,
        tone=_STATUS_TONES.get(status(body), "lethal"),
        caption=(_defenses(body),),
        tags=tuple(_tags(world, body)),
        clocks=tuple(_clocks(body)),
        parts=tuple(_parts(body)),
    )


def _defenses(body: Body) -> str:
    """Such as "D/P/B 11/12/12", since the three in full do not fit under a name."""
    guards = {"D": scores.dodge(body)}
    if arm := next((each for each in arms.parrying_arms(body) if not each.is_natural), None):
        guards["P"] = scores.parry(body, arm)
    if body.sheet.db and arms.has_a_shield(body):
        guards["B"] = scores.block(body)
    figures = "/".join(figure(scores.behind_a_shield(body, each).effective) for each in guards.values())
    return f"{'/'.join(guards) if len(guards) > 1 else 'dodge'} {figures}"


def _tags(world: TacticalWorld, body: Body) -> Iterator[tuple[str, Tone]]:
    if body.bleeding is not None:
        yield "Bleeding", "lethal"
    for each in body.crippled:
        lasts = each.term in ("lasting", "permanent")
        yield (
            f"{opening(each.location)} {_term_in_words(each) if lasts else loss_of(each.location, severed=False)}",
            "lethal",
        )
    if body.stabilized:
        yield "Stabilized", "good"
    if body.conscious:
        yield from _fighting_tags(body)


def _fighting_tags(body: Body) -> Iterator[tuple[str, Tone]]:
    turn, edge = body.turn, body.edge
    if body.stun:
        yield "Surprised" if body.stun == "mental" else "Stunned", "stun"
    yield from ((opening(each), "stun") for each in dict.fromkeys(turn.hampers))
    if body.tired:
        yield "Tired", "stun"
    if body.posture != "standing":
        yield opening(body.posture), "stun"
    if edge and edge.amount:
        worth = {"aim": counted(edge.amount, "turn"), "evaluate": f"+{edge.amount}", "feint": f"−{edge.amount}"}
        yield f"{opening(edge.kind)} {worth[edge.kind]}", "good"
    if turn.maneuver not in (None, "attack", edge and edge.amount and edge.kind) and not body.stun:
        allows = MANEUVERS[turn.maneuver or "attack"]
        yield allows.title.partition(" (")[0].capitalize(), "muted" if allows.defenses else "lethal"
    yield from ((f"{opening(name)} {how}", "stun") for name, how in body.unready)
    for name, _ in body.fired:
        if name in body.sheet.weapons and not arms.unreadiness(body, name):
            left = arms.shots_left(body, arms.Arm(name, body.sheet.weapons[name][0]))
            yield f"{opening(name)} {f'{left} left' if left else 'empty'}", "muted"


def _clocks(body: Body) -> Iterator[Clock]:
    for timer in body.timers:
        if timer.clock in _CLOCKS:
            label, detail, urgent = _CLOCKS[timer.clock]
            yield Clock(label, detail, timer.due, urgent)
    yield from (Clock("Mends", f", {each.location}", each.ends) for each in body.crippled if each.ends is not None)


def _parts(body: Body) -> Iterator[BodyPart]:
    injuries: Counter[str] = Counter()
    for place, injury in body.injuries:
        injuries[sided(place)] += injury
    harms = {sided(each.location): _term_in_words(each) for each in body.crippled}
    for part in LOCATIONS:
        for place in (each for each in PLACES if part_of(each) == part and each not in PAIRED):
            yield BodyPart(place, _armor(body, place), injuries[place], harms.get(place, ""))


def _armor(body: Body, place: str) -> str:
    """With the skull's own, and any figure that is different against crushing."""
    usual, crushing = (body.sheet.armor(place, kind) + LOCATIONS[part_of(place)].own_dr for kind in (None, "cr"))
    return str(usual) if usual == crushing else f"{usual} ({crushing} cr)"


def _term_in_words(crippling: Crippling) -> str:
    state = loss_of(crippling.location, severed=crippling.severed)
    if crippling.severed:
        return state
    until = {"temporary": " until back at full HP", "permanent": " for good", "undecided": "", "brief": " briefly"}
    return state + until.get(crippling.term, f" until day {GameTime(crippling.ends or 0).day}")
