"""`log` and `rolls`: what a search finds, as tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ledger.campaign import Campaign
from ledger.entry import Entry, tell
from ledger.roll import Roll
from projections.moments import Moment
from projections.search import Search
from projections.tables import Rows, frame
from projections.view import Audience, View

if TYPE_CHECKING:
    import pandas as pd


class Entries(Rows[Entry]):
    def __str__(self) -> str:
        return "\n".join(map(str, self)) or "No entries."

    def to_frame(self) -> pd.DataFrame:
        return frame(
            (
                vars(each)
                | {"day": each.time.day, "seconds": each.time.seconds, "recorded": each.recorded, "hidden": each.hidden}
                | {"text": "".join(tell(each).headline)}
                for each in self
            ),
            {"number": "int64", "day": "int64", "seconds": "int64", "kind": "str", "text": "str", "note": "str"}
            | {"hidden": "bool", "forced": "bool", "void": "bool", "corrects": "Int64"}
            | {"author": "str", "recorded": "datetime64[ms, UTC]"},
        )


class Rolls(Rows[Roll]):
    def __str__(self) -> str:
        return "\n".join(f"{roll.entry}. {roll.time}: {roll}" for roll in self) or "No rolls."

    def to_frame(self) -> pd.DataFrame:
        return frame(
            (
                vars(each)
                | {"day": each.time.day, "seconds": each.time.seconds}
                | {"modifiers": "; ".join(map(str, each.modifiers)), "pool": str(each.pool)}
                | {"when": each.when or None}
                for each in self
            ),
            {"entry": "int64", "day": "int64", "seconds": "int64", "who": "str", "purpose": "str", "basis": "str"}
            | {"modifiers": "str", "pool": "str", "faces": "object", "total": "int64", "target": "Int64"}
            | {"success": "boolean", "blunder": "bool", "critical": "bool", "origin": "str", "hidden": "bool"}
            | {"unused": "bool", "void": "bool", "player": "str", "when": "str"},
        )


def log(
    campaign: Campaign,
    *,
    who: str | None = None,
    text: str | None = None,
    session: int | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
    purpose: str | None = None,
    as_played: bool = False,
    audience: Audience = "gm",
) -> Entries:
    """The entries that meet every condition given, by number. `since` and `until` are both included.

    Each is as corrected, and the void are among them. With `as_played`, each is as it was first written.
    """
    search = Search.read(View(campaign, audience), who, text, session, since, until, purpose, as_played)
    return Entries(search.entries())


def rolls(
    campaign: Campaign,
    *,
    who: str | None = None,
    text: str | None = None,
    session: int | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
    purpose: str | None = None,
    as_played: bool = False,
    audience: Audience = "gm",
) -> Rolls:
    """The rolls that meet every condition given, as for `log`. `who` is the one who rolled.

    Imported rolls belong to no game session, and are left out once their import has been taken back.
    """
    search = Search.read(View(campaign, audience), who, text, session, since, until, purpose, as_played)
    return Rolls(roll for entry in search.entries() for roll in search.rolls_in(entry))
