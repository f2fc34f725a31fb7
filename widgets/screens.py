"""The public functions that open a screen. ipywidgets is loaded only when one is opened."""

from typing import Any

from ledger.campaign import Campaign
from projections.view import Audience, View


def gm_screen(campaign: Campaign, *, audience: Audience = "gm") -> Any:
    """The GM screen, as an ipywidget. It follows writes from cells and from other programs.

    For the players it has no secrets and no controls.
    """
    from widgets.gm.screen import GMScreen
    from widgets.gm.table import PlayersScreen

    return (PlayersScreen if View(campaign, audience).for_players else GMScreen)(campaign).widget


def audit_screen(campaign: Campaign) -> Any:
    """The audit screen, as an ipywidget: find a roll, show its dispute card, and correct it with a preview."""
    from widgets.audit.screen import AuditScreen

    return AuditScreen(campaign).widget


def downtime_screen(campaign: Campaign) -> Any:
    """The downtime screen, as an ipywidget: compare plans by their forecasts, commit one, and read the digest."""
    from widgets.downtime.screen import DowntimeScreen

    return DowntimeScreen(campaign).widget


def history_screen(campaign: Campaign) -> Any:
    """The history screen, as an ipywidget: timelines, the party at any entry, the log and each session's recap."""
    from widgets.history.screen import HistoryScreen

    return HistoryScreen(campaign).widget
