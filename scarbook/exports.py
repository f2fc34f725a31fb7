"""Writing a campaign out to a file, and checking a campaign or an export."""

from contextlib import closing
from pathlib import Path

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from ledger.log import Log
from ledger.opening import File, read_path, registration_of
from ledger.store.connection import Damaged
from ledger.store.store import Store, is_campaign
from projections.proof.export import LOG_SUFFIX, verify_export
from projections.proof.receipts import read_receipt
from projections.proof.report import Report
from projections.proof.verification import verify_file, verify_open
from projections.view import Audience, View
from scarbook.campaigns import place_of
from widgets.exporting import write


def export(campaign: Campaign, path: File, *, audience: Audience = "gm") -> Path:
    """Write a chronicle to read (.html or .md), or the log for `verify` (.jsonl). The GM's has every secret.

    It replaces an earlier export, never a campaign, and is written whole or not at all.
    """
    return write(View(campaign, audience), read_path(path))


def verify(campaign: Campaign | File, receipt: str | None = None, *, name: str | None = None) -> Report:
    """Check the hash chain, the ledger's dice and the file, of a campaign or of a .jsonl export.

    Given a path or a URL, it also reports on a campaign too damaged to open. Only with a `receipt` can it tell that
    a log was cut short or rebuilt.
    """
    promised = None if receipt is None else read_receipt(receipt)
    if isinstance(campaign, Campaign):
        return verify_open(log_of(campaign), promised)
    file = place_of(campaign, name)
    if isinstance(file, Path) and file.suffix.lower() == LOG_SUFFIX and not is_campaign(file):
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
