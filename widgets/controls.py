"""ipywidgets with the screen's classes on them."""

from collections.abc import Callable
from typing import Any, TypeAlias

import anywidget
import ipywidgets

from widgets.rendering import static

Widget: TypeAlias = Any
"""ipywidgets has no type hints."""


class Safeguards(anywidget.AnyWidget):
    """The screen's script. It asks after the kernel with each click, and warns if there is no answer."""

    _esm = static("safeguards.js")

    def __init__(self) -> None:
        super().__init__()
        self.on_msg(lambda *_: self.send("Here."))


def classed(widget: Widget, *classes: str) -> Widget:
    for each in classes:
        widget.add_class(f"sb-{each}")
    return widget


def button(label: str, pressed: Callable[[], object], *classes: str, tooltip: str = "") -> Widget:
    made = classed(ipywidgets.Button(description=label, tooltip=tooltip or label), *classes)
    made.on_click(lambda _: pressed())
    return made


def show(widget: Widget, visible: bool) -> None:
    widget.layout.display = None if visible else "none"


def mark(widget: Widget, name: str, applies: bool) -> None:
    (widget.add_class if applies else widget.remove_class)(f"sb-{name}")
