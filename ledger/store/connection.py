"""One connection to a SQLite file: patient with other writers, and plain about what went wrong."""

import random
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import ClauseElement, Executable, NullPool, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from ledger.errors import ScarbookError

PATIENCE_SECONDS = 15

_TROUBLES = {
    sqlite3.SQLITE_NOTADB: "is not a Scarbook campaign. Check the file's name",
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that one and try again",
    sqlite3.SQLITE_READONLY: "cannot be written: it or its folder is read-only, or it has been moved",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check that you may read it and write in its folder",
    sqlite3.SQLITE_FULL: "cannot grow because the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "met a disk error. Check the disk and try again",
}


class Damaged(ScarbookError):
    """The file is a campaign, but no longer as it was written."""


class Unconfirmed(ScarbookError):
    """A server was lost after COMMIT was sent, so the write may have gone either way."""


class Connection:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        """Widget callbacks and cells run on different threads, and share a campaign."""
        self._uri = f"{path.absolute().as_uri()}?mode=rw"
        engine = create_engine("sqlite://", creator=self._connect, poolclass=NullPool, isolation_level="AUTOCOMMIT")
        try:
            self._connection = engine.connect()
        except DBAPIError as error:
            raise self._explained(error) from None

    def _connect(self) -> sqlite3.Connection:
        """The driver starts no transactions and waits for no locks: both are done here."""
        return sqlite3.connect(self._uri, uri=True, timeout=0, isolation_level=None, check_same_thread=False)

    def run(self, statement: Executable | str, values: Mapping[str, object] | None = None) -> Sequence[Any]:
        """Run a statement to its end, since an open cursor would block writers."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        with self.lock:
            if self.closed:
                raise ScarbookError(f"{self.path} has been closed. Open it again with sb.open.")
            while True:
                try:
                    return self._execute(statement, values)
                except (DBAPIError, sqlite3.Error) as error:
                    if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise self._explained(error) from None
                except KeyboardInterrupt:
                    self._connection.rollback()  # SQLAlchemy has dropped the connection; this lets it make another.
                    raise
                # SQLite's own busy timeout backs off ever further, which starves whoever has waited longest.
                time.sleep(random.uniform(0.0005, 0.005))

    def _execute(self, statement: Executable | str, values: Mapping[str, object] | None) -> Sequence[Any]:
        """Plain text goes straight to the driver, which makes a write a good deal quicker."""
        if isinstance(statement, str):
            driver: Any = self._connection.connection.driver_connection
            return list(driver.execute(statement, values or ()))
        result = self._connection.execute(statement, values)
        return result.all() if result.returns_rows else ()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the file's write lock. Everything done inside is on the disk afterwards, or none of it."""
        with self.lock:
            # Per connection, and a connection may have been replaced. EXTRA also syncs the journal's removal.
            if not self.closed and not self._connection.info.get("durable"):
                self.run("PRAGMA journal_mode = DELETE")  # Under WAL, a copy of the file lacks its latest entries.
                self.run("PRAGMA synchronous = EXTRA")
                self._connection.info["durable"] = True
            try:
                self.run("BEGIN IMMEDIATE")
                yield
                self.run("COMMIT")
            except BaseException:
                if not self.closed:
                    self._connection.connection.rollback()
                raise

    @property
    def closed(self) -> bool:
        return self._connection.closed

    def close(self) -> None:
        with self.lock:
            self._connection.close()

    def _explained(self, error: Exception) -> ScarbookError:
        if trouble := _TROUBLES.get(_code(error)):
            return ScarbookError(f"{self.path} {trouble}.")
        return Damaged(f"{self.path} is damaged ({_from_driver(error)}). Go back to a copy of it.")


def compiled(statement: ClauseElement) -> str:
    """The text of a statement that every write runs, worked out once."""
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))


def _from_driver(error: Exception) -> object:
    return error.orig if isinstance(error, DBAPIError) else error


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return int(getattr(_from_driver(error), "sqlite_errorcode", 0)) & 0xFF
