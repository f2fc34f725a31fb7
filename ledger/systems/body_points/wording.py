"""Body Points' commands and events, in words."""

from collections.abc import Iterator, Sequence

from ledger.play.events import Event, Personal
from ledger.play.wording import Cast, adjustments, among, attacked, rolled, struck, treated
from ledger.systems.body_points import events
from ledger.systems.body_points.commands import Attack, Hit, Treat
from ledger.systems.d6.commands import Check
from ledger.systems.d6.death import holding_on
from ledger.words import Toned, Words, counted


def points(lethal: int = 0, aggravated: int = 0, stun: int = 0) -> str:
    amounts = {"stun": stun, "lethal": lethal, "aggravated": aggravated}
    return " + ".join(f"{amount} {name}" for name, amount in amounts.items() if amount)


def working(hit: events.Struck) -> str:
    """How the damage dealt became the damage taken. Empty if nothing changed it."""
    steps = {
        f"+{hit.bonus} margin": hit.bonus,
        f"−{hit.stopped} armor": hit.stopped,
        "×2 head": hit.doubled,
        "nothing got through": hit.damage + hit.bonus == hit.stopped,
    }
    applied = [step for step, applies in steps.items() if applies]
    return ", ".join([str(hit.damage), *applied]) if applied else ""


def headline(command: Check | Attack | Hit | Treat, happened: Sequence[Event], cast: Cast) -> Words:
    match command:
        case Check():
            return rolled(cast[command.who], command.what, happened)
        case Attack():
            hits = among(happened, events.Struck)
            verb = "misses" if not hits else "stuns" if hits[0].stun > 1 else "hits"
            head = " in the head" if hits and command.location == "head" else ""
            return [*attacked(cast[command.attacker], verb, cast[command.target], happened), head]
        case Hit():
            where = "in the head " if command.location == "head" else ""
            harm = "" if command.harm == "lethal" else f" {command.harm}"
            return struck(cast, command.target, f"{where}for {command.damage} {command.kind}{harm}")
        case Treat():
            verb = "revive" if command.aid == "revive" else "treat"
            return treated(cast, command.patient, command.by, verb, happened)


def outcomes(befell: Sequence[Personal]) -> list[Words]:
    return [*_blows(befell), *holding_on(befell), *_first_aid(befell), *_convalescence(befell)]


def _blows(befell: Sequence[Personal]) -> Iterator[Words]:
    hits = among(befell, events.Struck)
    lethal, aggravated, stun = (sum(getattr(hit, name) for hit in hits) for name in ("lethal", "aggravated", "stun"))
    if hits:
        taken = Toned(points(lethal, aggravated, stun), "lethal" if lethal + aggravated else "stun")
        yield [taken, Toned(f" ({working(hits[0])})", "working")] if len(hits) == 1 and working(hits[0]) else [taken]
    for ruling in among(befell, events.Adjusted):
        yield from adjustments(ruling, {"lethal": "lethal", "aggravated": "lethal", "stun": "stun"})


def _first_aid(befell: Sequence[Personal]) -> Iterator[Words]:
    for aid in among(befell, events.Treated):
        if restored := points(aid.lethal, stun=aid.stun):
            yield [Toned(f"{restored} restored", "good")]
    if among(befell, events.PackOpened):
        yield [Toned("opens a medpack", "muted")]
    for changed in among(befell, events.ChargesChanged):
        yield [
            Toned(f"{'spends' if changed.charges < 0 else 'gains'} {counted(abs(changed.charges), 'charge')}", "muted")
        ]


def _convalescence(befell: Sequence[Personal]) -> Iterator[Words]:
    """However many days it took, as sums."""
    recoveries = among(befell, events.Recovered)
    recovered = points(
        sum(each.lethal for each in recoveries),
        sum(each.aggravated for each in recoveries),
        sum(each.stun for each in among(befell, events.StunEased)),
    )
    if recovered:
        yield [Toned(f"recovers {recovered}", "good")]
    if lost := sum(each.lost for each in among(befell, events.HealingChecked)):
        yield [Toned(f"worsens by {lost} lethal", "lethal")]
    elif among(befell, events.HealingChecked) and not recoveries:
        yield [Toned("still healing", "muted")]
