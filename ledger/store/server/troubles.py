"""What went wrong on a server, in a GM's words."""

import psycopg
from psycopg import errors

from ledger.errors import ScarbookError
from ledger.store.address import Address
from ledger.store.errors import damaged


class Disconnected(ScarbookError):
    """The server cannot be reached, or has stopped answering."""


_PASSWORD = "Give the password in ~/.pgpass, in PGPASSWORD or in the address"
_MENDS = {
    "password": f"Check the user's name. {_PASSWORD}",
    "does not exist": "Check the names of the database and the user",
    "pg_hba.conf": "Ask whoever runs the server to let this computer in",
}
_TROUBLES: dict[type[Exception], str] = {
    errors.LockNotAvailable: "is locked by another program. Close that one and try again",
    errors.ReadOnlySqlTransaction: "cannot be written: the server, or your role on it, is read-only",
    errors.DiskFull: "cannot grow because the server's disk is full. Free some space and try again",
}
_DAMAGE = (
    errors.UndefinedTable,
    errors.UndefinedColumn,
    errors.RaiseException,
    errors.DataCorrupted,
    errors.IndexCorrupted,
    psycopg.IntegrityError,
)


def wrong_option(address: Address) -> ScarbookError:
    return ScarbookError(
        f"The address of {address.database} has an option that PostgreSQL does not take. "
        "Check what follows the ?, and in a password write & as %26."
    )


def not_connected(address: Address, error: Exception) -> Disconnected:
    reason = _first_line(error).rpartition("failed: ")[2].removeprefix("FATAL: ").removeprefix("fe_sendauth: ")
    mends = (mend for sign, mend in _MENDS.items() if sign in reason)
    mend = next(mends, "Check the address and that the server is running, then try again")
    return Disconnected(f"Cannot connect to {address.database} ({reason}). {mend}.")


def lost(address: Address) -> Disconnected:
    return Disconnected(
        f"The connection to {address.database} was lost, and nothing was stored. Try again once the server is back."
    )


def refused(address: Address, error: Exception) -> ScarbookError:
    if trouble := _TROUBLES.get(type(error)):
        return ScarbookError(f"{address} {trouble}.")
    if isinstance(error, _DAMAGE):
        return damaged(address, _first_line(error))
    mend = "Ask the database's owner to grant it" if isinstance(error, errors.InsufficientPrivilege) else "Try again"
    return ScarbookError(f"{address} refused that ({_first_line(error)}). {mend}.")


def _first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split())
