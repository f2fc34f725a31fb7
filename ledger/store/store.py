"""Reading and appending a campaign's rows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import bindparam, func, insert, select
from sqlalchemy.schema import CreateIndex, CreateTable

from ledger.dice.seal import commitment_to
from ledger.errors import ScarbookError
from ledger.store.chain import Row
from ledger.store.connection import Connection, Damaged, compiled
from ledger.store.schema import APPLICATION_ID, FORMAT_VERSION, TRIGGERS, entries, metadata, secrets

PAGE = 1_000

_AFTER = entries.c.number > bindparam("after")
_ROWS = select(entries).where(_AFTER).order_by(entries.c.number).limit(PAGE)
_BODIES = (
    select(entries.c.number, entries.c.body)
    .where(_AFTER, entries.c.number <= bindparam("through"))
    .order_by(entries.c.number)
    .limit(PAGE)
)
_CORRECTIONS = _BODIES.where(entries.c.corrects.is_not(None))
_HEAD = compiled(select(func.max(entries.c.number)))
_ROW = select(entries).where(entries.c.number == bindparam("number"))
_KEYED = select(entries.c.number).where(entries.c.key == bindparam("key"))
_KEYS = select(entries.c.key, entries.c.number).where(entries.c.key.between(bindparam("low"), bindparam("high")))
_SECRET = select(secrets.c.secret).where(secrets.c.commitment == bindparam("commitment"))
_APPEND = compiled(insert(entries))


def claim(path: Path) -> None:
    """Take a file name for a new campaign, unless anything has it already."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise ScarbookError(f"{path} already exists. Open it, or choose another name.") from None
    except OSError as error:
        raise ScarbookError(f"{path} cannot be created ({error.strerror}). Check its folder.") from None


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = Connection(path)
        self._run = self._connection.run
        self.lock = self._connection.lock
        self.writing = self._connection.writing
        self.close = self._connection.close

    @classmethod
    def open(cls, path: Path) -> Self:
        """Open a campaign. Any other file is refused before anything is set or written."""
        if not path.is_file():
            raise ScarbookError(f"There is no campaign file at {path}. Check the name, or create it first.")
        store = cls(path)
        try:
            if store._run("PRAGMA application_id")[0][0] != APPLICATION_ID:
                raise ScarbookError(f"{path} is not a Scarbook campaign. Check the file's name.")
            if (version := store._run("PRAGMA user_version")[0][0]) > FORMAT_VERSION:
                raise ScarbookError(f"{path} is in format {version}, from a newer Scarbook. Upgrade to open it.")
        except BaseException:
            store.close()
            raise
        return store

    @classmethod
    @contextmanager
    def creating(cls, path: Path) -> Iterator[Self]:
        """A new file, with its tables, inside its first write. If that fails, there is no file."""
        claim(path)
        store = cls(path)
        try:
            with store.writing():
                store._run(f"PRAGMA application_id = {APPLICATION_ID}")
                store._run(f"PRAGMA user_version = {FORMAT_VERSION}")
                for table in metadata.sorted_tables:
                    store._run(CreateTable(table))
                    for index in table.indexes:
                        store._run(CreateIndex(index))
                for trigger in TRIGGERS.values():
                    store._run(trigger)
                yield store
        except BaseException:
            store.close()
            path.unlink()
            raise

    @property
    def closed(self) -> bool:
        return self._connection.closed

    def head(self) -> int:
        return int(self._run(_HEAD)[0][0] or 0)

    def row(self, number: int) -> Row:
        for found in self._run(_ROW, {"number": number}):
            return Row(*found)
        raise self._missing(number)

    def bodies(self, after: int, through: int) -> Iterator[tuple[int, bytes]]:
        """Read a page at a time, holding no lock in between."""
        while after < through:
            page = self._run(_BODIES, {"after": after, "through": through})
            if not page or page[-1][0] != after + len(page):
                numbers = {number for number, _ in page}
                raise self._missing(min(set(range(after + 1, after + len(page) + 2)) - numbers))
            yield from page
            after += len(page)

    def corrections(self, after: int, through: int) -> Iterator[tuple[int, bytes]]:
        """The bodies of the entries that correct others, which a replay must know of before it starts."""
        while page := self._run(_CORRECTIONS, {"after": after, "through": through}):
            yield from page
            after = page[-1][0]

    def rows(self, after: int = -(2**63)) -> Iterator[Row]:
        """Every row as it is, gaps and all."""
        while page := self._run(_ROWS, {"after": after}):
            yield from map(Row._make, page)
            after = page[-1][0]

    def number_with(self, key: str) -> int | None:
        return next((int(number) for (number,) in self._run(_KEYED, {"key": key})), None)

    def keys_from(self, prefix: str) -> dict[str, int]:
        """The keys that begin so, with their entries' numbers. What follows the prefix is plain ASCII."""
        return dict(map(tuple, self._run(_KEYS, {"low": prefix, "high": prefix + "~"})))

    def append(self, row: Row) -> None:
        self._run(_APPEND, row._asdict())

    def secret(self, commitment: str) -> bytes:
        for (secret,) in self._run(_SECRET, {"commitment": commitment}):
            if isinstance(secret, bytes) and commitment_to(secret) == commitment:
                return secret
        raise Damaged(f"{self.path} has lost the secret of its dice. Go back to a copy of it.")

    def secrets(self) -> list[bytes]:
        return [secret for (secret,) in self._run(select(secrets.c.secret))]

    def keep_secret(self, secret: bytes) -> str:
        """Store a secret, and return the commitment by which it is found."""
        self._run(insert(secrets), {"commitment": commitment_to(secret), "secret": secret})
        return commitment_to(secret)

    def faults(self) -> Sequence[str]:
        """What SQLite finds wrong with the file, and any guard that has been taken off it."""
        found = [f"SQLite reports: {fault}." for (fault,) in self._run("PRAGMA integrity_check") if fault != "ok"]
        guards = dict(self._run("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'"))
        lost = [name for name, sql in TRIGGERS.items() if guards.get(name) != sql]
        return found + [f"The append-only trigger {name} has been removed or changed." for name in lost]

    def unreadable(self, number: int, problem: Exception) -> Damaged:
        return Damaged(
            f"{self.path} is damaged: entry number {number} is unreadable ({problem}). Go back to a copy of it."
        )

    def _missing(self, number: int) -> Damaged:
        return Damaged(f"{self.path} has lost entry number {number}. Go back to a copy of it.")


def is_campaign(file: Path) -> bool:
    """Asked of SQLite: to open a live campaign any other way would drop its locks."""
    try:
        Store.open(file).close()
    except ScarbookError:
        return False
    return True
