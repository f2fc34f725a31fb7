"""This system's commands and events, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ledger.gametime import MINUTE, duration
from ledger.play.events import Added, Died, Event, Personal
from ledger.play.wording import Cast, adjustments, among, made, rolled, struck
from ledger.systems.tactical import events
from ledger.systems.tactical.commands import ATTRIBUTES, Attack, Check, Hit, Maneuver, Treat
from ledger.systems.tactical.sheet import TacticalSheet
from ledger.systems.tactical.tables.locations import loss_of
from ledger.systems.tactical.tables.maneuvers import MANEUVERS
from ledger.systems.tactical.working import working
from ledger.words import Toned, Words, counted, figure, listed

MOST_BLOWS_TOLD = 3
_DEFENDS = {"dodge": "dodges", "parry": "parries", "block": "blocks"}
_TREATS = {
    "bandage": ("bandages ", "bandages ", " is bandaged"),
    "first aid": ("gives first aid to ", "fails at first aid for ", " is given first aid"),
    "stabilize": ("operates on ", "fails to stabilize ", " is operated on"),
    "revive": ("revives ", "fails to revive ", " is revived"),
}
"""When it works, when it fails, and with no one named."""


def headline(command: Check | Maneuver | Attack | Hit | Treat, happened: Sequence[Event], cast: Cast) -> Words:
    match command:
        case Check():
            what = command.what.upper() if command.what in ATTRIBUTES[:-1] else command.what
            return rolled(cast[command.who], what, happened)
        case Maneuver():
            return _maneuvered(command.in_full(), happened, cast)
        case Attack():
            return _attacked(command, happened, cast)
        case Hit():
            return struck(cast, command.target, f"for {command.damage} {command.kind or ''}".strip())
        case Treat():
            return _treated(command, happened, cast)


def _maneuvered(command: Maneuver, happened: Sequence[Event], cast: Cast) -> Words:
    allows = MANEUVERS[command.name]
    if not among(happened, events.Maneuvered):
        return [cast[command.who], f" collapses before {allows.title}"]
    against = [] if command.target is None else [" against ", cast[command.target]]
    moves = "" if allows.movement == "none" else f", with {allows.movement}"
    return [cast[command.who], f" chooses {allows.title}", *against, Toned(moves, "muted")]


def _attacked(command: Attack, happened: Sequence[Event], cast: Cast) -> Words:
    attacker, target = cast[command.attacker], cast[command.target]
    if not among(happened, events.Attacked):
        return [attacker, " collapses before attacking ", target]
    blows = [each for each in among(happened, events.Struck) if each.who == command.target]
    criticals = [each for each in among(happened, events.CriticalRead) if each.who == command.attacker]
    defenses = [each for each in among(happened, events.Defended) if each.avoided]
    if blows:
        verb = "critically hits" if any(each.table != "miss" for each in criticals) else "hits"
        if any(not roll.success for roll in made(happened, "attack")):
            verb = f"misses the {command.location} by 1, but hits"
        times = f" {len(blows)} times" if len(blows) > 1 else ""
        dodged = f", who dodges {defenses[0].avoided} of the shots" if defenses else ""
        return [attacker, f" {verb} ", target, times + dodged]
    if defenses:
        return [
            attacker,
            " attacks ",
            target,
            f", who {_DEFENDS[defenses[0].defense]}",
            " critically" * bool(criticals),
        ]
    return [attacker, " critically misses " if criticals else " misses ", target]


def _treated(command: Treat, happened: Sequence[Event], cast: Cast) -> Words:
    treated = among(happened, events.Treated)[0]
    works, fails, unnamed = _TREATS[treated.aid]
    takes = Toned(f" (it takes {duration(treated.minutes * MINUTE)})", "muted")
    if command.by is None:
        return [cast[command.patient], unnamed, takes]
    rolls = (*made(happened, "first_aid"), *made(happened, "surgery"))
    verb = works if all(roll.success for roll in rolls) else fails
    return [
        cast[command.by],
        f" {verb}",
        "themselves" if command.by == command.patient else cast[command.patient],
        takes,
    ]


def outcomes(befell: Sequence[Personal]) -> Iterator[Words]:
    """Of the dead, it tells only what killed them."""
    alive = not among(befell, Died)
    if failed := [each.defense for each in among(befell, events.Defended) if not each.avoided]:
        yield [Toned(f"fails to {listed(failed, 'or')}", "muted")]
    for read in among(befell, events.CriticalRead):
        yield [f"critical {read.table}: {read.text}"]
    yield from _blows(blows := among(befell, events.Struck))
    yield from _losses_and_gains(befell)
    if alive:
        yield from _reeling_from(blows)
        yield from ([Toned(text, "lethal")] for text in _cripplings(befell))
        yield from ([text] for text in dict.fromkeys(filter(None, map(_in_words, befell))))


def _blows(blows: Sequence[events.Struck]) -> Iterator[Words]:
    if len(blows) > MOST_BLOWS_TOLD:
        yield [Toned(f"{sum(each.injury for each in blows)} injury", "lethal"), f" from {len(blows):,} hits"]
    else:
        for blow in (each for each in blows if each.kind != "fat" or not each.working.penetrating):
            amount = Toned(f"{blow.injury} injury", "lethal") if blow.injury else Toned("no injury", "muted")
            yield [amount, f" to the {blow.location}", Toned(f" ({working(blow)})", "working")]


def _reeling_from(blows: Sequence[events.Struck]) -> Iterator[Words]:
    if any(each.major for each in blows):
        yield ["a major wound"]
    if (shock := sum(each.shock for each in blows)) and blows[0].at == blows[-1].at:
        yield [Toned(f"shock −{shock}", "stun")]
    if yards := sum(each.knockback for each in blows):
        yield [f"knocked back {counted(yards, 'yard')}"]


def _losses_and_gains(befell: Sequence[Personal]) -> Iterator[Words]:
    lost: Counter[tuple[str, str]] = Counter()
    for each in among(befell, events.Weakened):
        lost += Counter({("HP", each.by): each.damage, ("FP", each.by): each.fatigue})
    for (unit, by), points in lost.items():
        yield [Toned(f"loses {points} {unit}", "lethal" if unit == "HP" else "stun"), f" to {by}"]
    restored = among(befell, events.Restored)
    gains = {"HP": sum(each.damage for each in restored), "FP": sum(each.fatigue for each in restored)}
    if any(gains.values()):
        yield [Toned(f"recovers {listed(f'{points} {unit}' for unit, points in gains.items() if points)}", "good")]
    for ruling in among(befell, events.Adjusted):
        if added := among(befell, Added):
            yield from _arriving(added[0].sheet, ruling)
        else:
            yield from adjustments(ruling, {"damage": "lethal", "fatigue": "stun"})


def _arriving(sheet: TacticalSheet, wounds: events.Adjusted) -> Iterator[Words]:
    """Whoever gives `hp` and no `max_hp` may well have meant the maximum."""
    pools = (("hp", wounds.damage, sheet.full_hp, sheet.max_hp), ("fp", wounds.fatigue, sheet.full_fp, sheet.max_fp))
    for name, lost, full, given in pools:
        if lost:
            now = full - lost
            mend = f" (for a maximum of {now}, give max_{name})" if now > 0 and given is None else ""
            amount = Toned(f"{figure(now)} of {full} {name.upper()}", "lethal" if name == "hp" else "stun")
            yield [amount, Toned(mend, "muted")]


def _cripplings(befell: Sequence[Personal]) -> Iterator[str]:
    for each in {each.location: each for each in among(befell, events.Crippled)}.values():
        yield f"{each.location} {_loss(each)}"


def _loss(crippled: events.Crippled) -> str:
    terms = {
        "undecided": "",
        "temporary": " until back at full HP",
        "permanent": "" if crippled.severed else " for good",
    }
    lasts = counted(crippled.months, "month") if crippled.months else duration(crippled.seconds or 0)
    return loss_of(crippled.location, severed=crippled.severed) + terms.get(crippled.term, f" for {lasts}")


def lasting_injury(event: Personal) -> str | None:
    if isinstance(event, events.Crippled) and event.term in ("lasting", "permanent"):
        return f"{event.location} was {_loss(event)}"
    return None


def _in_words(event: Personal) -> str | None:
    match event:
        case events.StunChanged():
            return {None: "no longer stunned", "physical": "stunned", "mental": "surprised"}[event.stun]
        case events.KnockedOut(by="hard to kill"):
            return "lives only by Hard to Kill and collapses as if dead"
        case events.PostureChanged():
            return f"now {event.posture}"
        case events.Disarmed():
            return f"{event.weapon} {event.how}"
        case events.Readied():
            return f"{event.weapon} {'ready' if event.loaded else 'in hand again'}"
        case events.Attacked() if event.shots and event.shots_left is not None:
            return f"{counted(event.shots_left, 'shot')} left" if event.shots_left else f"{event.weapon} empty"
        case events.EdgeGained(kind="aim"):
            return f"has aimed for {counted(event.amount, 'turn')}"
        case events.EdgeGained(kind="evaluate"):
            return f"+{event.amount} to the next attack"
        case events.EdgeGained():
            return f"−{event.amount} to the foe’s next defense" if event.amount else "the feint fails"
        case events.Distracted():
            return "loses the aim" if event.maneuver == "aim" else "loses concentration"
        case events.Defended() if event.retreated_from:
            return "retreats"
        case events.BleedingChanged():
            return "bleeding" if event.bleeding else "the bleeding stops"
        case events.CripplingEased():
            return f"{event.location} spared {duration(event.seconds)} by a physician"
        case events.CripplingEnded():
            return f"{event.location} mended"
        case events.ShockSet():
            return f"shock −{event.shock}" if event.shock else "no shock"
    return None
