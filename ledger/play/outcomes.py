"""What came of an entry for each character, in words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ledger.gametime import GameTime
from ledger.play import events
from ledger.play.events import Event, Personal
from ledger.play.state import World
from ledger.play.wording import Cast, among
from ledger.words import Toned, Words, joined


def outcomes(happened: Sequence[Event], world: World) -> Iterator[tuple[Toned, Words]]:
    """One line for each character to whom something befell, however long the entry."""
    cast, days = Cast(world), among(happened, events.DayEnded)
    befell: dict[int, list[Personal]] = defaultdict(list)
    for event in among(happened, Personal):
        befell[event.who].append(event)
    for who in sorted(befell, key=lambda who: (world.characters[who].sheet.npc, who)):
        own = befell[who]
        line = joined([*_arranged(own, cast), *_before(own), *world.system.outcomes(own), *_after(own)])
        if became := _became(among(own, events.StandingChanged), dated=bool(days)):
            line += [" " if line else "", Toned(f"→ {became}")]
        if line:
            yield cast[who], line


def under_name(name: Toned, line: Words) -> Words:
    """One of `outcomes`, for where it is not obvious whose it is."""
    return [name, ": " if line[0] else " ", *line]


def _arranged(own: Sequence[Personal], cast: Cast) -> Iterator[Words]:
    """What the GM asked for. Leaving a queue on being healed has a cause, and is the system's to tell."""
    arranged = among(own, events.CareArranged)
    for event in arranged:
        if event.cause is None:
            care = event.care
            if care.by is not None:
                yield ["tended by ", cast[care.by]]
            if care.tank is not None and any(later.at == event.at and later.cause is not None for later in arranged):
                yield [f"has no need of tank {care.tank}"]
            elif care.tank is not None and event.behind is not None:
                yield [f"in line for tank {care.tank}, behind ", cast[event.behind]]
            elif care.tank is not None:
                yield [f"first in line for tank {care.tank}"]
            if not care.resting or (care.by is None and care.tank is None):
                yield ["resting, untended" if care.resting else "not resting"]


def _before(own: Sequence[Personal]) -> Iterator[Words]:
    """What leads to the system's own outcomes."""
    for entered in among(own, events.EnteredTank):
        yield [f"goes into tank {entered.tank}"]
    for name, times in Counter(event.name for event in among(own, events.EffectStruck)).items():
        yield [f"{name} strikes" + (f" {times:,} times" if times > 1 else "")]


def _after(own: Sequence[Personal]) -> Iterator[Words]:
    if among(own, events.Stabilized):
        yield [Toned("stabilized", "good")]
    for left in among(own, events.LeftTank):
        yield [f"leaves tank {left.tank}"]
    if not among(own, events.EffectStarted):
        yield from ([f"{ended.name} ends"] for ended in among(own, events.EffectEnded))


def _became(changes: Sequence[events.StandingChanged], *, dated: bool) -> str:
    if not changes:
        return ""
    was, now = changes[0].was, changes[-1].now
    reached = next((each for each in reversed(changes) if each.was.status != each.now.status), changes[-1])
    day = f" on day {GameTime(reached.at).day}" if dated else ""
    news = [now.status + day] if now.status != was.status else []
    if now.dying and not was.dying:
        news += [] if now.status == "dying" else ["dying"]
    elif now.conscious != was.conscious and now.status != "dead":
        news.append("awake" if now.conscious else "unconscious")
    return ", ".join(news)
