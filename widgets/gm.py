"""The GM screen: the party's gauges, clocks and latest entries, with a form for each write."""

from collections.abc import Callable

import ipywidgets

from ledger.campaign import Campaign
from ledger.entry import Entry, tell
from ledger.errors import ScarbookError
from projections.scene import Scene, scene
from widgets.controls import Widget, button, show
from widgets.form_bar import FormBar
from widgets.rendering import render
from widgets.screen import Screen


class GMScreen(Screen):
    title = "GM screen"

    def __init__(self, campaign: Campaign, tabs: Widget | None = None) -> None:
        super().__init__(campaign, tabs)
        self._scene = scene(campaign)
        self._party, self._side = ipywidgets.HTML(), ipywidgets.HTML()

        self._undo = button("Undo", lambda: self._attempt(campaign.undo), "once")
        self._redo = button(
            "Redo", lambda: self._attempt(self._void_the_undo), "once", tooltip="Put back what was undone"
        )
        self._start = button("Start fight", lambda: self._attempt(campaign.start_fight), "once")
        self._end = button("End fight", lambda: self._attempt(campaign.end_fight), "once")
        self._turn = button("Next turn", lambda: self._attempt(campaign.next_turn))
        next_round = button("Next round", lambda: self._attempt(campaign.next_round), "once")
        self._forms = FormBar(campaign, self._scene, self._attempt, self._say, beside=(next_round, self._turn))

        main = ipywidgets.VBox([self._forms.widget, self._message, self._party])
        self._lay_out((self._undo, self._redo, self._start, self._end), main, self._side)
        self._draw(self._scene)

    def _catch_up(self) -> None:
        if self._campaign.head != self._scene.head:
            self._draw(scene(self._campaign))
            self._say()

    def _attempt(self, write: Callable[[], Entry]) -> None:
        def record() -> None:
            entry = write()
            self._draw(scene(self._campaign))
            self._say(entry=entry)

        self._safely(record)

    def _void_the_undo(self) -> Entry:
        if self._scene.to_redo is None:
            raise ScarbookError("There is nothing to redo.")
        return self._campaign.void(self._scene.to_redo, "Redone")

    def _draw(self, now: Scene) -> None:
        self._scene = now
        self._heading.value = render("screen_heading", scene=now)
        self._party.value = render("screen_party", scene=now)
        self._side.value = render("screen_side", scene=now)
        self._forms.follow(now)
        for each, in_fight in ((self._start, False), (self._end, True), (self._turn, True)):
            show(each, in_fight == (now.round is not None))
        self._undo.disabled, self._redo.disabled = now.to_undo is None, now.to_redo is None
        if last := now.to_undo:
            self._undo.tooltip = f"Take back number {last.number}: {''.join(tell(last).headline)[:200]}"
