"""The panel for proof of the whole log: verifying it, its receipt, and the players' export."""

from collections.abc import Callable

import ipywidgets

from ledger.campaign import Campaign, log_of
from projections.proof.export import write_export
from projections.proof.receipts import read_receipt, receipt
from projections.proof.verification import verify_open
from projections.view import View
from widgets.controls import bar, box, button, classed, show
from widgets.exporting import beside
from widgets.rendering import render
from widgets.screen import problem_in


class Vouching:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._text = ipywidgets.HTML()
        self._receipt = box("A player’s receipt", self.verify, "wide", example="Paste one and press Enter")
        self._save = button("Save the players’ export", self._export)
        close = button("Close", lambda: show(self.widget, False))
        actions = bar(self._receipt, self._save, close)
        self.widget = classed(ipywidgets.VBox([self._text, actions]), "panel", "notice", "stack")
        show(self.widget, False)

    def verify(self) -> None:
        typed = self._receipt.value.strip()
        self._tell(True, lambda: {"found": verify_open(log_of(self._campaign), read_receipt(typed) if typed else None)})

    def show_receipt(self) -> None:
        self._tell(False, lambda: {"receipt": receipt(self._campaign)})

    def _export(self) -> None:
        file = beside(self._campaign, "players.jsonl")
        self._tell(
            False,
            lambda: {"receipt": receipt(self._campaign), "saved": write_export(View(self._campaign, "players"), file)},
        )

    def _tell(self, verifying: bool, work: Callable[[], dict[str, object]]) -> None:
        """A refusal is shown here, where the eye already is."""
        show(self._receipt, verifying)
        show(self._save, not verifying)
        show(self.widget, True)
        self._text.value = render("working")
        try:
            self._text.value = render("audit_notice", **work())
        except Exception as trouble:
            self._text.value = render("screen_message", problem=problem_in(trouble))
