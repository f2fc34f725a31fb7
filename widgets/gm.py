"""The GM screen: the party's gauges, clocks and latest entries, with a form for each write."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import ipywidgets

from ledger.campaign import Campaign, log_of
from ledger.entry import Entry
from ledger.errors import ScarbookError
from projections.scene import Scene, scene
from widgets.controls import Safeguards, button, classed, show
from widgets.following import follow
from widgets.form_bar import FormBar
from widgets.rendering import render, static


class GMScreen:
    """Its widgets are built once. After that only their values change."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._busy = threading.RLock()
        self._scene = scene(campaign)
        self._heading = classed(ipywidgets.HTML(), "grow")
        self._party = ipywidgets.HTML()
        self._side = classed(ipywidgets.HTML(), "aside")
        self._message = ipywidgets.HTML()

        self._start = button("Start fight", lambda: self._attempt(campaign.start_fight), "once")
        self._end = button("End fight", lambda: self._attempt(campaign.end_fight), "once")
        self._turn = button("Next turn", lambda: self._attempt(campaign.next_turn))
        next_round = button("Next round", lambda: self._attempt(campaign.next_round), "once")
        self._forms = FormBar(campaign, self._scene, self._attempt, self._say, beside=(next_round, self._turn))

        style = ipywidgets.HTML(f"<style>{static('ledger.css')}{static('screen.css')}</style>")
        show(style, False)
        top = classed(ipywidgets.HBox([self._heading, self._start, self._end]), "top")
        main = classed(ipywidgets.VBox([self._forms.widget, self._message, self._party]), "main")
        columns = classed(ipywidgets.HBox([main, self._side]), "columns")
        self.widget = classed(ipywidgets.VBox([style, top, Safeguards(), columns]), "screen").add_class("sb")
        self._draw(self._scene)
        follow(self._look)

    def _attempt(self, write: Callable[[], Entry]) -> None:
        with self._showing_problems():
            entry = write()
            self._draw(scene(self._campaign))
            self._say(entry=entry)

    def _look(self) -> bool:
        """Catch up with the log, and say whether it is still open."""
        with self._showing_problems():
            if self._campaign.head != self._scene.head:
                self._draw(scene(self._campaign))
                self._say()
        return not log_of(self._campaign).store.closed

    @contextmanager
    def _showing_problems(self) -> Iterator[None]:
        """An exception in a callback or a task would otherwise be seen by no one."""
        with self._busy:
            try:
                yield
            except ScarbookError as refusal:
                self._say(problem=str(refusal))
            except Exception as fault:
                problem = f"Scarbook itself has gone wrong ({fault!r}). Reload, and check the latest entries."
                self._say(problem=problem)

    def _say(self, **entry_or_problem: object) -> None:
        self._message.value = render("screen_message", **entry_or_problem)

    def _draw(self, now: Scene) -> None:
        self._scene = now
        self._heading.value = render("screen_heading", scene=now)
        self._party.value = render("screen_party", scene=now)
        self._side.value = render("screen_side", scene=now)
        self._forms.follow(now)
        for each, in_fight in ((self._start, False), (self._end, True), (self._turn, True)):
            show(each, in_fight == (now.round is not None))
