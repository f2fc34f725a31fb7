"""This system's commands and events, in words."""

from collections.abc import Iterator, Sequence

from ledger.gametime import duration
from ledger.play.events import Event, Personal
from ledger.play.wording import Cast, adjustments, among, attacked, rolled, struck, treated
from ledger.systems.d6.commands import Check
from ledger.systems.d6.death import holding_on
from ledger.systems.wound_levels import events
from ledger.systems.wound_levels.commands import Attack, Hit, Treat
from ledger.words import Toned, Words, counted


def levels(wounds: int = 0, stun: int = 0, grazes: int = 0) -> str:
    amounts = (wounds and counted(wounds, "wound"), stun and f"{stun} stun", grazes and counted(grazes, "graze"))
    return " + ".join(each for each in amounts if isinstance(each, str))


def working(blow: events.Struck) -> str:
    return f"{blow.damage} against {blow.resisted}"


def headline(command: Check | Attack | Hit | Treat, happened: Sequence[Event], cast: Cast) -> Words:
    match command:
        case Check():
            return rolled(cast[command.who], command.what, happened)
        case Attack():
            blows = among(happened, events.Struck)
            verb = "misses" if not blows else "stuns" if blows[0].stun else "hits"
            return attacked(cast[command.attacker], verb, cast[command.target], happened)
        case Hit():
            harm = " stun" if command.harm == "stun" else ""
            return struck(cast, command.target, f"for {command.damage} {command.kind}{harm}")
        case Treat():
            verb = "treat" if command.aid == "medpack" else command.aid
            return treated(cast, command.patient, command.by, verb, happened)


def outcomes(befell: Sequence[Personal]) -> Iterator[Words]:
    if blows := among(befell, events.Struck):
        wounds, stun, grazes = (sum(getattr(each, name) for each in blows) for name in ("wounds", "stun", "grazes"))
        taken = Toned(
            levels(wounds, stun, grazes) or "no effect", "lethal" if wounds else "stun" if stun or grazes else "muted"
        )
        yield [taken, Toned(f" ({working(blows[0])})", "muted")] if len(blows) == 1 else [taken]
    for ruling in among(befell, events.Adjusted):
        yield from adjustments(ruling, {"wounds": "lethal", "stun": "stun", "grazes": "stun"})
    yield from holding_on(befell)
    if not among(befell, events.Woke):
        yield from (
            [f"out for {duration(each.seconds)}"] for each in among(befell, events.WakingTimed)[-1:] if each.seconds
        )
    if not among(befell, events.Cured):
        yield from ([f"cured in {duration(each.seconds)}"] for each in among(befell, events.CureTimed)[-1:])
    yield from _recoveries(befell)


def _recoveries(befell: Sequence[Personal]) -> Iterator[Words]:
    rests, worn = [each.wounds for each in among(befell, events.Rested)], among(befell, events.WoreOff)
    mended = sum(each.wounds for each in befell if isinstance(each, events.Treated | events.Cured)) + rests.count(-1)
    if recovered := levels(mended, sum(each.stun for each in worn), sum(each.grazes for each in worn)):
        yield [Toned(f"recovers from {recovered}", "good")]
    if 1 in rests:
        yield [Toned(f"worsens by {levels(rests.count(1))}", "lethal")]
    elif rests and not mended:
        yield [Toned("no better yet", "muted")]
