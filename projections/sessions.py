"""Which entries belong to a game session."""

from ledger.errors import ScarbookError
from ledger.play.state import World
from ledger.values import read_whole, reading
from ledger.words import counted


def read_session(session: object, world: World) -> int:
    number, had = reading("session", read_whole, session), len(world.sessions)
    if not 1 <= number <= had:
        raise ScarbookError(f"There is no session {number}: this campaign has had {counted(had, 'session')}.")
    return number


def session_places(world: World, number: int) -> range:
    """An entry that ends one session by starting the next belongs to the next."""
    sessions = world.sessions
    following = sessions[number].first if number < len(sessions) else world.head + 1
    return range(sessions[number - 1].first, 1 + min(sessions[number - 1].last or world.head, following - 1))
