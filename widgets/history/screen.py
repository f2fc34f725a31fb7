"""Putting the history screen together: timelines above, and the log and a recap beneath."""

from collections.abc import Callable
from pathlib import Path

import ipywidgets

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from projections.proof.verification import verify_open
from projections.review.recap import Recap
from projections.review.recapping import recap_in
from widgets.controls import Widget, bar, button, classed, mark, menu, put
from widgets.exporting import beside, write, write_markdown
from widgets.history.choices import sessions
from widgets.history.pages import Pages
from widgets.history.timelines import Timelines
from widgets.rendering import render
from widgets.screen import Screen

_EXPORTS = {
    "chronicle": ("Chronicle", (".html", ".md")),
    "rolls": ("Rolls (CSV)", (".csv",)),
    "workbook": ("Workbook (xlsx)", (".xlsx",)),
    "log": ("Whole log (.jsonl)", (".jsonl",)),
}


class HistoryScreen(Screen):
    title = "History"

    def __init__(
        self, campaign: Campaign, tabs: Widget | None = None, *, audit: Callable[[int], None] | None = None
    ) -> None:
        super().__init__(campaign, tabs)
        self._audit, self._head = audit, 0
        self._pages = Pages(self._safely, linked=audit is not None)
        self._timelines = Timelines(self._safely, self._pages.mark)
        self._session, self._recap = menu("Recap of", self._doing(self._draw_recap)), ipywidgets.HTML()
        title = classed(ipywidgets.HTML(render("history_title", title="Recap")), "grow")
        save = button("Save as Markdown", self._doing(self._save_recap))
        side = classed(ipywidgets.VBox([bar(title, self._session, save), self._recap]), "stack")
        self._format = menu("Export as", lambda: None)
        put(self._format, "chronicle", [(label, what) for what, (label, _) in _EXPORTS.items()])
        self._format.layout.width = "auto"
        export = button("Export", self._doing(self._export), tooltip="Save it beside the campaign")
        buttons = (self._format, export, self._players)
        self._lay_out(buttons, self._pages.widget, side, notice=[self._message, self._timelines.widget])
        mark(self.widget, "history", True)
        mark(self.widget, "linked", True)
        self._safely(self._draw)

    def _catch_up(self) -> None:
        if self._campaign.head != self._head:
            self._draw()

    def _go(self, where: str, what: str) -> None:
        self._message.value = ""
        if where == "row":
            self._pages.open(int(what))
        if where in ("row", "entry"):
            self._timelines.scrub_to(int(what))
        elif where == "session":
            self._timelines.zoom_to(int(what))
            self._pages.show_session(int(what))
            put(self._session, int(what))
            self._draw_recap()
        elif where == "audit" and self._audit and self._audience == "gm":
            self._audit(int(what))

    def _face_the_audience(self) -> None:
        self._timelines.clear()
        self._pages.clear()
        self._recap.value = self._message.value = ""
        self._draw()

    def _draw(self) -> None:
        view = self._view()
        self._head, had = view.present.head, len(view.present.sessions)
        self._heading.value = render("history_heading", sessions=had, now=self._campaign.now, head=self._head)
        put(self._session, self._session.value, sessions(view, "" if had else "So far"))
        self._timelines.follow(view)
        self._pages.follow(view)
        self._draw_recap()

    def _told(self) -> Recap:
        return recap_in(self._view(), self._session.value or None)

    def _draw_recap(self) -> None:
        self._recap.value = render("history_recap", recap=self._told())

    def _save_recap(self) -> None:
        told = self._told()
        self._saved(
            write_markdown(self._file(f"session-{told.session}" if told.session else "recap", ".md"), [str(told)])
        )

    def _export(self) -> None:
        self._message.value = render("working")
        what = self._format.value
        if what == "log" and not verify_open(log_of(self._campaign), None).ok:  # It would not restore.
            raise ScarbookError("This campaign is damaged. In a terminal, scarbook export saves what is sound.")
        self._saved(*(write(self._view(), self._file(what, suffix)) for suffix in _EXPORTS[what][1]))

    def _file(self, what: str, suffix: str) -> Path:
        return beside(self._campaign, f"{what}-{self._audience}{suffix}")

    def _saved(self, *files: Path) -> None:
        self._message.value = render("history_saved", files=files, for_players=self._audience == "players")
