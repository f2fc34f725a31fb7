"""`import_characters`: from a file to one entry."""

from pathlib import Path
from typing import Unpack

from ledger import limits
from ledger.campaign import Campaign, log_of, write_to
from ledger.entry import Entry
from ledger.errors import ScarbookError
from ledger.opening import File, read_path
from ledger.options import Options
from ledger.play.importing import ImportCharacters
from ledger.registration import SheetReader
from ledger.systems import SYSTEMS
from ledger.words import listed, printable


def import_characters(
    campaign: Campaign,
    path: File,
    *,
    name: str | None = None,
    count: int | None = None,
    npc: bool | None = None,
    **options: Unpack[Options],
) -> Entry:
    """Enter the character of a .gcs file, as one entry, which tells of anything that was left out.

    `name`, `count` and `npc` are as for `add`, and stand in for what the file says.
    """
    file = read_path(path)
    reader, content = _reader_for(file, log_of(campaign).system.name), _read(file)
    source = printable(file.name)
    try:
        keywords, remarks = reader(content, printable(file.stem))
    except ScarbookError as refusal:
        raise ScarbookError(f"{source} {refusal}") from None
    said = {key: value for key, value in {"name": name, "count": count, "npc": npc}.items() if value is not None}
    character = {**keywords, **said, **({"player": None} if npc else {})}
    arguments = {"source": source, "characters": [(source, character)], "remarks": tuple(map(printable, remarks))}
    return write_to(campaign, ImportCharacters, arguments | options)


def _reader_for(file: Path, rules: str) -> SheetReader:
    suffix = file.suffix.lower()
    if reader := SYSTEMS[rules].sheet_readers.get(suffix):
        return reader
    if others := [name for name, each in SYSTEMS.items() if suffix in each.sheet_readers]:
        raise ScarbookError(f"A {suffix} sheet is for {listed(others, 'or')}, and this campaign is under {rules}.")
    known = listed(sorted({suffix for each in SYSTEMS.values() for suffix in each.sheet_readers}), "or")
    raise ScarbookError(f"{file.name} is not a kind of file that holds characters. Give a {known} file.")


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(limits.BYTES_IN_AN_IMPORT + 1)
    except OSError as trouble:
        raise ScarbookError(f"{file} cannot be read ({trouble.strerror}). Check the name.") from None
    if len(content) > limits.BYTES_IN_AN_IMPORT:
        raise ScarbookError(f"{file} is over {limits.BYTES_IN_AN_IMPORT // 10**6} MB, the most that can be imported.")
    return content
