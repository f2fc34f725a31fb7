"""What the shared D6 rules need to know of a character."""

from ledger.play.state import Character
from ledger.play.table import Table
from ledger.systems.d6.settings import D6Settings
from ledger.systems.d6.sheet import D6Sheet


class D6Character(Character, frozen=True, kw_only=True):
    sheet: D6Sheet
    # The count toward death.
    fell_at: int | None = None
    rounds_held: int = 0


D6Table = Table[D6Character, D6Settings]
