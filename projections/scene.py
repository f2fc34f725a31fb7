"""Everything that the GM screen shows, read at one instant."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from ledger.campaign import Campaign
from ledger.entry import Entry, account_of
from ledger.gametime import DAY, HOUR, MINUTE, GameTime, to_the_second
from ledger.play.condition import Clock, Condition, Glimpse, Legend
from ledger.play.events import Routine, TurnBegan, TurnLost
from ledger.play.fight import can_act, still_to_act
from ledger.play.state import World
from projections.view import Audience, View

LATEST_ENTRIES = 8
LOOK_BACK = 40


class Seat(NamedTuple):
    condition: Condition | Glimpse
    initiative: str = ""
    acts_now: bool = False
    acts_next: bool = False


class Countdown(NamedTuple):
    name: str
    clock: Clock
    when: str


@dataclass(frozen=True)
class Scene:
    name: str
    head: int
    time: str
    session: int | None
    round: int | None
    turn: str | None
    legend: Legend
    seats: tuple[Seat, ...]
    """Combatants in their order, then everyone else."""
    countdowns: tuple[Countdown, ...]
    """The most pressing first: those within the hour, and among them the player characters'."""
    latest: tuple[Entry, ...]
    """The newest first."""
    to_undo: Entry | None
    to_redo: int | None
    """The undo that a redo would void."""


def scene(campaign: Campaign, audience: Audience = "gm") -> Scene:
    view = View(campaign, audience)
    log, world = view.log, view.present
    last = log.corrections.to_undo(world.head)
    seats = tuple(_seats(view))
    in_full = (seat.condition for seat in seats if isinstance(seat.condition, Condition))
    clocks = [(condition, clock) for condition in in_full for clock in condition.glance.clocks]
    clocks.sort(key=lambda each: (each[1].due - world.now >= HOUR, each[0].npc, not each[1].urgent, each[1].due))
    return Scene(
        name=world.name,
        head=world.head,
        time=to_the_second(GameTime(world.now)),
        session=len(world.sessions) if world.in_session else None,
        round=world.fight.round if world.fight else None,
        turn=next((seat.condition.name for seat in seats if seat.acts_now), None),
        legend=world.system.legend,
        seats=seats,
        countdowns=tuple(Countdown(who.name, clock, _when(clock, world)) for who, clock in clocks),
        latest=_latest(view),
        to_undo=view.entry(log.version(last)) if last > 1 else None,
        to_redo=log.corrections.to_redo(world.head),
    )


def _seats(view: View) -> Iterator[Seat]:
    world, fight = view.present, view.present.fight
    present = {each.id: None for each in world.present if view.sees(each)}
    order = [who for who in fight.order if world.in_fight(who) and who in present] if fight else []
    if fight:
        coming = (who for who in (*still_to_act(fight), *order) if who in present and can_act(world, who))
        following = next(coming, None)
        for who in order:
            yield Seat(
                view.condition(world, who),
                world.system.turns.initiative_text(fight.initiative[who]),
                who == fight.turn,
                fight.turn != who == following,
            )
    yield from (Seat(view.condition(world, who)) for who in present if not world.in_fight(who))


def _when(clock: Clock, world: World) -> str:
    left = clock.due - world.now
    if world.fight and clock.on_a_turn and left < MINUTE:
        return f"round {world.fight.round - (-left // world.system.round_seconds)}" if left > 0 else "this round"
    if world.fight and 0 < left <= world.system.round_seconds:
        return "round’s end"
    if left < HOUR:
        return f"{left // MINUTE}:{left % MINUTE:02}"
    return f"in {round(left / HOUR)} h" if left <= DAY else f"day {GameTime(clock.due).day}"


def _latest(view: View) -> tuple[Entry, ...]:
    head = view.present.head
    recent = filter(None, map(view.entry, reversed([*view.log.versions(max(0, head - LOOK_BACK), head)])))
    return tuple(islice((entry for entry in recent if not only_passes_a_turn(entry)), LATEST_ENTRIES))


def only_passes_a_turn(entry: Entry) -> bool:
    """In a list, such entries would crowd out the rest."""
    return not entry.note and all(
        isinstance(event, TurnBegan | TurnLost | Routine) for event in account_of(entry).version.events
    )
