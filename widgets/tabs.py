"""All the screens in one page, as the launcher shows them."""

from functools import partial

import ipywidgets

from ledger.campaign import Campaign
from widgets.audit.screen import AuditScreen
from widgets.controls import button, classed, mark, show
from widgets.gm import GMScreen
from widgets.screen import Screen

SCREENS: tuple[type[Screen], ...] = (GMScreen, AuditScreen)


class Tabs:
    """A screen is built when it is first chosen, so that the others add nothing to the wait for the first."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._screens: dict[type[Screen], Screen] = {}
        self._buttons = {kind: button(kind.title, partial(self._choose, kind)) for kind in SCREENS}
        self._bar = classed(ipywidgets.HBox(list(self._buttons.values())), "tabs")
        self.widget = ipywidgets.VBox()
        self._choose(SCREENS[0])

    def _choose(self, chosen: type[Screen]) -> None:
        if chosen not in self._screens:
            self._screens[chosen] = chosen(self._campaign, self._bar)
            self.widget.children = [screen.widget for screen in self._screens.values()]
        self._screens[chosen].look()
        for kind, screen in self._screens.items():
            show(screen.widget, kind is chosen)
            mark(self._buttons[kind], "chosen", kind is chosen)
