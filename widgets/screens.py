"""The screens' front doors. ipywidgets is loaded only when one is opened."""

from typing import Any

from ledger.campaign import Campaign


def gm_screen(campaign: Campaign) -> Any:
    """The GM screen, as an ipywidget. It follows writes from cells and from other programs."""
    from widgets.gm import GMScreen

    return GMScreen(campaign).widget


def audit_screen(campaign: Campaign) -> Any:
    """The audit screen, as an ipywidget: find a roll, show its dispute card, and correct it with a preview."""
    from widgets.audit.screen import AuditScreen

    return AuditScreen(campaign).widget
