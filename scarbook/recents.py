"""The campaigns that were opened last, for the front door to offer."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from scarbook.launcher import home

MOST = 8


def recent() -> list[Path]:
    """The latest first, less any that are gone. The list is only a convenience, so a damaged one is an empty one."""
    try:
        files = msgspec.json.decode((home() / "recent.json").read_bytes(), type=list[str])
    except (OSError, msgspec.DecodeError):
        return []
    return [Path(file) for file in files if os.path.isfile(file)]  # noqa: PTH113 (it never raises)


def remember(file: Path) -> None:
    files = dict.fromkeys(map(str, (file.resolve(), *recent())))
    with suppress(OSError, UnicodeError):
        (home() / "recent.json").write_bytes(msgspec.json.encode(list(files)[:MOST]))
