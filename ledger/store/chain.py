"""The hash chain over the stored bytes."""

from hashlib import sha256
from typing import NamedTuple

START = bytes(32)


class Row(NamedTuple):
    number: int
    key: str | None
    corrects: int | None
    public: bytes
    body: bytes
    hash: bytes


def link(previous: bytes, public: bytes, body_hash: bytes) -> bytes:
    """The parts are hashed apart, so that the chain can be checked by someone given only the body's hash."""
    return sha256(previous + sha256(public).digest() + body_hash).digest()


def hash_of(body: bytes) -> bytes:
    return sha256(body).digest()
