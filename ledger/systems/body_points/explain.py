"""Each number of a condition, traced to the entries and the rule behind it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ledger.gametime import GameTime
from ledger.play.condition import Reason, Step
from ledger.play.events import Added, Personal, SheetChanged, StandingChanged
from ledger.systems.body_points import clock, events
from ledger.systems.body_points.condition import BodyCondition, condition
from ledger.systems.body_points.healing import points_per_recovery
from ledger.systems.body_points.state import Body, BodyWorld
from ledger.systems.body_points.story import working
from ledger.systems.body_points.stun import stun_per_minute
from ledger.words import counted, figure

_TALLIES = ("lethal", "aggravated", "stun", "medpack_uses", "charges")


def explain(world: BodyWorld, body: Body, history: Iterable[tuple[int, Personal]]) -> list[Reason]:
    now, steps = condition(world, body), _trace(history)
    stamina, willpower = body.sheet.rating("stamina"), body.sheet.rating("willpower")
    rules = {
        "max_bp": f"The average of Stamina {stamina}, which is {stamina.average}, plus 10.",
        "floor": f"Minus the average of Willpower {willpower}. Below it a wound is mortal.",
        "lethal": "What got through armor, less what was treated or has healed.",
        "aggravated": "One point in each full ten of a lethal hit, and all of an aggravated hit. It heals last.",
        "bp": f"{now.max_bp} Body Points, less {now.lethal} lethal and {now.aggravated} aggravated.",
        "stun": f"It falls by {stun_per_minute(body)}, the Stamina dice, with each minute of rest.",
        "status": _status_rule(now),
        "penalty": "1D when wounded, 2D when severely wounded, 3D beyond. Stun brings none.",
        "conscious": _consciousness_rule(now, revived=body.revived),
    }
    if now.stabilized or now.dying:
        rules["stabilized"] = "Below the floor and not stabilized, a character makes a death check each round."
    if now.healing:
        rules["healing"] = (
            f"Damage is {clock.ROWS[body.quarters].damage} of Body Points"
            f"{'' if now.lethal else ', all of it aggravated, which doubles the period'}. "
            f"{'A tank needs no rolls' if body.in_tank else f'The daily roll is against {now.healing.difficulty}'}. "
            f"The next recovery is on {now.healing.next_recovery} at the earliest, and restores "
            f"{points_per_recovery(body)}: half the Willpower dice, and at least 1."
        )
    if now.medpack_uses:
        rules["medpack_uses"] = "Every use on this patient counts, failures too."
    if now.charges or body.sheet.medpacks:
        rules["charges"] = f"What is left in the open medpack, with {counted(now.spare_packs, 'pack')} to spare."
    return [Reason(name, _shown(getattr(now, name)), rule, tuple(steps[name])) for name, rule in rules.items()]


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return figure(value) if isinstance(value, int) else str(value)


def _status_rule(now: BodyCondition) -> str:
    if now.dead:
        return "The dead stay dead, short of an override."
    wounded, severely = now.glance.gauge.ticks
    return (
        f"Damage is {now.damage}. Wounded from {wounded}, severely wounded from {severely}, incapacitated from "
        f"{now.max_bp}, mortally wounded from {now.max_bp - now.floor + 1}."
    )


def _consciousness_rule(now: BodyCondition, *, revived: bool) -> str:
    if now.dead:
        return "The dead do not act."
    meeting = (
        f"Stun {now.stun} and damage {now.damage} come to {now.stun + now.damage}; at {now.max_bp} they knock out."
    )
    if now.conscious and now.stun + now.damage >= now.max_bp:
        but = "Revived until the next damage or stun." if revived else "A player character at exactly 0 stays up."
        return f"{meeting} {but}"
    return meeting


def _trace(history: Iterable[tuple[int, Personal]]) -> dict[str, list[Step]]:
    """For a tally, the steps since it was last 0, which add up to it. For the rest, the last step."""
    steps: dict[str, list[Step]] = defaultdict(list)
    tallies: dict[str, int] = defaultdict(int)
    for number, event in history:
        if isinstance(event, events.PackOpened) or (isinstance(event, SheetChanged) and "medpacks" in event.changes):
            steps["charges"], tallies["charges"] = [], 0
        for name, change, text in _contributions(event):
            own = steps[name]
            if name not in _TALLIES:
                own[:] = [Step(number, None, text)]
            elif change:
                tallies[name] += change
                if own and (own[-1].entry, own[-1].text) == (number, text):
                    change += own.pop().change or 0
                own[:] = [*own, Step(number, change, text)] if tallies[name] else []
    return steps


def _contributions(event: Personal) -> Iterator[tuple[str, int, str]]:
    """Which numbers an event bears on, by how much, and in what words."""

    def amounts(sign: int, text: str) -> Iterator[tuple[str, int, str]]:
        return ((name, sign * getattr(event, name, 0), text) for name in ("lethal", "aggravated", "stun"))

    match event:
        case Added():
            yield from ((name, 0, "the sheet as entered") for name in ("max_bp", "floor"))
        case SheetChanged(changes=changes):
            touched = {*changes, *(changes.get("skills") or ())}
            cleared = changes.get("skills", {}) is None
            for name, sources in (("max_bp", {"stamina", "strength"}), ("floor", {"willpower", "knowledge"})):
                if cleared or touched & sources:
                    yield name, 0, "the sheet as updated"
        case events.Damaged():
            yield from amounts(1, f"a hit of {working(event) or event.damage}")
        case events.Adjusted():
            yield from amounts(1, "the GM’s word")
        case events.Treated():
            yield from amounts(-1, f"{event.aid} aid from a medpack")
            yield "medpack_uses", 1, f"{event.aid} aid{'' if event.success else ', which failed'}"
        case events.StunEased():
            yield from amounts(-1, "rest")
        case events.Checked():
            yield "lethal", event.lost, "failed healing rolls"
        case events.Recovered():
            yield from amounts(-1, "healing")
            yield "healing", 0, f"started again by a recovery on {GameTime(event.at)}"
        case events.ClockStarted():
            yield "healing", 0, f"started by damage on {GameTime(event.at)}"
        case events.EnteredTank() | events.LeftTank():
            yield "healing", 0, f"carried over to or from tank {event.tank} on {GameTime(event.at)}"
        case events.PackOpened():
            yield "charges", event.charges, "a fresh pack"
        case events.ChargesChanged():
            yield "charges", event.charges, "spent" if event.charges < 0 else "the GM’s word"
        case events.Stabilized() | events.Fell():
            yield "stabilized", 0, "stabilized" if isinstance(event, events.Stabilized) else "began to die"
        case StandingChanged(was=was, now=now):
            if was.status != now.status:
                yield from ((name, 0, f"from {was.status} to {now.status}") for name in ("status", "penalty"))
            if was.conscious != now.conscious:
                yield "conscious", 0, "woke" if now.conscious else "went down"
