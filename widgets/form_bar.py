"""The row of verbs, and the form of whichever is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

import ipywidgets

from ledger.campaign import Campaign, log_of
from ledger.play.decide import DECIDERS
from projections.scene import Scene
from widgets.controls import Widget, button, classed, mark, show
from widgets.form import Attempt, Form
from widgets.inputs import BLANK

BUTTONS = ("hit", "attack", "roll", "treat", "care", "wait", "add")
OTHERS = {
    "start_effect": "Start an effect",
    "end_effect": "End an effect",
    "join_fight": "Join the fight",
    "leave_fight": "Leave the fight",
    "move_turn": "Move a turn",
    "note": "Note",
    "reveal": "Reveal an entry",
    "heal": "Heal",
    "override": "Override",
    "update": "Update a sheet",
    "retire": "Retire",
    "recall": "Recall",
    "start_fight": "Fight with some",
    "start_session": "Start a session",
    "end_session": "End the session",
}


class FormBar:
    """A form is built when it is first chosen, and then kept."""

    def __init__(
        self, campaign: Campaign, scene: Scene, attempt: Attempt, switched: Callable[[], None], beside: Sequence[Widget]
    ) -> None:
        self._campaign, self._attempt, self._scene = campaign, attempt, scene
        self._switched = switched
        self._kinds = {kind.verb(): kind for kind in (*DECIDERS, *log_of(campaign).system.commands)}
        self._forms: dict[str, Form] = {}
        self._buttons = {
            verb: button(verb.capitalize(), partial(self._choose, verb)) for verb in BUTTONS if verb in self._kinds
        }
        others = [("Other…", BLANK), *((label, verb) for verb, label in OTHERS.items() if verb in self._kinds)]
        self._others = ipywidgets.Dropdown(options=others, tooltip="Other writes")
        self._others.observe(lambda change: self._choose(change.new) if change.new else None, "value")
        gap = classed(ipywidgets.Box(), "grow")
        self._verbs = classed(ipywidgets.HBox([*self._buttons.values(), self._others, gap, *beside]), "verbs")
        self.widget = ipywidgets.VBox([self._verbs])
        self._choose("hit" if scene.seats else "add")

    def follow(self, scene: Scene) -> None:
        self._scene = scene
        for form in self._forms.values():
            form.follow(scene)

    def _choose(self, chosen: str) -> None:
        self._switched()
        if chosen not in self._forms:
            self._forms[chosen] = Form(self._campaign, self._kinds[chosen], self._attempt)
            self._forms[chosen].follow(self._scene)
            self.widget.children = [*self.widget.children, self._forms[chosen].widget]
        for verb, form in self._forms.items():
            show(form.widget, verb == chosen)
        for verb, each in self._buttons.items():
            mark(each, "chosen", verb == chosen)
        if chosen in self._buttons:
            self._others.value = BLANK
