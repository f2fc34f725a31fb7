"""Reading `at=`, `since=` and `until=`: an entry's number, a game time, or a day."""

import re
from typing import NamedTuple

from ledger.errors import ScarbookError, Unreadable
from ledger.gametime import DAY, HOUR, MINUTE, GameTime
from ledger.log import Log
from ledger.play.state import World
from ledger.values import as_whole

Moment = int | str | GameTime

_DAY = re.compile(r"day ?(\d{1,9})(?:,? ([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?)?")


class Period(NamedTuple):
    """Game time from a first second to a last: one day, or one instant."""

    first: int
    last: int


def read_moment(name: str, moment: object, world: World) -> int | Period:
    if (number := as_whole(moment)) is not None:
        if not 1 <= number <= world.head:
            raise ScarbookError(f"There is no entry number {number}. They run from 1 to {world.head}.")
        return number
    period = _period(moment)
    if period is None or period.first < 0:
        raise Unreadable(moment, 'an entry\'s number, a GameTime, or a day such as "day 9"').about(name)
    if period.first > world.now:
        raise ScarbookError(f"{name} is in the future: it is only {GameTime(world.now)}.")
    return period


def _period(moment: object) -> Period | None:
    if isinstance(moment, GameTime):
        return Period(moment.seconds, moment.seconds)
    if not isinstance(moment, str) or not (found := _DAY.fullmatch(" ".join(moment.lower().split()))):
        return None
    day, hour, minute, second = (int(part or 0) for part in found.groups())
    start = (day - 1) * DAY + hour * HOUR + minute * MINUTE + second
    return Period(start, start + (DAY if found[2] is None else MINUTE if found[4] is None else 1) - 1)


def world_at(log: Log, at: Moment | None) -> World:
    """A day means its end, or the present if it is not over yet."""
    world = log.world
    if at is None:
        return world
    moment = read_moment("at", at, world)
    if isinstance(moment, int):
        return log.world_after(moment)
    return world if moment.last >= world.now else log.world_at(moment.last)
