"""The box that takes a line. ipywidgets' own would send half a line on losing the focus, and run lines together."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from widgets.rendering import static


class EntryBox(anywidget.AnyWidget):
    """Each message from the browser gets one reply, which carries its `id` back."""

    _esm = static("entry_box.js")
    question = traitlets.Dict().tag(sync=True)
    """Empty, unless a player's dice are being asked for."""

    def __init__(self, respond: Callable[[dict[str, Any]], dict[str, object]]) -> None:
        super().__init__()
        self.on_msg(lambda _, message, __: self.send({"id": message["id"], **respond(message)}))
