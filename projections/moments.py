"""Reading `at=`, `since=` and `until=`: an entry's number, a game time, or a day."""

import re
from itertools import pairwise
from typing import Any, NamedTuple

from ledger.errors import ScarbookError, Unreadable
from ledger.gametime import DAY, HOUR, MINUTE, GameTime
from ledger.log import Log, existing
from ledger.play.state import World
from ledger.records import Body
from ledger.values import as_whole, read_flag, reading

Moment = int | str | GameTime

_DAY = re.compile(r"day ?(\d{1,9})(?:,? ([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?)?")


class Period(NamedTuple):
    """Game time from a first second to a last: one day, or one instant."""

    first: int
    last: int


def read_moment(name: str, moment: object, world: World) -> int | Period:
    number = _number(moment)
    return _past_period(name, moment, world.now) if number is None else existing(number, world)


def _number(moment: object) -> int | None:
    return as_whole(getattr(moment, "number", moment))


def _past_period(name: str, moment: object, now: int) -> Period:
    period = _period(moment)
    if period is None or period.first < 0:
        raise Unreadable(moment, 'an entry\'s number, a GameTime, or a day such as "day 9"').about(name)
    if period.first > now:
        raise ScarbookError(f"{name} is in the future: it is only {GameTime(now)}.")
    return period


def _period(moment: object) -> Period | None:
    if isinstance(moment, GameTime):
        return Period(moment.seconds, moment.seconds)
    if not isinstance(moment, str) or not (found := _DAY.fullmatch(" ".join(moment.lower().split()))):
        return None
    day, hour, minute, second = (int(part or 0) for part in found.groups())
    start = (day - 1) * DAY + hour * HOUR + minute * MINUTE + second
    return Period(start, start + (DAY if found[2] is None else MINUTE if found[4] is None else 1) - 1)


def story_for(log: Log, at: Moment | None, as_played: object) -> Log:
    """The corrected story, or else the one that the table saw: without the corrections made after that point."""
    if not reading("as_played", read_flag, as_played) or at is None:
        return log
    if (number := _number(at)) is not None:
        return log.as_played(existing(number, log.world))
    # A correction may turn the clock back, so that a time comes twice. The table's last sight of it is the one meant.
    clock = [0, *(_time_after(body) for _, body in log.bodies(0, log.world.head))]
    period = _past_period("at", at, now=max(clock))
    spans = enumerate(pairwise(clock), start=1)
    return log.as_played(max(number for number, (start, end) in spans if start <= period.last and period.first <= end))


def _time_after(body: Body[Any, Any]) -> int:
    return body.correction.clock[1] if body.correction else int(body.events[-1].at)


def world_at(log: Log, at: Moment | None) -> World:
    """A day means its end, or the present if it is not over yet."""
    world = log.world
    if at is None:
        return world
    moment = read_moment("at", at, world)
    if isinstance(moment, int):
        return log.world_after(moment)
    return world if moment.last >= world.now else log.world_at(moment.last)
