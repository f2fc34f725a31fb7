"""Writing an export, whole or not at all."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

from ledger.errors import ScarbookError
from ledger.store.store import is_campaign


def write_whole(file: Path, pieces: Iterable[bytes]) -> Path:
    if is_campaign(file):
        raise ScarbookError(f"{file} is a campaign, and an export never overwrites one. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            with (draft := Path(scratch, file.name)).open("wb") as stream:
                stream.writelines(pieces)
            return draft.replace(file)
    except OSError as trouble:
        raise ScarbookError(f"{file} cannot be written ({trouble.strerror}). Check its folder.") from None
