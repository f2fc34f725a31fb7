"""The front door: a recent campaign, a new one, one from a folder, or a demo."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import ipywidgets

from ledger.errors import ScarbookError
from ledger.opening import read_path
from ledger.values import read_name, reading
from projections.files import stem_for
from widgets.controls import Script, Widget, box, button, classed, framed, put, show
from widgets.forms import inputs
from widgets.rendering import render
from widgets.screen import problem_in

SUFFIX = ".scarbook"
MOST_LISTED = 500


class Shelf(NamedTuple):
    """What the door offers, and how each is brought about."""

    recent: Sequence[Path]
    folder: Path
    systems: Mapping[str, str]
    """Each rule system's name, with a few words on it."""
    create: Callable[[Path, str, str], None]
    """Takes the file, the rules and the campaign's name."""
    demo: Callable[[str], Path]
    enter: Callable[[Path], None]


class Door:
    def __init__(self, shelf: Shelf, problem: str | None = None) -> None:
        self._shelf, self._folder = shelf, shelf.folder
        self._message, self._listing, self._where = ipywidgets.HTML(), ipywidgets.HTML(), ipywidgets.HTML()
        self._name = inputs.text("Name", "Rebels of Tarsis", "long text").widget
        self._rules = classed(ipywidgets.Dropdown(description="Rules", options=list(shelf.systems)), "input")
        self._path = box(
            "Folder or file", lambda: self._safely(lambda: self._visit(read_path(self._path.value.strip(' "')))), "wide"
        )
        create = button("Create", lambda: self._safely(self._create), "filled", "record", "once")
        fields = classed(ipywidgets.HBox([self._name, self._rules, create]), "fields")

        recent = _section("Recent", _choices("open", [(file, file.stem, file.parent) for file in shelf.recent]))
        new = _section("New", classed(ipywidgets.VBox([fields]), "form"), self._where)
        demo = _section("Demo", _choices("demo", [(name, name, about) for name, about in shelf.systems.items()]))
        browse = _section("Open", classed(ipywidgets.HBox([self._path]), "bar"), self._listing)
        show(recent, bool(shelf.recent))
        columns = ipywidgets.HBox([ipywidgets.VBox([recent, new, demo]), ipywidgets.VBox([browse])])
        script = Script(lambda where, what: self._safely(lambda: self._go(where, what)))
        self.widget = classed(
            framed(ipywidgets.HTML(render("door_welcome")), script, self._message, classed(columns, "columns")), "door"
        )
        self._safely(lambda: self._visit(shelf.folder))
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
            self._visit(Path(what))

    def _visit(self, path: Path) -> None:
        path = (self._folder / path).resolve()
        if not path.is_dir():
            self._shelf.enter(path)
            return
        inside = sorted(
            (each for each in path.iterdir() if not each.name.startswith(".")), key=lambda each: each.name.casefold()
        )
        files = [(each, each.stem, "Campaign") for each in inside if each.suffix.lower() == SUFFIX]
        folders = [(each, f"{each.name}/", "") for each in inside if os.path.isdir(each)]  # noqa: PTH112 (it never raises)
        up = [(path.parent, "../", "")] if path.parent != path else []
        self._folder = path
        put(self._path, str(path))
        self._listing.value = render("door_choices", kind="open", choices=[*files, *up, *folders][:MOST_LISTED])
        self._where.value = render("door_where", folder=path)

    def _create(self) -> None:
        if not self._name.value.strip():
            raise ScarbookError("Give the campaign a name.")
        name = reading("The name", read_name, self._name.value)
        self._shelf.create(file := self._folder / f"{stem_for(name)}{SUFFIX}", self._rules.value, name)
        self._shelf.enter(file)


def _section(title: str, *children: Widget) -> Widget:
    return classed(ipywidgets.VBox([ipywidgets.HTML(render("screen_name", name=title, title="")), *children]), "panel")


def _choices(kind: str, listed: Sequence[tuple[object, str, object]]) -> Widget:
    return ipywidgets.HTML(render("door_choices", kind=kind, choices=listed))
