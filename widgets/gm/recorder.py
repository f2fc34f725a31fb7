"""Making a write from the screen, and putting its questions to the players one by one."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from ledger.campaign import Campaign
from ledger.entry import Entry
from ledger.errors import ScarbookError
from ledger.lines.real_dice import faces_or_total
from ledger.play.asking import RollNeeded
from ledger.words import signed, whose
from widgets.forms.form import Write


class Question(NamedTuple):
    id: int
    need: RollNeeded
    write: Write
    done: Callable[[Entry], None]

    @property
    def roll(self) -> str:
        return f"{whose(self.need.who, self.need.purpose)}, {self.need.pool}"

    @property
    def text(self) -> str:
        return f"{self.roll}: {self.need.stakes}" if self.need.stakes else self.roll

    @property
    def total(self) -> str:
        """What a called total must hold: the pool's bonus, and nothing that the pool does not show."""
        bonus = self.need.pool.bonus
        return f"the total with the {signed(bonus)} counted" if bonus else "the total of the dice alone"

    @property
    def wants_a_face(self) -> bool:
        return bool(self.need.faces) or self.need.pool.dice == 1


class Recorder:
    """No lock is held while a question is open: the write is simply made again, with the answers so far."""

    def __init__(self, campaign: Campaign, asked: Callable[[Question | None], None]) -> None:
        self.question: Question | None = None
        self._campaign, self._asked, self._ids = campaign, asked, count(1)

    def attempt(self, write: Write, done: Callable[[Entry], None], *, ask: bool) -> None:
        if self.question:
            raise ScarbookError(f"{self.question.roll} is still needed. Answer that first, or cancel it.")
        self._try(write, done, ask=ask)

    def answer(self, typed: str, *, the_rest: bool = False) -> None:
        """Nothing typed lets the ledger roll."""
        question = self._open_question()
        dice = faces_or_total(typed) if typed.strip() else None
        if question.wants_a_face and isinstance(dice, int) and 1 <= dice <= question.need.pool.sides:
            dice = str(dice)
        self._try(question.write, question.done, ask=not the_rest, rolled=question.need.answered(dice))

    def cancel(self) -> Entry:
        """A question gives away how the ledger's dice fell before it, so backing out is noted, without the stakes."""
        note = self._campaign.note(f"{self._open_question().roll} was asked for, and the question was canceled.")
        self._put(None)
        return note

    def _open_question(self) -> Question:
        if self.question is None:
            raise ScarbookError("No roll is being asked for any more.")
        return self.question

    def _try(self, write: Write, done: Callable[[Entry], None], **options: object) -> None:
        try:
            entry = write(**options)
        except RollNeeded as need:
            self._put(Question(next(self._ids), need, write, done))
        else:
            self._put(None)
            done(entry)

    def _put(self, question: Question | None) -> None:
        self.question = question
        self._asked(question)
