"""Skipping time, without letting a player character die unwatched."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from ledger import limits, spans
from ledger.gametime import GameTime
from ledger.play.care import arrange
from ledger.play.commands import EndFight, Wait
from ledger.play.events import Event, StandingChanged, Stop
from ledger.play.fight import end_fight
from ledger.play.plan import Assignment
from ledger.play.scheduler import catch_up, pass_time
from ledger.play.state import Character, World
from ledger.play.table import Table
from ledger.words import listed

_SOONER: dict[Stop, str] = {
    "worsened": "the wait lasts as long as it did, though a player character gets worse on {}",
    "healed": "the wait lasts as long as it did, though everyone is healed by {}",
    "too long": "the wait now has too many events, and stops on {}",
}


def wait(table: Table, command: Wait) -> Wait:
    dying = dying_players(table.world)
    settle_in(table, command.plan)
    # The plan may have put them in a tank. Anyone whom the fight's last poison has just felled stops the wait instead.
    if not command.through and (dying := [who for who in dying_players(table.world) if who in dying]):
        names = listed(table[who].name for who in dying)
        mend = "Stabilize them first, go on round by round, or wait through it (through=True)"
        table.object(dying, f"{names} {'is' if len(dying) == 1 else 'are'} dying", mend)
    span, start = command.span or spans.LONGEST, table.world.now
    stop = _stopping(table, command, ends=start + span)
    if command.waited is None:
        return replace(command, waited=pass_time(table, span, stop).seconds)
    waited = min(span, command.waited)
    passed = pass_time(table, waited, _as_long_as_it_did(table, stop, ends=start + waited))
    if passed.seconds < span and not passed.stopped:
        table.flag((), "the wait lasts as long as it did, though it would now have gone on")
    return command


def settle_in(table: Table, plan: Sequence[Assignment]) -> None:
    """All that a wait does before any time passes."""
    if table.world.fight:
        end_fight(table, EndFight())
    arrange(table, plan)
    catch_up(table)


def _stopping(table: Table, command: Wait, ends: int) -> Callable[[], Stop | None]:
    """Why the wait should stop short at this moment, if it should."""
    awaited = awaited_in(table.world) if command.span is None else None
    looked_at = 0

    def stop() -> Stop | None:
        nonlocal looked_at
        news, looked_at = table.events[looked_at:], len(table.events)
        if table.world.now >= ends:
            return None
        if not command.through and any(is_alarming(event, table.world) for event in news):
            return "worsened"
        if awaited is not None and all(is_well(table.world, table[who]) for who in awaited):
            return "healed"
        return "too long" if len(table.events) >= limits.EVENTS_IN_A_WAIT else None

    return stop


def _as_long_as_it_did(table: Table, stop: Callable[[], Stop | None], ends: int) -> Callable[[], Stop | None]:
    """In hindsight, a reason to stop sooner is only flagged. The limit on events still holds."""
    met: set[Stop] = set()

    def go_on() -> Stop | None:
        reason = stop()
        if reason is None or table.world.now >= ends:
            return reason
        if reason not in met:
            met.add(reason)
            table.flag((), _SOONER[reason].format(GameTime(table.world.now)))
        return "too long" if len(table.events) >= limits.EVENTS_IN_A_WAIT else None

    return go_on


def is_alarming(event: Event, world: World) -> bool:
    """A player character's status has worsened, or they have fallen unconscious or begun to die again."""
    if not isinstance(event, StandingChanged) or world.characters[event.who].sheet.npc:
        return False
    rank = world.system.statuses.index
    was, now = event.was, event.now
    return rank(now.status) > rank(was.status) or now.dying > was.dying or now.conscious < was.conscious


def dying_players(world: World) -> list[int]:
    players = (each for each in world.present if each.in_play and not each.sheet.npc)
    return [each.id for each in players if world.system.standing(each).dying]


def is_well(world: World, character: Character) -> bool:
    """There is nothing more to wait for: no injury, and no poison still to strike."""
    return character.dead or (world.system.healed(character) and not any(each.every for each in character.effects))


def awaited_in(world: World) -> Sequence[int]:
    """The party and anyone given care. A beaten foe holds up the wait only if none of those is hurt."""
    hurt = [each for each in world.present if not is_well(world, each)]
    ours = [each for each in hurt if not each.sheet.npc or each.care.by is not None or each.care.tank]
    return [each.id for each in ours or hurt]
