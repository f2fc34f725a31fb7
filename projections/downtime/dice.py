"""Dice for trial runs. They owe nothing to the ledger's secrets, so a forecast gives nothing away."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random

from ledger.dice.cup import Source
from ledger.dice.pool import Pool

Faces = tuple[int, ...]


class TrialDice:
    """One character's dice in one trial. Every plan meets the same luck, so plans differ by less chance."""

    def __init__(self, trial: int, who: int) -> None:
        self._seed = trial << 64 | who
        self._dice: dict[int, Iterator[int]] = {}
        self.drawn = 0

    def throw(self, pool: Pool) -> Faces:
        self.drawn += 1
        return pool.throw(self._dice.get(pool.sides) or self._new_die(pool.sides))

    def _new_die(self, sides: int) -> Iterator[int]:
        """Faces are drawn by the handful, which is several times quicker."""
        handful = partial(Random(self._seed * 1009 + sides).choices, range(1, sides + 1), k=32)
        return self._dice.setdefault(sides, chain.from_iterable(iter(handful, None)))


class Retraced:
    """The throws that have been made already, and then fresh ones. It keeps them all."""

    def __init__(self, dice: Source, so_far: Sequence[tuple[Pool, Faces]] = ()) -> None:
        self._dice = dice
        self.thrown = list(so_far)
        self.drawn = 0

    def throw(self, pool: Pool) -> Faces:
        if self.drawn == len(self.thrown):
            self.thrown.append((pool, self._dice.throw(pool)))
        self.drawn += 1
        return self.thrown[self.drawn - 1][1]
