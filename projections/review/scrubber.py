"""The party at any entry, quickly enough to drag through."""

from typing import NamedTuple

from ledger.gametime import GameTime
from ledger.log import existing
from ledger.play.condition import Condition, Glimpse
from ledger.play.state import World
from projections.view import View


class Still(NamedTuple):
    entry: int
    time: GameTime
    round: int | None
    conditions: dict[int, Condition | Glimpse]
    """Of those at the table, by id."""


class Scrubber:
    """It gives what `party(at=)` gives. As played, it goes on from where it last was, not from the present."""

    def __init__(self, view: View) -> None:
        self._view, self._played = view, view.log

    def at(self, number: int, *, as_played: bool) -> Still:
        view = self._view
        existing(number, view.present)
        if as_played:
            self._played = self._played.as_played(number)
        whole = self._played.world if as_played else view.log.world_after(number)
        world: World = view.seen(whole.at_the_table())
        present = (each.id for each in world.present if view.sees(each))
        conditions = {who: view.condition(world, who) for who in present}
        return Still(number, GameTime(world.now), world.fight.round if world.fight else None, conditions)
