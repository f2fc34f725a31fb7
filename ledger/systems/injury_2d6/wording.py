"""This system's commands and events, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ledger.gametime import duration
from ledger.play.events import Died, Event, Personal
from ledger.play.wording import Cast, adjustments, among, attacked, rolled, struck, treated
from ledger.systems.injury_2d6 import events
from ledger.systems.injury_2d6.commands import Attack, Check, Hit, Treat
from ledger.words import Tone, Toned, Words, counted

_RESULTS: dict[events.Result, tuple[str, Tone]] = {
    "nothing": ("no effect", "muted"),
    "rattled": ("rattled", "stun"),
    "wounded": ("a wound", "lethal"),
    "dying": ("a mortal blow", "lethal"),
    "stunned": ("a stun", "stun"),
    "knocked out": ("a knockout", "stun"),
}


def working(blow: events.Struck) -> str:
    return f"Damage Class {blow.dc}, {f'{blow.short} short' if blow.short else 'soaked'}"


def headline(command: Check | Attack | Hit | Treat, happened: Sequence[Event], cast: Cast) -> Words:
    match command:
        case Check():
            return rolled(cast[command.who], command.what, happened)
        case Attack():
            verb = "hits" if among(happened, events.Struck) else "misses"
            return attacked(cast[command.attacker], verb, cast[command.target], happened)
        case Hit():
            harm = ", non-lethal" if command.harm == "stun" else ""
            return struck(cast, command.target, f"at Damage Class {command.dc}{harm}")
        case Treat():
            return treated(cast, command.patient, command.by, "treat", happened)


def outcomes(befell: Sequence[Personal]) -> Iterator[Words]:
    blows = among(befell, events.Struck)
    for result, times in Counter(blow.result for blow in blows).items():
        more = f" ({working(blows[0])})" if len(blows) == 1 else f" ×{times}"
        yield [Toned(*_RESULTS[result]), Toned(more, "muted")]
    for ruling in among(befell, events.Adjusted):
        yield from adjustments(ruling, {"rattled": "stun", "wounds": "lethal"})
    fell = among(befell, events.Fell)
    if blows and fell and not among(befell, Died):
        yield [Toned("may say five last words", "muted")]
    if among(befell, events.HeldOn) and not among(befell, Died):
        yield ["holds on"]
    if not among(befell, events.Woke):
        yield from ([f"out for {duration(each.seconds)}"] for each in among(befell, events.KnockedOut)[-1:])
    if among(befell, events.Recovered):
        yield [Toned("shakes it off", "good")]
    if mended := sum(each.wounds for each in among(befell, events.Mended)):
        yield [Toned(f"recovers from {counted(mended, 'wound')}", "good")]
