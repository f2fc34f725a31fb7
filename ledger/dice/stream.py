"""The ledger's own dice: each roll follows from a secret, the players' phrase and the roll's number."""

import hmac
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from ledger.dice.pool import Pool

_WORD_BYTES = 4
_WORD_VALUES = 256**_WORD_BYTES


@dataclass
class Stream:
    """Numbered rolls from one secret. `drawn` counts those made so far, and never goes back."""

    secret: bytes
    phrase: str
    drawn: int

    def throw(self, pool: Pool) -> tuple[int, ...]:
        self.drawn += 1
        return pool.throw(faces(self.secret, self.phrase, self.drawn, pool.sides))


def faces(secret: bytes, phrase: str, number: int, sides: int) -> Iterator[int]:
    """The endless faces of one roll. Words that would favor the low faces are thrown away."""
    fair_below = _WORD_VALUES - _WORD_VALUES % sides
    for block in itertools.count():
        digest = hmac.digest(secret, f"{number}:{block}:{phrase}".encode(), "sha256")
        for start in range(0, len(digest), _WORD_BYTES):
            word = int.from_bytes(digest[start : start + _WORD_BYTES], "big")
            if word < fair_below:
                yield word % sides + 1
