"""The front door: a recent campaign, a new one, one from a folder or a server, or a demo."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import ipywidgets

from ledger.errors import ScarbookError, looks_like_an_address
from ledger.opening import read_place
from ledger.store.address import Address, Place
from ledger.store.store import names_at
from ledger.values import read_name, reading
from projections.files import stem_for
from widgets.controls import Script, Widget, bar, box, button, classed, framed, password_box, put, show
from widgets.forms import inputs
from widgets.rendering import render
from widgets.screen import problem_in

SUFFIX = ".scarbook"
MOST_LISTED = 500


class Shelf(NamedTuple):
    """What the door offers, and how each is brought about."""

    recent: Sequence[Place]
    folder: Path
    systems: Mapping[str, str]
    """Each rule system's name, with a few words on it."""
    create: Callable[[Place, str, str], None]
    """Takes the place, the rules and the campaign's name."""
    demo: Callable[[str], Path]
    enter: Callable[[Place], None]
    launched: Place | None = None
    """What the launcher was started on. If that had a password, the GM is not asked for it again."""


class Door:
    def __init__(self, shelf: Shelf, problem: str | None = None, wanted: Place | None = None) -> None:
        """A database is gone through like a folder. `problem` is why the campaign `wanted` did not open."""
        self._shelf, self._folder = shelf, shelf.folder
        self._server: Address | None = None
        """Where the door is looking, if not in the folder."""
        self._message, self._listing, self._where = ipywidgets.HTML(), ipywidgets.HTML(), ipywidgets.HTML()
        self._name = inputs.text("Name", "Rebels of Tarsis", "long text").widget
        self._rules = classed(ipywidgets.Dropdown(description="Rules", options=list(shelf.systems)), "input")
        self._path = box("Folder, file or server", lambda: self._safely(self._visit_typed), "wide")
        self._password = password_box("Password", lambda: self._safely(self._sign_in), "wide")
        self._signing_in = bar(self._password)
        create = button("Create", lambda: self._safely(self._create), "filled", "record", "once")
        fields = classed(ipywidgets.HBox([self._name, self._rules, create]), "fields")

        recent = _section("Recent", _choices("open", list(map(_described, shelf.recent))))
        new = _section("New", classed(ipywidgets.VBox([fields]), "form"), self._where)
        demo = _section("Demo", _choices("demo", [(name, name, about) for name, about in shelf.systems.items()]))
        browse = _section("Open", bar(self._path), self._signing_in, self._listing)
        show(recent, bool(shelf.recent))
        columns = ipywidgets.HBox([ipywidgets.VBox([recent, new, demo]), ipywidgets.VBox([browse])])
        script = Script(lambda where, what: self._safely(lambda: self._go(where, what)))
        self.widget = classed(
            framed(ipywidgets.HTML(render("door_welcome")), script, self._message, classed(columns, "columns")), "door"
        )
        self._safely(lambda: self._visit(shelf.folder))
        if isinstance(wanted, Address):
            self._turn_to(wanted)
        if problem:
            self._message.value = render("screen_message", problem=problem)

    def _safely(self, work: Callable[[], None]) -> None:
        self._message.value = ""
        try:
            work()
        except OSError as trouble:
            self._message.value = render(
                "screen_message", problem=f"{trouble.filename}: {trouble.strerror}. Choose another."
            )
        except Exception as trouble:
            self._message.value = render("screen_message", problem=problem_in(trouble))

    def _go(self, where: str, what: str) -> None:
        if where == "demo":
            self._message.value = render("working")
            self._shelf.enter(self._shelf.demo(what))
        else:
            self._visit(read_place(what))

    def _visit_typed(self) -> None:
        if looks_like_an_address(typed := self._path.value.strip(' "')):
            put(self._path, "")  # It may hold a password.
        self._visit(read_place(typed))

    def _sign_in(self) -> None:
        if self._server and (password := self._password.value):
            put(self._password, "")
            self._visit(self._server.with_password(password))

    def _visit(self, place: Place) -> None:
        if isinstance(place, Path):
            self._visit_path((self._folder / place).resolve())
        elif (server := self._turn_to(place)).campaign:
            self._shelf.enter(server)
        else:
            self._list_campaigns(server, names_at(server))
            show(self._signing_in, False)

    def _turn_to(self, server: Address) -> Address:
        self._server = server.borrowing(self._server).borrowing(self._shelf.launched)
        put(self._path, str(server))
        self._list_campaigns(server, [])
        show(self._signing_in, True)
        return self._server

    def _list_campaigns(self, server: Address, names: Sequence[str]) -> None:
        campaigns = [(server.naming(name), name, "Campaign") for name in names]
        self._list([*campaigns, (self._folder, "This computer’s folders", "")], server.database)

    def _list(self, choices: Sequence[tuple[object, str, object]], where: object) -> None:
        self._listing.value = render("door_choices", kind="open", choices=choices[:MOST_LISTED])
        self._where.value = render("door_where", folder=where)

    def _visit_path(self, path: Path) -> None:
        if not path.is_dir():
            self._shelf.enter(path)
            return
        inside = sorted(
            (each for each in path.iterdir() if not each.name.startswith(".")), key=lambda each: each.name.casefold()
        )
        files = [(each, each.stem, "Campaign") for each in inside if each.suffix.lower() == SUFFIX]
        folders = [(each, f"{each.name}/", "") for each in inside if os.path.isdir(each)]  # noqa: PTH112 (it never raises)
        up = [(path.parent, "../", "")] if path.parent != path else []
        self._folder, self._server = path, None
        show(self._signing_in, False)
        put(self._path, str(path))
        self._list([*files, *up, *folders], path)

    def _create(self) -> None:
        if not self._name.value.strip():
            raise ScarbookError("Give the campaign a name.")
        name = reading("The name", read_name, self._name.value)
        place = self._server.naming(name) if self._server else self._folder / f"{stem_for(name)}{SUFFIX}"
        self._shelf.create(place, self._rules.value, name)
        self._shelf.enter(place)


def _described(place: Place) -> tuple[object, str, object]:
    if isinstance(place, Path):
        return place, place.stem, place.parent
    return place, place.campaign or "", place.database


def _section(title: str, *children: Widget) -> Widget:
    return classed(ipywidgets.VBox([ipywidgets.HTML(render("screen_name", name=title, title="")), *children]), "panel")


def _choices(kind: str, listed: Sequence[tuple[object, str, object]]) -> Widget:
    return ipywidgets.HTML(render("door_choices", kind=kind, choices=listed))
