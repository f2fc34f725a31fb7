"""The rule behind each field of a condition, and the events that bear on it."""

from collections.abc import Iterator

from ledger.play.events import Added, Personal, SheetChanged
from ledger.play.tracing import Contribution, amounts
from ledger.systems.tactical import events, scores
from ledger.systems.tactical.state import Body, TacticalWorld
from ledger.systems.tactical.tables.maneuvers import MANEUVERS
from ledger.systems.tactical.working import working
from ledger.words import figure

_TALLIES = ("damage", "fatigue")


def rules(world: TacticalWorld, body: Body) -> dict[str, str]:
    full = body.sheet.full_hp
    always = {
        "hp": f"{full} less the damage.",
        "damage": "For each blow: basic damage, less DR, times the wounding modifier, up to a limb’s cap.",
        "max_hp": "ST, unless the sheet says.",
        "fatigue": f"FP lost, of {body.sheet.full_fp}. Under a third halves Move, Dodge and ST. Rest brings it back.",
        "status": f"Reeling at {figure((full - 1) // 3)} HP or less, collapsing at 0. Death rolls begin at −{full}.",
        "shock": _shock_rule(body),
        "penalty": "Shock. It comes off DX, IQ and their skills, and never off a defense.",
        "dodge": f"{scores.dodge_in_the_open(body)}.",
        "conscious": _consciousness_rule(body),
    }
    when_they_apply = {
        "stunned": (body.stun, "Do Nothing and −4 to defend, until a roll is made at the end of their own turn."),
        "posture": (body.posture != "standing", "It changes melee attacks, defenses, Move and shots at them."),
        "crippled": (body.crippled, "One blow over HP/2 to a limb, HP/3 to a hand or foot, or HP/10 to an eye."),
        "bleeding": (body.bleeding is not None, "HT each minute or lose 1 HP, until three are made or it is dressed."),
        "maneuver": (body.turn.maneuver, "It lasts until their own next turn."),
        "stabilized": (body.dying or body.stabilized, "Until stabilized, the dying must keep making HT rolls."),
    }
    return always | {name: rule for name, (applies, rule) in when_they_apply.items() if applies}


def _consciousness_rule(body: Body) -> str:
    if body.out == "hard to kill":
        return "Whoever makes a death roll only by Hard to Kill collapses, and wakes as usual."
    return "Lost to a knockdown roll missed by 5, an HT roll at 0 HP or less, or exhaustion."


def _shock_rule(body: Body) -> str:
    if body.sheet.has("high pain threshold"):
        return "None, with High Pain Threshold."
    each = "HP" if body.sheet.hp_scale == 1 else f"{body.sheet.hp_scale} HP"
    return f"−1 for each {each} lost, up to −4 (or −8, if it is doubled), for the next turn only."


def field_behind(hindrance: str) -> str:
    return {"shock": "shock", "stunned": "stunned", "tired": "fatigue"}.get(hindrance, "damage")


def contributions(event: Personal) -> Iterator[Contribution]:
    match event:
        case Added():
            yield Contribution("max_hp", "the sheet as entered")
        case SheetChanged() if event.changes.keys() & {"max_hp", "st"}:
            yield Contribution("max_hp", "the sheet as updated")
        case events.Struck():
            yield Contribution("damage", f"the {event.location}: {working(event)}", event.injury)
            if event.shock:
                yield Contribution("shock", f"{event.injury} injury to the {event.location}")
        case events.Weakened():
            yield from amounts(event, _TALLIES, event.by)
        case events.Restored():
            yield from amounts(event, _TALLIES, event.by, -1)
        case events.Adjusted():
            yield from amounts(event, _TALLIES, "the GM’s word")
        case events.ShockSet():
            yield Contribution("shock", "the GM’s word")
        case events.StunChanged():
            yield Contribution("stunned", "surprised" if event.stun == "mental" else "stunned")
        case events.PostureChanged():
            yield Contribution("posture", event.posture)
        case events.Crippled():
            yield Contribution("crippled", f"the {event.location}")
        case events.BleedingChanged():
            yield Contribution("bleeding", "a wound opened")
        case events.Maneuvered():
            yield Contribution("maneuver", MANEUVERS[event.maneuver].title)
        case events.TurnOpened(idle=True):
            yield Contribution("maneuver", "unable to act")
