"""Skipping time, without letting a player character die unwatched."""

from collections.abc import Sequence

from msgspec.structs import replace

from ledger import limits, spans
from ledger.errors import ScarbookError
from ledger.play.care import arrange
from ledger.play.commands import EndFight, Wait
from ledger.play.events import Event, StandingChanged, Stop
from ledger.play.fight import end_fight
from ledger.play.scheduler import catch_up, pass_time
from ledger.play.state import Character, World
from ledger.play.table import Table
from ledger.words import listed


def wait(table: Table, command: Wait) -> Wait:
    dying = _dying_players(table.world)
    if table.world.fight:
        end_fight(table, EndFight())
    arrange(table, command.plan)
    catch_up(table)
    # The plan may have put them in a tank. Anyone whom the fight's last poison has just felled stops the wait instead.
    if not command.through and (dying := [name for name in _dying_players(table.world) if name in dying]):
        raise ScarbookError(
            f"{listed(dying)} {'is' if len(dying) == 1 else 'are'} dying. Stabilize them first, "
            "go on round by round, or wait through it (through=True)."
        )
    awaited = _awaited(table.world) if command.span is None else None
    looked_at = 0

    def stop() -> Stop | None:
        nonlocal looked_at
        news, looked_at = table.events[looked_at:], len(table.events)
        if not command.through and any(is_alarming(event, table.world) for event in news):
            return "worsened"
        if awaited is not None and all(_is_well(table.world, table[who]) for who in awaited):
            return "healed"
        return "too long" if len(table.events) >= limits.EVENTS_IN_A_WAIT else None

    return replace(command, waited=pass_time(table, command.span or spans.LONGEST, stop).seconds)


def is_alarming(event: Event, world: World) -> bool:
    """A player character's status has worsened, or they have begun to die again."""
    if not isinstance(event, StandingChanged) or world.characters[event.who].sheet.npc:
        return False
    rank = world.system.statuses.index
    return rank(event.now.status) > rank(event.was.status) or (event.now.dying and not event.was.dying)


def _dying_players(world: World) -> list[str]:
    players = (each for each in world.characters.values() if each.in_play and not each.sheet.npc)
    return [each.name for each in players if world.system.standing(each).dying]


def _is_well(world: World, character: Character) -> bool:
    """There is nothing more to wait for: no injury, and no poison still to strike."""
    return character.dead or (world.system.healed(character) and not any(each.every for each in character.effects))


def _awaited(world: World) -> Sequence[int]:
    """The party and anyone given care. A beaten foe holds up the wait only if none of those is hurt."""
    hurt = [each for each in world.characters.values() if not each.retired and not _is_well(world, each)]
    ours = [each for each in hurt if not each.sheet.npc or each.care.by is not None or each.care.tank]
    return [each.id for each in ours or hurt]
