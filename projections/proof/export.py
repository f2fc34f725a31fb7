"""The log as JSON lines: writing one for an audience, and checking one. docs/format.md fixes the form."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from ledger.dice.seal import commitment_to
from ledger.errors import ScarbookError
from ledger.records import UNREADABLE, decode_public, encode
from ledger.store import chain
from ledger.store.schema import FORMAT_VERSION
from projections.files import write_whole
from projections.proof.chain import ChainCheck
from projections.proof.receipts import Receipt
from projections.proof.report import Report
from projections.view import Audience, View

LOG_SUFFIX = ".jsonl"


class Header(Struct, frozen=True):
    scarbook: int
    """The format's version."""
    audience: Audience
    name: str
    rules: str
    secrets: tuple[str, ...] = ()
    """In hex, and for the GM alone."""


class Line(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag="entry"):
    """The stored parts are held as text, so that their bytes stay exactly as they were hashed."""

    number: int
    public: str
    body_hash: str
    hash: str
    text: str | None = None
    """For the players: the entry in words, as it stood when exported."""
    body: str | None = None


class Footer(Struct, frozen=True, forbid_unknown_fields=True, tag="end"):
    entries: int
    words_hash: str
    """The chain does not cover the header and the entries' text. This shows a mishap there, though not a forgery."""


_decode_line = msgspec.json.Decoder(Line | Footer).decode


def write_export(view: View, file: Path) -> Path:
    return write_whole(file, (line + b"\n" for line in _lines(view)))


def _lines(view: View) -> Iterator[bytes]:
    log, world = view.log, view.present
    secrets = () if view.for_players else tuple(sorted(secret.hex() for secret in log.store.secrets()))
    audience: Literal["gm", "players"] = "players" if view.for_players else "gm"
    yield encode(header := Header(FORMAT_VERSION, audience, world.name, world.system.name, secrets))
    words = _Words(header)
    for row, version in zip(log.store.rows(), log.versions(0, world.head), strict=False):
        entry = view.entry(version) if view.for_players else None
        text, body = str(entry) if entry else None, None if view.for_players else row.body.decode()
        words.add(text)
        yield encode(Line(row.number, row.public.decode(), chain.hash_of(row.body).hex(), row.hash.hex(), text, body))
    yield encode(Footer(world.head, words.hash.hexdigest()))


def verify_export(name: str, lines: Iterable[str], receipt: Receipt | None) -> Report:
    filled = ((place, line) for place, line in enumerate(lines, start=1) if line.strip())
    header = _header(name, next(filled, (1, ""))[1])
    check, words, last, footer = ChainCheck(_secrets_in(header), receipt), _Words(header), 0, None
    for place, text in filled:
        last += 1
        try:
            line = _decode_line(text)
            if isinstance(line, Footer):
                last, footer = last - 1, line
            else:
                last, footer = line.number, None
                words.add(line.text)
                _check_line(line, check)
        except UNREADABLE as problem:
            check.problems.append(f"Entry number {last} cannot be read, on line {place} ({problem}).")
        if check.has_seen_enough:
            break
    report = check.report()
    if report.ok and (footer is None or footer.entries != last):
        return Report(report.entries, (f"The export breaks off after entry number {last}. Ask for it again.",))
    if report.ok and footer and footer.words_hash != words.hash.hexdigest():
        return Report(report.entries, ("The entries are sound, but the words that tell them have been edited.",))
    if report.ok and header.audience == "players":
        return replace(report, notes=(*report.notes, "The entries’ words are the GM’s telling, and are not proved."))
    return report


def _check_line(line: Line, check: ChainCheck) -> None:
    body_hash = bytes.fromhex(line.body_hash)
    if line.body is not None and chain.hash_of(line.body.encode()) != body_hash:
        body_hash = b""
    if check.link(line.number, line.public.encode(), body_hash, bytes.fromhex(line.hash)):
        check.contents(line.number, decode_public(line.public))


def _header(name: str, line: str) -> Header:
    try:
        header = msgspec.json.decode(line, type=Header)
        _secrets_in(header)
    except UNREADABLE:
        raise ScarbookError(f"{name} is not a Scarbook export, or has lost its first line. Check the file.") from None
    if header.scarbook > FORMAT_VERSION:
        raise ScarbookError(f"{name} is in format {header.scarbook}, from a newer Scarbook. Upgrade to check it.")
    return header


def _secrets_in(header: Header) -> dict[str, bytes]:
    return {commitment_to(secret): secret for secret in map(bytes.fromhex, header.secrets)}


class _Words:
    def __init__(self, header: Header) -> None:
        self.hash = hashlib.sha256()
        for text in (header.name, header.rules):
            self.add(text)

    def add(self, text: str | None) -> None:
        self.hash.update(f"{text or ''}\n".encode())
