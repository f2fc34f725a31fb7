"""Writing a file, whole or not at all."""

import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ledger.errors import ScarbookError
from ledger.store.file import claim
from projections.salvage.marks import is_or_was_a_campaign


def stem_for(name: str) -> str:
    """A campaign's name, as the start of a file's on any system."""
    return re.sub(r'[<>:"/\\|?*]', "", name).strip(". ")[:60] or "campaign"


def write_whole(file: Path, pieces: Iterable[bytes]) -> Path:
    with new_export(file) as draft, draft.open("wb") as stream:
        stream.writelines(pieces)
    return file


@contextmanager
def new_export(file: Path) -> Iterator[Path]:
    """Where to write a draft, which then takes the place of an earlier export, but never of a campaign."""
    _spare_a_campaign(file)
    with _draft_of(file) as draft:
        yield draft
        _spare_a_campaign(file)
        _put_in_place(draft, file)


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """Where to write a draft, which takes the file's name only when it is whole, and only if nothing has it."""
    if os.path.lexists(file):
        raise ScarbookError(f"{file} already exists, and is never overwritten. Choose another name.")
    if os.path.lexists(journal := f"{file}-journal"):  # SQLite would roll it back into the new file.
        raise ScarbookError(f"{journal} is left from an earlier campaign of that name. Choose another name.")
    with _draft_of(file) as draft:
        yield draft
        claim(file)
        try:
            _put_in_place(draft, file)
        except OSError:
            file.unlink()
            raise


def _spare_a_campaign(file: Path) -> None:
    if is_or_was_a_campaign(file):
        raise ScarbookError(f"{file} is a campaign, and an export never overwrites one. Choose another name.")


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=file.parent) as scratch:
            yield Path(scratch, file.name)
    except OSError as trouble:
        mend = "Check its folder, and that no other program has it open"
        raise ScarbookError(f"{file} cannot be written ({trouble.strerror}). {mend}.") from None


def _put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as stream:
        os.fsync(stream.fileno())  # Or a power cut could leave the new name on an empty file.
    draft.replace(file)
