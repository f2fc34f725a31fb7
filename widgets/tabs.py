"""All of a campaign's screens in one page, as the launcher shows them."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from ledger.campaign import Campaign
from widgets.audit.screen import AuditScreen
from widgets.controls import button, classed, mark, show
from widgets.downtime.screen import DowntimeScreen
from widgets.gm.screen import GMScreen
from widgets.history.screen import HistoryScreen
from widgets.importing import ImportScreen
from widgets.rendering import render
from widgets.screen import Screen


class Tabs:
    """A screen is built when it is first chosen, so that the others add nothing to the wait for the first."""

    def __init__(
        self, campaign: Campaign, *, players_address: str = "", door_address: str = "", problem: str | None = None
    ) -> None:
        self._makers: dict[type[Screen], Callable[[], Screen]] = {
            GMScreen: lambda: GMScreen(campaign, self._bar, audit=self._audit, players_address=players_address),
            AuditScreen: lambda: AuditScreen(campaign, self._bar),
            DowntimeScreen: lambda: DowntimeScreen(campaign, self._bar, audit=self._audit),
            HistoryScreen: lambda: HistoryScreen(campaign, self._bar, audit=self._audit),
            ImportScreen: lambda: ImportScreen(campaign, self._bar),
        }
        self._screens: dict[type[Screen], Screen] = {}
        self._buttons = {kind: button(kind.title, partial(self._choose, kind)) for kind in self._makers}
        door = ipywidgets.HTML(render("screen_door_link", address=door_address))
        self._bar = classed(ipywidgets.HBox([*self._buttons.values(), door]), "tabs")
        self.widget = ipywidgets.VBox()
        gm = self._choose(GMScreen)
        assert isinstance(gm, GMScreen)
        self.ask = gm.ask
        if problem:
            gm.tell_of(problem)

    def _audit(self, number: int) -> None:
        screen = self._choose(AuditScreen)
        assert isinstance(screen, AuditScreen)
        screen.turn_to(number)

    def _choose(self, chosen: type[Screen]) -> Screen:
        if chosen not in self._screens:
            self._screens[chosen] = self._makers[chosen]()
            self.widget.children = [screen.widget for screen in self._screens.values()]
        self._screens[chosen].look()
        for kind, screen in self._screens.items():
            show(screen.widget, kind is chosen)
            mark(self._buttons[kind], "chosen", kind is chosen)
        return self._screens[chosen]
