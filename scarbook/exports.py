"""Writing a campaign out to a file, and checking a campaign or an export."""

import tempfile
from contextlib import closing
from pathlib import Path

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from ledger.log import Log
from ledger.opening import File, read_path, registration_of
from ledger.store.connection import Damaged
from ledger.store.store import Store
from projections.proof.export import exported, verify_export
from projections.proof.receipts import read_receipt
from projections.proof.report import Report
from projections.proof.verification import verify_file, verify_open
from projections.view import Audience, View

LOG_SUFFIX = ".jsonl"


def export(campaign: Campaign, path: File, *, audience: Audience = "gm") -> Path:
    """Write the log to a .jsonl file, replacing an earlier export. It is written whole or not at all.

    The players' has what they may see and what they need to `verify` it. The GM's has every secret.
    """
    view, file = View(campaign, audience), read_path(path)
    if file.suffix.lower() != LOG_SUFFIX:
        raise ScarbookError(f"{file} cannot be an export: its name must end in {LOG_SUFFIX}.")
    if _is_campaign(file):
        raise ScarbookError(f"{file} is a campaign, and an export never overwrites one. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            with (draft := Path(scratch, file.name)).open("wb") as stream:
                stream.writelines(line + b"\n" for line in exported(view))
            return draft.replace(file)
    except OSError as trouble:
        raise ScarbookError(f"{file} cannot be written ({trouble.strerror}). Check its folder.") from None


def verify(campaign: Campaign | File, receipt: str | None = None) -> Report:
    """Check the hash chain, the ledger's dice and the file, of a campaign or of a .jsonl export.

    Given a path, it also reports on a campaign too damaged to open. Only with a `receipt` can it tell that a log
    was cut short or rebuilt.
    """
    promised = None if receipt is None else read_receipt(receipt)
    if isinstance(campaign, Campaign):
        return verify_open(log_of(campaign), promised)
    file = read_path(campaign)
    if file.suffix.lower() == LOG_SUFFIX and not _is_campaign(file):
        try:
            with file.open(encoding="utf-8-sig", errors="replace") as lines:
                return verify_export(str(file), lines, promised)
        except OSError as trouble:
            raise ScarbookError(f"{file} cannot be read ({trouble.strerror}). Check the name.") from None
    try:
        with closing(Store.open(file)) as store:
            return verify_file(Log(store, registration_of(store).system), promised)
    except Damaged as damage:
        return Report(0, (str(damage),))


def _is_campaign(file: Path) -> bool:
    """Asked of SQLite: to open a live campaign any other way would drop its locks."""
    try:
        Store.open(file).close()
    except ScarbookError:
        return False
    return True
