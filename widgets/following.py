"""Keeping a screen up to date with writes from cells and from other programs."""

import asyncio
from collections.abc import Callable

from widgets.cells import Cell, running_cell

POLL_SECONDS = 0.4

_tasks: dict[asyncio.Task[None], Cell | None] = {}


def follow(look: Callable[[], bool]) -> None:
    """Call `look` until it returns False, or its cell is run again. Without an event loop, as in a test, never."""
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return
    cell = running_cell()
    for task, earlier in _tasks.items():
        if cell and earlier and earlier.id == cell.id and earlier.run != cell.run:
            task.cancel()
    task = loop.create_task(_poll(look))
    _tasks[task] = cell
    task.add_done_callback(_tasks.pop)


async def _poll(look: Callable[[], bool]) -> None:
    while look():
        await asyncio.sleep(POLL_SECONDS)
