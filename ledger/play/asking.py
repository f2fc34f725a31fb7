"""Stopping a command to ask a player for their own dice."""

from collections.abc import Iterable

from ledger.dice.cup import Call, Cup
from ledger.dice.pool import Pool
from ledger.dice.typed import Typed
from ledger.errors import ScarbookError
from ledger.play.state import World, added_in
from ledger.words import whose

Answers = dict[str, dict[str | None, list[str | int | None]]]


class RollNeeded(ScarbookError):
    """With `ask=True`, a player character's roll was not given. Repeat the write with `rolled=need.answered(...)`."""

    def __init__(self, who: str, purpose: str, pool: Pool, faces: tuple[int, ...], rolled: Answers) -> None:
        self.who, self.purpose, self.pool = who, purpose, pool
        self.faces = faces
        """Those so far, if the wild die must be thrown again."""
        self.rolled = rolled
        """All the other real dice that have been given."""
        again = f" The wild die shows {faces[-1]}, and must be thrown again." if faces else ""
        super().__init__(f"{whose(who, purpose)} roll is needed: {pool}.{again}")

    def answered(self, dice: str | int | None) -> Answers:
        """All the real dice so far, with these: faces as text, a called total, or None to let the ledger roll."""
        if self.faces:
            if dice is None:
                raise ScarbookError("The ledger cannot finish a roll of real dice. Throw the wild die again.")
            dice = " ".join(map(str, (*self.faces, dice)))
        own = self.rolled.get(self.purpose, {})
        return self.rolled | {self.purpose: own | {self.who: [*own.get(self.who, ()), dice]}}


def ask_unless_given(cup: Cup, call: Call, pool: Pool, world: World, *, foregone: bool) -> None:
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
        raise RollNeeded(world.characters[call.who].name, call.purpose, pool, typed.faces if typed else (), answers)


def _as_given(typed: Iterable[Typed], world: World) -> Answers:
    answers: Answers = {}
    for each in typed:
        name = world.characters[each.who].name if each.who in world.characters else None
        answers.setdefault(each.purpose, {}).setdefault(name, []).append(" ".join(map(str, each.faces)) or each.total)
    return answers
