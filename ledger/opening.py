"""Creating and opening campaign files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ledger.errors import ScarbookError, Unreadable, quoted
from ledger.keys import RunningCell
from ledger.log import Log
from ledger.records import UNREADABLE, rules_named_in
from ledger.registration import AnyCampaign, Registration
from ledger.store.store import Store
from ledger.systems import SYSTEMS
from ledger.values import read_name, reading
from ledger.writer import Writer

File = str | os.PathLike[str]


def read_path(file: object) -> Path:
    if not isinstance(file, str | os.PathLike) or not str(file):
        raise Unreadable(file, "the name of a file").about("A campaign's path")
    try:
        path = Path(file).expanduser()
        with suppress(FileNotFoundError):
            path.stat()
    except (OSError, RuntimeError, ValueError) as problem:
        reason = getattr(problem, "strerror", problem)
        raise ScarbookError(f"{quoted(str(file))} cannot be used as a path ({reason}). Check it.") from None
    return path


def create_campaign(
    path: Path, registered: Registration, arguments: Mapping[str, object], author: str, cell: RunningCell
) -> AnyCampaign:
    author = reading("author", read_name, author)
    with Store.creating(path) as store:
        writer = Writer(Log(store, registered.system), author, cell)
        writer.begin({**arguments, "rules": registered.system.name})
    return registered.campaign(writer)


def open_campaign(path: Path, author: str, cell: RunningCell) -> AnyCampaign:
    author = reading("author", read_name, author)
    store = Store.open(path)
    try:
        registered = registration_of(store)
        log = Log(store, registered.system)
        log.tip()
    except BaseException:
        store.close()
        raise
    return registered.campaign(Writer(log, author, cell))


def registration_of(store: Store) -> Registration:
    try:
        rules = rules_named_in(store.row(1).body)
    except UNREADABLE as problem:
        raise store.unreadable(1, problem) from None
    if rules not in SYSTEMS:
        raise ScarbookError(f"{store.path} is played under {rules}, which this Scarbook lacks. Upgrade to open it.")
    return SYSTEMS[rules]
