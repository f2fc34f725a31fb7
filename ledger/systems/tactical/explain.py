"""The rule behind each field of a condition, the events that bear on it, and each figure of a blow."""

from collections.abc import Iterator
from fractions import Fraction

from ledger.play.events import Added, Personal, SheetChanged
from ledger.play.tracing import Contribution, Figure, amounts
from ledger.systems.tactical import events, scores
from ledger.systems.tactical.state import Body, TacticalWorld
from ledger.systems.tactical.tables.damage import IGNORES_DR
from ledger.systems.tactical.tables.maneuvers import MANEUVERS
from ledger.words import counted, figure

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
        "conscious": "Lost to a knockdown roll missed by 5, an HT roll at 0 HP or less, or exhaustion.",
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
            yield Contribution("damage", f"the {event.place}: {working(event)}", event.injury)
            if event.shock:
                yield Contribution("shock", f"{event.injury} injury to the {event.place}")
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
            yield Contribution("crippled", f"the {event.place}")
        case events.BleedingChanged():
            yield Contribution("bleeding", "a wound opened")
        case events.Maneuvered():
            yield Contribution("maneuver", MANEUVERS[event.maneuver].title)
        case events.TurnOpened(idle=True):
            yield Contribution("maneuver", "unable to act")


def _times(multiplier: str) -> str:
    exact = Fraction(multiplier)
    return f"×{float(exact):g}" if exact.denominator <= 2 else f"×{exact}"


def _loss(blow: events.Struck) -> int:
    return blow.working.wounding if blow.kind == "fat" else blow.injury


def working(blow: events.Struck) -> str:
    """In one line, such as "9 cut − DR 4 = 5, ×1.5 = 7"."""
    sums = blow.working
    before = [f"{sums.rolled} ×{sums.critical_times}"] if sums.critical_times > 1 else [str(sums.rolled)] * sums.halved
    text = f"{before[0]}{' halved' * sums.halved} = " if before else ""
    text += f"{sums.basic} {blow.kind}"
    if (whole := sums.armor + sums.own_dr + sums.cover) or sums.dr:
        text += f" − DR {sums.dr}{f' of {whole}' * (whole != sums.dr)} = {sums.penetrating}"
    if sums.penetrating and sums.multiplier != "1":
        text += f", {_times(sums.multiplier)} = {sums.wounding}"
    if sums.blunt_trauma:
        text += f", blunt trauma {sums.blunt_trauma}"
    return text + (f", capped at {blow.injury}" if _loss(blow) < sums.wounding + sums.blunt_trauma else "")


def figures(event: Personal) -> Iterator[Figure]:
    if not isinstance(event, events.Struck):
        return
    sums, place = event.working, event.place
    yield Figure("basic damage", str(sums.rolled), sums.damage)
    if sums.critical_times > 1:
        yield Figure("critical", f"×{sums.critical_times}")
    if sums.halved:
        yield Figure("halved", str(sums.basic), "rounding down")
    yield Figure("effective DR", figure(-sums.dr), _dr_in_words(event))
    yield Figure("penetrating", str(sums.penetrating))
    if sums.penetrating:
        yield Figure("wounding", _times(sums.multiplier), f"{event.kind} to the {place} makes {sums.wounding}")
    if sums.blunt_trauma:
        yield Figure("blunt trauma", str(sums.blunt_trauma), "through flexible armor")
    if lost := sums.wounding + sums.blunt_trauma - _loss(event):
        yield Figure("over the cap", figure(-lost), f"this blow can cost them no more than {event.injury}")
    yield Figure("fatigue" if event.kind == "fat" else "injury", str(_loss(event)), "a major wound" * event.major)
    if event.shock:
        yield Figure("shock", figure(-event.shock), "on the next turn")
    if event.knockback:
        yield Figure("knockback", counted(event.knockback, "yard"))


def _dr_in_words(blow: events.Struck) -> str:
    sums = blow.working
    layers = {f"on the {blow.place}": sums.armor, "of the skull itself": sums.own_dr, "of cover": sums.cover}
    parts = [" + ".join(f"{dr} {layer}" for layer, dr in layers.items() if dr) or f"none on the {blow.place}"]
    if sums.divisor != "1":
        parts.append("ignored" if sums.divisor == IGNORES_DR else f"divided by {sums.divisor}")
    return ", ".join((*parts, *sums.dr_changes))
