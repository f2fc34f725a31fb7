"""A form for one write, drawn from its command's declared fields. Recording it is one public call."""

import inspect
from collections.abc import Callable

import ipywidgets

from ledger.campaign import Campaign, log_of
from ledger.entry import Entry
from ledger.errors import ScarbookError
from ledger.play.arguments import slots
from ledger.play.commands import Add, Command
from projections.scene import Scene
from widgets import inputs
from widgets.controls import button, classed, mark, show

Attempt = Callable[[Callable[[], Entry]], None]
"""Makes a write, and shows what came of it."""


class Form:
    def __init__(self, campaign: Campaign, kind: type[Command], attempt: Attempt) -> None:
        self._kind = kind
        self._write = getattr(campaign, kind.verb())
        self._slots = {
            name: slot for name, slot in slots(kind, log_of(campaign).system).items() if slot.field.control != "none"
        }
        self._scene: Scene | None = None
        self._inputs = self._inputs_for(main=True)
        self._dice: dict[str, inputs.Input] = {}

        self._toggle = button("More", self._toggle_more, "quiet", tooltip="More options, real dice and a note")
        preview = button("Preview", lambda: attempt(lambda: self._call(preview=True)))
        record = button("Record", lambda: attempt(self._record), "filled", "record", "once")
        actions = classed(ipywidgets.HBox([self._toggle, preview, record]), "actions")
        first_row = ipywidgets.HBox([*(each.widget for each in self._inputs.values()), actions])
        self._more = classed(ipywidgets.HBox(), "fields", "more")
        show(self._more, False)
        self.widget = classed(ipywidgets.VBox([classed(first_row, "fields"), self._more]), "form")

    def follow(self, scene: Scene) -> None:
        turn_passed = self._scene is None or self._scene.turn != scene.turn
        self._scene = scene
        for each in self._inputs.values():
            each.follow(scene)
        actor = self._inputs.get(self._kind.actor or "")
        if turn_passed and scene.turn and isinstance(actor, inputs.Character):
            actor.choose(scene.turn)

    def _inputs_for(self, *, main: bool) -> dict[str, inputs.Input]:
        return {
            name: inputs.input_for(name, slot, editing=self._kind is not Add)
            for name, slot in self._slots.items()
            if slot.main == main
        }

    def _toggle_more(self) -> None:
        """The rest of the form is built when it is first asked for."""
        if not self._more.children:
            rest = self._inputs_for(main=False)
            self._dice = {
                purpose: inputs.text(f"{inputs.label_for(purpose)} roll", "4 5 6 or 15")
                for purpose in self._kind.purposes
            }
            options = {"hidden": inputs.checkbox("Hidden"), "force": inputs.checkbox("Force")}
            options["before"] = inputs.text("Before number", "if forgotten")
            options["note"] = inputs.text("Note", size="long text")
            self._inputs |= rest | options
            self._more.children = [each.widget for group in (rest, self._dice, options) for each in group.values()]
            if self._scene:
                self.follow(self._scene)
        show(self._more, self._more.layout.display == "none")
        self._label_toggle()

    def _label_toggle(self) -> None:
        """What is filled in and then put away still counts, and the button says so."""
        main = [name for name, slot in self._slots.items() if slot.main]
        rest = (*(each for name, each in self._inputs.items() if name not in main), *self._dice.values())
        filled = sum(each.value is not None for each in rest)
        closed = self._more.layout.display == "none"
        self._toggle.description = "Less" if not closed else f"More · {filled} set" if filled else "More"
        mark(self._toggle, "chosen", closed and filled > 0)

    def _record(self) -> Entry:
        entry = self._call(preview=False)
        kept = (*self._kind.kept, self._kind.actor)
        for each in (*(each for name, each in self._inputs.items() if name not in kept), *self._dice.values()):
            each.clear()
        self._label_toggle()
        return entry

    def _call(self, *, preview: bool) -> Entry:
        values = {name: each.value for name, each in self._inputs.items() if each.value is not None}
        if rolled := {purpose: inputs.real_dice(each.value) for purpose, each in self._dice.items() if each.value}:
            values["rolled"] = rolled
        leading = []
        for name, parameter in inspect.signature(self._write).parameters.items():
            if parameter.kind is parameter.VAR_POSITIONAL and name in values:
                leading.append(values.pop(name))
            elif parameter.kind is parameter.POSITIONAL_OR_KEYWORD and parameter.default is parameter.empty:
                if name not in values and not self._slots[name].nullable:
                    raise ScarbookError(f"{inputs.label_for(name)} is still blank.")
                leading.append(values.pop(name, None))
        entry: Entry = self._write(*leading, **values, preview=preview)
        return entry
