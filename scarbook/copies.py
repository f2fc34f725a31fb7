"""A second campaign like the first: copied from it, or made again from its export."""

import warnings
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from ledger.opening import File, read_path
from ledger.registration import AnyCampaign
from ledger.store.address import Address, Place
from ledger.store.errors import Damaged
from ledger.store.store import Store
from ledger.values import read_name, reading
from projections.files import new_file
from projections.salvage.marks import open_store
from projections.salvage.salvaging import DamageWarning
from scarbook import campaigns
from scarbook.exports import Source, place_of_source, verify_at
from scarbook.restoring import restore_to


def backup(campaign: Source, path: File, *, name: str | None = None) -> Path:
    """Copy a campaign to a new file, which opens like any other. It is safe during play, and holds every secret.

    It never overwrites. The copy is verified before it takes its name, so a damaged campaign is refused.
    """
    place, file = place_of_source(campaign, name), read_path(path)
    with new_file(file) as draft:
        try:
            with _store_of(campaign, place) as store:
                store.copy_to(draft)
            problems = verify_at(draft).problems
        except Damaged as damage:
            problems = (str(damage),)
        if problems:
            raise ScarbookError(
                f"{place} is damaged, so no backup was made. `scarbook verify` says where, and `scarbook export` "
                "saves what is sound."
            )
    return file


def _store_of(campaign: Source, place: Place) -> AbstractContextManager[Store]:
    """An open campaign can be saved even after its file has been deleted."""
    if isinstance(campaign, Campaign) and not (store := log_of(campaign).store).closed:
        return nullcontext(store)
    return closing(open_store(place))


def restore(export: File, path: File | Address, *, name: str | None = None, author: str | None = None) -> AnyCampaign:
    """Make a campaign from the GM's .jsonl export, and open it. It has the same chain, keys, secrets and next dice.

    `path` is a new file, or a PostgreSQL URL, where `name` or #name says what to call it if not by its own name.
    It never overwrites, and a refusal leaves nothing behind.
    """
    source, signer = read_path(export), None if author is None else reading("author", read_name, author)
    place, header = restore_to(campaigns.place_of(path, name), source)
    if header.salvage:
        warnings.warn(DamageWarning(f"{source} comes from a damaged campaign.", *header.salvage), stacklevel=2)
    return campaigns.open(place, author=signer)
