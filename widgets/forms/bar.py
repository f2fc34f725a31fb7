"""A menu of writes, and the form of whichever is chosen."""

from collections.abc import Callable

import ipywidgets

from ledger.campaign import Campaign, log_of
from ledger.lines.verbs import writes
from widgets.controls import classed, show
from widgets.forms.form import Attempt, Form

FORMS = {
    "hit": "Hit",
    "attack": "Attack",
    "maneuver": "Maneuver",
    "roll": "Roll",
    "treat": "Treat",
    "care": "Care",
    "wait": "Wait",
    "add": "Add",
    "update": "Update a sheet",
    "start_effect": "Start an effect",
    "end_effect": "End an effect",
    "start_fight": "Fight with some",
    "join_fight": "Join the fight",
    "leave_fight": "Leave the fight",
    "move_turn": "Move a turn",
    "heal": "Heal",
    "override": "Override",
    "retire": "Retire",
    "recall": "Recall",
    "note": "Note",
    "reveal": "Reveal an entry",
    "set_rule": "House rules",
    "start_session": "Start a session",
    "end_session": "End the session",
}


class FormBar:
    """A form is built when it is first chosen, and then kept. Only the one on view follows the game."""

    def __init__(self, campaign: Campaign, attempt: Attempt, chose: Callable[[str, int | None], object]) -> None:
        """`chose` is told of each change of form, and of the character that it is about."""
        self._campaign, self._attempt, self._chose = campaign, attempt, chose
        self._kinds = writes(log_of(campaign).system)
        self._forms: dict[str, Form] = {}
        options = [(label, verb) for verb, label in FORMS.items() if verb in self._kinds]
        first = "hit" if log_of(campaign).world.characters else "add"
        self._menu = classed(ipywidgets.Dropdown(description="Form", options=options, value=first), "input", "verb")
        self._menu.observe(lambda _: self._show(), "value")
        self.widget = classed(ipywidgets.HBox([self._menu]), "forms")
        self._show()

    def follow(self) -> None:
        self._forms[self._menu.value].follow()

    def edit_sheet(self, who: str) -> None:
        self._menu.value = "update"
        self._forms["update"].open_out(who)

    def _show(self) -> None:
        chosen = self._menu.value
        if chosen not in self._forms:
            self._forms[chosen] = Form(self._campaign, self._kinds[chosen], self._attempt, self._tell)
            self.widget.children += (self._forms[chosen].widget,)
        self.follow()
        for verb, form in self._forms.items():
            show(form.widget, verb == chosen)
        if chosen == "set_rule":
            self._forms[chosen].open_out()
        self._tell()

    def _tell(self) -> None:
        self._chose(self._menu.value, self._forms[self._menu.value].subject)
