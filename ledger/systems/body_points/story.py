"""Body Points' commands and events, in words."""

from collections.abc import Iterator, Sequence

from ledger.play.events import Event, Personal, Rolled
from ledger.play.story import Cast, among
from ledger.systems.body_points import events
from ledger.systems.body_points.commands import Attack, Heal, Hit, Treat
from ledger.systems.d6.commands import Check
from ledger.words import Toned, Words, counted, signed


def points(lethal: int = 0, aggravated: int = 0, stun: int = 0) -> str:
    amounts = {"stun": stun, "lethal": lethal, "aggravated": aggravated}
    return " + ".join(f"{amount} {name}" for name, amount in amounts.items() if amount)


def working(hit: events.Damaged) -> str:
    """How the damage dealt became the damage taken. Empty if nothing changed it."""
    steps = {
        f"+{hit.bonus} margin": hit.bonus,
        f"−{hit.stopped} armor": hit.stopped,
        "×2 head": hit.doubled,
        "nothing got through": hit.damage + hit.bonus == hit.stopped,
    }
    applied = [step for step, applies in steps.items() if applies]
    return ", ".join([str(hit.damage), *applied]) if applied else ""


def headline(command: Check | Attack | Hit | Treat | Heal, happened: Sequence[Event], cast: Cast) -> Words:
    tries = [roll for roll in among(happened, Rolled) if roll.purpose in ("check", "attack") and not roll.unused]
    match command:
        case Check():
            verb = "takes the average of" if command.average else "rolls"
            return [cast[command.who], f" {verb} {command.what}{_verdict(tries[0])}"]
        case Attack():
            hits = among(happened, events.Damaged)
            verb = "misses" if not hits else "stuns" if hits[0].stun > 1 else "hits"
            blunders = " blunders and" if tries[0].blunder else ""
            head = " in the head" if hits and command.location == "head" else ""
            return [cast[command.attacker], f"{blunders} {verb} ", cast[command.target], head]
        case Hit():
            verb = " is hit" if len(command.target) == 1 else " are hit"
            where = " in the head" if command.location == "head" else ""
            harm = "" if command.harm == "lethal" else f" {command.harm}"
            return [*cast.all(command.target), f"{verb}{where} for {command.damage} {command.kind}{harm}"]
        case Treat():
            verb = "revive" if command.aid == "revive" else "treat"
            if command.by is None:
                return [cast[command.patient], " is revived" if verb == "revive" else " is treated"]
            failed = any(not each.success for each in among(happened, events.Treated))
            patient = "their own wounds" if command.by == command.patient else cast[command.patient]
            return [cast[command.by], f" fails to {verb} " if failed else f" {verb}s ", patient]
        case Heal():
            return [cast[command.who], f" is healed by {command.amount}"]


def _verdict(roll: Rolled) -> str:
    return " and blunders" if roll.blunder else {True: " and succeeds", False: " and fails", None: ""}[roll.success]


def outcomes(befell: Sequence[Personal]) -> list[Words]:
    return [*_blows(befell), *_first_aid(befell), *_convalescence(befell)]


def _blows(befell: Sequence[Personal]) -> Iterator[Words]:
    for hit in among(befell, events.Damaged):
        taken = Toned(points(hit.lethal, hit.aggravated, hit.stun), "lethal" if hit.lethal + hit.aggravated else "stun")
        yield [taken, Toned(f" ({working(hit)})", "muted")] if working(hit) else [taken]
    for ruling in among(befell, events.Adjusted):
        for name in ("lethal", "aggravated", "stun"):
            if change := getattr(ruling, name):
                yield [
                    Toned(f"{signed(change)} {name}", "good" if change < 0 else "stun" if name == "stun" else "lethal")
                ]
    if among(befell, events.HeldOn) and not among(befell, events.CountEnded):
        yield ["holds on"]


def _first_aid(befell: Sequence[Personal]) -> Iterator[Words]:
    for treated in among(befell, events.Treated):
        if restored := points(treated.lethal, stun=treated.stun):
            yield [Toned(f"{restored} restored", "good")]
    if among(befell, events.Stabilized):
        yield [Toned("stabilized", "good")]
    if among(befell, events.PackOpened):
        yield [Toned("opens a medpack", "muted")]
    for changed in among(befell, events.ChargesChanged):
        yield [
            Toned(f"{'spends' if changed.charges < 0 else 'gains'} {counted(abs(changed.charges), 'charge')}", "muted")
        ]


def _convalescence(befell: Sequence[Personal]) -> Iterator[Words]:
    """However many days it took, as sums."""
    for entered in among(befell, events.EnteredTank):
        yield [f"goes into tank {entered.tank}"]
    recoveries = among(befell, events.Recovered)
    recovered = points(
        sum(each.lethal for each in recoveries),
        sum(each.aggravated for each in recoveries),
        sum(each.stun for each in among(befell, events.StunEased)),
    )
    if recovered:
        yield [Toned(f"recovers {recovered}", "good")]
    if lost := sum(each.lost for each in among(befell, events.Checked)):
        yield [Toned(f"worsens by {lost} lethal", "lethal")]
    elif among(befell, events.Checked) and not recoveries:
        yield [Toned("no recovery yet", "muted")]
    for left in among(befell, events.LeftTank):
        yield [f"leaves tank {left.tank}"]
