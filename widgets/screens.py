"""The screens' front doors. ipywidgets is loaded only when one is opened."""

from typing import Any

from ledger.campaign import Campaign


def gm_screen(campaign: Campaign) -> Any:
    """The GM screen, as an ipywidget. It follows writes from cells and from other programs."""
    from widgets.gm import GMScreen

    return GMScreen(campaign).widget
