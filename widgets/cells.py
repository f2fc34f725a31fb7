"""Which notebook cell is running, and the keys of the writes that it makes."""

import hashlib
import json
import os
import sys
import threading
from pathlib import Path
from typing import Any, NamedTuple

from ledger.entry import Entry
from ledger.keys import CellRun
from ledger.store.address import Place
from ledger.words import listed

_finished: set[str] = set()
"""Requests whose cells have ended. A background task still carries the request of the cell that began it."""

_cell_ids: dict[str, str] = {}
"""By request, since finding one may mean reading the whole notebook."""

_runs: dict[Place, CellRun] = {}
"""The running cell's writes, by campaign."""


class Cell(NamedTuple):
    id: str
    run: str


def running_cell() -> Cell | None:
    """None in a script, a widget's callback, a thread or a background task."""
    kernel = _kernel()
    if kernel is None or threading.current_thread() is not threading.main_thread():
        return None
    request = kernel.get_parent()
    if request.get("header", {}).get("msg_type") != "execute_request" or request["header"]["msg_id"] in _finished:
        return None
    run = request["header"]["msg_id"]
    if run not in _cell_ids:
        _cell_ids[run] = _cell_id(request)
    return Cell(_cell_ids[run], run)


def cell_run(campaign: Place) -> CellRun | None:
    if (cell := running_cell()) is None:
        return None
    return _runs.setdefault(campaign, CellRun(cell.id))


def watch_cells() -> None:
    """Start noting the end of each cell, if this is a kernel."""
    if kernel := _kernel():
        kernel.shell.events.register("post_run_cell", _cell_ended)


def _kernel() -> Any:
    """Looked up without importing IPython, which scripts should not have to load."""
    ipython = sys.modules.get("IPython")
    return getattr(ipython and ipython.get_ipython(), "kernel", None)


def _cell_ended(outcome: Any) -> None:
    """Say what was already recorded, unless the cell's own result has just said so."""
    _finished.add(_kernel().get_parent().get("header", {}).get("msg_id", ""))
    repeats = [number for run in _runs.values() for number in run.repeats]
    _runs.clear()
    _cell_ids.clear()
    shown = getattr(outcome, "result", None)
    if repeats and not (isinstance(shown, Entry) and shown.repeat):
        numbers = listed(map(str, repeats), most=8)
        print(f"Already recorded as number{'s' if len(repeats) > 1 else ''} {numbers}, and not recorded again.")


def _cell_id(request: Any) -> str:
    """JupyterLab sends the id. Voila, nbconvert and nbclient send only the source, so it is looked up."""
    if sent := request.get("metadata", {}).get("cellId"):
        return str(sent)
    source = request["content"]["code"]
    for variable in ("JPY_SESSION_NAME", "SCRIPT_NAME"):
        notebook = Path(os.environ.get(variable, ""))
        # The kernel starts in the notebook's folder, and the variable may be a path on the server.
        for candidate in (notebook, Path(notebook.name)):
            if candidate.suffix == ".ipynb" and candidate.is_file():
                for cell in json.loads(candidate.read_bytes())["cells"]:
                    if "".join(cell["source"]) == source and "id" in cell:
                        return str(cell["id"])
    return hashlib.sha256(source.encode()).hexdigest()[:32]
