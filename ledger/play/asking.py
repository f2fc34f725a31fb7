"""Stopping a command to ask a player for their own dice."""

from collections.abc import Iterable
from typing import NamedTuple

from ledger.dice.cup import Call, Cup
from ledger.dice.pool import Pool
from ledger.dice.typed import Typed
from ledger.errors import ScarbookError
from ledger.play.state import World, added_in
from ledger.words import spoken, whose

Answers = dict[str, dict[str | None, list[str | int | None]]]


class Stakes(NamedTuple):
    """What a player is told before they throw. It holds nothing that the roll, once made, would not show them."""

    what: str = ""
    needs: str = ""
    """Such as "12 or less"."""
    advice: str = ""
    """For the GM, where the rules made a choice for the player."""


UNTOLD = Stakes()


class RollNeeded(ScarbookError):
    """With `ask=True`, a player character's roll was not given. Repeat the write with `rolled=need.answered(...)`."""

    def __init__(
        self, who: str, purpose: str, pool: Pool, faces: tuple[int, ...], rolled: Answers, stakes: Stakes = UNTOLD
    ) -> None:
        self.who, self.purpose, self.pool = who, purpose, pool
        what = "" if stakes.what == spoken(purpose) else stakes.what
        self.stakes = ", ".join(filter(None, (what, stakes.needs)))
        """What is rolled and what it needs, as far as is known: "block, 12 or less"."""
        self.advice = stakes.advice
        self.faces = faces
        """Those so far, if the wild die must be thrown again."""
        self.rolled = rolled
        """All the other real dice that have been given."""
        again = f" The wild die shows {faces[-1]}, and must be thrown again." if faces else ""
        told = f"{pool}; {self.stakes}" if self.stakes else pool
        super().__init__(f"{whose(who, purpose)} roll is needed: {told}.{again}")

    def answered(self, dice: str | int | None) -> Answers:
        """All the real dice so far, with these: faces as text, a called total, or None to let the ledger roll."""
        if self.faces:
            if dice is None:
                raise ScarbookError("The ledger cannot finish a roll of real dice. Throw the wild die again.")
            dice = " ".join(map(str, (*self.faces, dice)))
        own = self.rolled.get(self.purpose, {})
        return self.rolled | {self.purpose: own | {self.who: [*own.get(self.who, ()), dice]}}


def ask_unless_given(cup: Cup, call: Call, pool: Pool, world: World, stakes: Stakes, *, foregone: bool) -> None:
    """Someone who is only now being added is not asked, since no answer could name them."""
    if call.who is None or pool.dice <= 0 or world.characters[call.who].sheet.npc or added_in(call.who) == world.head:
        return
    typed, others = cup.typed_for(call), list(cup.unused)
    if typed is None and foregone:
        cup.unused.append(Typed(call.purpose, call.who, (), None))  # Or a later answer would be spent on this roll.
    elif typed is None or pool.is_unfinished(typed.faces):
        if typed:
            others.remove(typed)
        answers = _as_given((*cup.used, *others), world)
        faces = typed.faces if typed else ()
        raise RollNeeded(world.characters[call.who].name, call.purpose, pool, faces, answers, stakes)


def _as_given(typed: Iterable[Typed], world: World) -> Answers:
    answers: Answers = {}
    for each in typed:
        name = world.characters[each.who].name if each.who and each.who in world.characters else None
        answers.setdefault(each.purpose, {}).setdefault(name, []).append(" ".join(map(str, each.faces)) or each.total)
    return answers
