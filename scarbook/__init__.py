"""Scarbook: a campaign ledger for tabletop game masters.

import scarbook as sb

c = sb.create("rebels.scarbook")
c.add("Mira", stamina="2D")
c.hit("mira", 12)
sb.gm_screen(c)
"""

from ledger.campaign import Campaign
from ledger.entry import Entry
from ledger.errors import ScarbookError
from ledger.gametime import GameTime
from ledger.play.plan import Care
from projections.build import check_build
from projections.conditions import condition, party
from projections.explanation import why
from projections.history import log, rolls
from scarbook.campaigns import create, open, verify
from scarbook.cell_keys import watch_cells

__all__ = [
    "Campaign",
    "Care",
    "Entry",
    "GameTime",
    "ScarbookError",
    "check_build",
    "condition",
    "create",
    "log",
    "open",
    "party",
    "rolls",
    "verify",
    "why",
]

watch_cells()
