"""What trial runs have learned from the rules, so that a check which comes up again need not be decided again.

A thousand trials make the same few thousand checks over and over. The rules decide each the first time, and what they
asked of the dice and where that led is kept as a tree. Later trials throw their own dice and follow it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from ledger.dice.cup import Source
from ledger.dice.pool import Pool
from ledger.play.effects import roll_modifiers
from ledger.play.events import Recalled, Rolled
from ledger.play.evolve import recalled
from ledger.play.scheduler import next_due
from ledger.play.state import Character, World
from ledger.play.tending import can_tend, carer_of, overload, takes_tending
from ledger.play.waiting import is_well
from projections.downtime.dice import Faces

MOST_THROWS_KEPT = 4096


class Stage(NamedTuple):
    """All that a forecast tells of someone at one moment."""

    damage: int
    status: str
    healed: bool
    dead: bool


class Watchers(NamedTuple):
    """Whose checks may depend on how someone is."""

    patients: bool
    fellow_patients: bool
    """They share a carer who may have too many."""


@dataclass(slots=True, eq=False)
class Place:
    """A character in their circumstances, with their clocks set so that their next check falls at time 0."""

    character: Character
    stage: Stage
    has_a_check: bool
    watchers: Watchers
    next: dict[Hashable, Fork | Move] = field(default_factory=dict)
    """Before any throw, the gist is None."""

    def follow(self, dice: Source, thrown: list[tuple[Pool, Faces]]) -> Move | None:
        """Where the check leads, if that is known. Each throw is added to `thrown`."""
        step = self.next.get(None)
        while isinstance(step, Fork):
            pool, gist, following = step
            thrown.append((pool, faces := dice.throw(pool)))
            step = following.get(gist(faces))
        return step


class Fork(NamedTuple):
    """A throw that the rules asked for, and by its gist, what followed."""

    pool: Pool
    gist: Callable[[Faces], Hashable]
    next: dict[Hashable, Fork | Move]


class Move(NamedTuple):
    to: Place
    seconds: int
    """Until the next check."""


class Memory:
    """For one world, whose settings and sheets stay as they are, under any number of plans."""

    def __init__(self, world: World) -> None:
        self.world = world.at_the_table()
        self._gist_of = cache(lambda *roll: lru_cache(MOST_THROWS_KEPT)(partial(world.system.gist, *roll)))
        self._places: dict[Hashable, Place] = {}

    def move_to(self, world: World, who: int) -> Move:
        character = world.characters[who]
        due = next_due(world, character)
        seconds = max(0, (due or 0) - world.now)
        timeless, watchers = self.shifted(character, -world.now - seconds), _watchers(world, character)
        key = (replace(timeless, sheet=None), _care_received(world, character), watchers)
        if (place := self._places.get(key)) is None:
            place = self._places[key] = Place(timeless, stage_of(world, character), due is not None, watchers)
        return Move(place, seconds)

    def shifted(self, character: Character, seconds: int) -> Character:
        return recalled(self.world.system, character, Recalled(character.id, seconds))

    def learn(self, place: Place, thrown: Sequence[tuple[Pool, Faces]], rolls: Iterable[Rolled], move: Move) -> None:
        by_number = {roll.number: roll for roll in rolls}
        following, gist = place.next, None
        for number, (pool, faces) in enumerate(thrown, start=1):
            roll = by_number[number]
            fork = following.setdefault(gist, Fork(pool, self._gist_of(roll.purpose, pool, roll.target), {}))
            assert isinstance(fork, Fork) and fork.pool == pool, "The rule system's gist leaves something out."
            following, gist = fork.next, fork.gist(faces)
        following[gist] = move


def stage_of(world: World, character: Character) -> Stage:
    system = world.system
    healed = is_well(world, character) and not character.dead
    return Stage(system.injury(character).damage, system.standing(character).status, healed, character.dead)


def as_felt(world: World, who: int, by: Watchers) -> Hashable:
    """All of someone that others' checks can feel."""
    character = world.characters[who]
    as_carer = by.patients and (can_tend(world, character), tuple(roll_modifiers(world, character)))
    return as_carer, by.fellow_patients and takes_tending(world, character)


def _care_received(world: World, patient: Character) -> Hashable:
    carer = carer_of(world, patient)
    return carer and (tuple(roll_modifiers(world, carer)), overload(world, carer))


def _watchers(world: World, character: Character) -> Watchers:
    carers = [each.care.by for each in world.characters.values() if each.id != character.id]
    limit = (
        None if character.care.by is None else world.system.training(world, world.characters[character.care.by]).limit
    )
    return Watchers(character.id in carers, limit is not None and carers.count(character.care.by) >= limit)
