"""The write that is the same in both D6 systems."""

from typing import Unpack

from ledger.campaign import Campaign
from ledger.entry import Entry
from ledger.options import Options
from ledger.systems.d6.commands import Check


class D6Campaign(Campaign):
    def roll(
        self,
        who: str | None,
        what: str,
        *,
        vs: int | str | None = None,
        modifier: int | str | None = None,
        actions: int = 1,
        average: bool = False,
        **options: Unpack[Options],
    ) -> Entry:
        """Roll a skill, an attribute, a code such as "4D+1", or plain dice such as "1d20+5". None is the GM."""
        return self._write(Check, locals())
