"""Checking that a campaign's file is still as it was written."""

from collections.abc import Iterator
from dataclasses import dataclass

from ledger.display import Displayed
from ledger.log import Log
from ledger.play.evolve import evolve
from ledger.play.state import World
from ledger.play.system import RuleSystem
from ledger.records import UNREADABLE, body_decoder, decode_public, open_rolls
from ledger.store import chain
from ledger.store.connection import Damaged
from ledger.store.store import Store
from ledger.words import counted, printable

MOST_PROBLEMS = 20


@dataclass(frozen=True, repr=False)
class Report(Displayed):
    entries: int
    """How many were checked."""
    problems: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not self.problems

    def __str__(self) -> str:
        if self.ok:
            return f"The chain is whole: {counted(self.entries, 'entry', 'entries')}, each as it was written."
        return printable("\n  ".join(("This campaign has been altered or damaged:", *self.problems)))


def verify_log(log: Log) -> Report:
    """An open log also knows how long it has been, and so notices being cut short."""
    report = verify_store(log.store, log.system)
    try:
        log.tip()
    except Damaged as damage:
        return Report(report.entries, report.problems or (str(damage),))
    return report


def verify_store(store: Store, system: RuleSystem) -> Report:
    problems: list[str] = []
    previous = chain.Row(0, None, b"", b"", chain.START)
    world, checked = World(system, system.settings()), 0
    try:
        for row in store.rows():
            problems += _problems_with(store, row, previous, world, replay=not problems)
            previous, checked = row if row.number > 0 else previous, checked + 1
            if len(problems) >= MOST_PROBLEMS:
                break
        problems += store.faults()
    except Damaged as damage:
        problems.append(str(damage))
    return Report(checked, tuple(problems))


def _problems_with(store: Store, row: chain.Row, previous: chain.Row, world: World, *, replay: bool) -> Iterator[str]:
    """Past a bad entry the state means nothing, so only the bytes are checked."""
    try:
        if row.number < 1:
            yield f"There is a stray row, numbered {row.number}."
            return
        if row.number != previous.number + 1:
            yield f"Entry number {previous.number + 1} is missing."
        elif row.hash != chain.link(previous.hash, row.public, row.body):
            yield f"Entry number {row.number} does not match its hash: it has been changed or moved."
            return
        public, body = decode_public(row.public), body_decoder(world.system).decode(row.body)
        if (row.number, row.key, public.rolls) != (public.number, body.key, open_rolls(body.events)):
            yield f"Entry number {row.number} disagrees with itself about its number, its key or its rolls."
        elif replay and row.number == previous.number + 1:
            world.head = row.number
            evolve(world, body.events)
            for commitment in (public.seal.commitment, public.seal.hidden_commitment) if public.seal else ():
                store.secret(commitment)
    except UNREADABLE as problem:
        yield f"Entry number {row.number} cannot be read ({problem})."
