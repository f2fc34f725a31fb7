"""Appending one entry: catch up under the lock, check the key, decide, chain, commit."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ledger.dice.seal import Drawn
from ledger.dice.typed import Typed, read_real_dice
from ledger.dicebox import DiceBox, practice_cup
from ledger.entry import Entry
from ledger.errors import ScarbookError
from ledger.keys import RunningCell, explicit_key, fingerprint
from ledger.log import Log, Tip
from ledger.options import Options, ReadOptions, split_options
from ledger.play import names
from ledger.play.arguments import given, read_command
from ledger.play.commands import Command, Create
from ledger.play.decide import decide
from ledger.play.state import World
from ledger.play.table import Table
from ledger.records import Body, Public, encode, open_rolls
from ledger.store import chain


@dataclass(frozen=True)
class _Request:
    """A write as it was asked for, before any name in it is looked up."""

    kind: type[Command]
    arguments: Mapping[str, object]
    options: ReadOptions
    key: str | None = None

    @property
    def said(self) -> dict[str, object]:
        return {**self.arguments, **self.options.recorded()}

    @property
    def fingerprint(self) -> str | None:
        return fingerprint(self.kind.verb(), self.said) if self.key else None

    def real_dice(self, world: World) -> tuple[Typed, ...]:
        if self.options.rolled is None:
            return ()
        return read_real_dice(self.options.rolled, world.system.purposes, lambda name: names.find(name, world))


class Writer:
    def __init__(self, log: Log, author: str, running_cell: RunningCell) -> None:
        self.log = log
        self._store = log.store
        self._dice = DiceBox(log.store)
        self._author = author
        self._running_cell = running_cell

    def begin(self, arguments: Mapping[str, object]) -> None:
        """Write the first entry, from the arguments `given`, inside the transaction that creates the file."""
        self._append(_Request(Create, arguments, ReadOptions()))

    def write(self, kind: type[Command], keywords: Mapping[str, object]) -> Entry:
        options, arguments = split_options(keywords)
        request = _Request(kind, given(kind, self.log.system, arguments, also=Options.__annotations__), options)
        request = replace(request, key=self._key_for(request))
        with self._store.lock:
            if options.preview:
                return self._repeat(request) or self._preview(request)
            with self._store.writing():
                if repeat := self._repeat(request):
                    return repeat
                entry, tip = self._append(request)
            self.log.advance(tip)
            return entry

    def _key_for(self, request: _Request) -> str | None:
        options = request.options
        if options.key is None and not options.preview and (cell := self._running_cell()):
            return cell.key(request.kind.verb(), request.said, options.again, self._store.keys_from)
        return explicit_key(options)

    def _repeat(self, request: _Request) -> Entry | None:
        if request.key is None or (number := self._store.number_with(request.key)) is None:
            return None
        world, body = self.log.world, self.log.body(number)
        if body.fingerprint != request.fingerprint:
            raise ScarbookError(f"That key belongs to number {number}, which has other arguments. Use a new key.")
        return Entry(number, body, world, repeat=True)

    def _preview(self, request: _Request) -> Entry:
        tip = self.log.tip()
        command, typed, table = self._decide(request, tip)
        return Entry(table.world.head, self._body(request, command, typed, table, tip.drawn), table.world, preview=True)

    def _append(self, request: _Request) -> tuple[Entry, Tip]:
        tip = self.log.tip()
        command, typed, table = self._decide(request, tip)
        number, cup = table.world.head, table.cup
        seal = self._dice.reseal(tip.drawn, table.events, table.world.seed)
        drawn = Drawn(number if seal else tip.drawn.sealed_in, cup.open_rolls.drawn, cup.hidden_rolls.drawn)
        stored = encode(self._body(request, command, typed, table, drawn))
        public = encode(Public(number, seal, open_rolls(table.events)))
        # Struct constructors check nothing. The table has evolved these events, so they must read back the same.
        body, world = self.log.decode(stored), table.world
        if body.events != tuple(table.events):
            raise AssertionError(f"The events of {command} would not replay as they were decided.")
        row = chain.Row(number, body.key, public, stored, chain.link(tip.hash, public, stored))
        self._store.append(row)
        return Entry(number, body, world), Tip(world, row.hash, drawn)

    def _decide(self, request: _Request, tip: Tip) -> tuple[Command, tuple[Typed, ...], Table]:
        options = request.options
        command, typed = (read_command(request.kind, request.arguments, tip.world), request.real_dice(tip.world))
        unsealed = options.preview or request.kind is Create
        cup = practice_cup(typed) if unsealed else self._dice.cup(tip.drawn, typed)
        table = Table(tip.world, cup, force=options.force, hidden=options.hidden)
        table.world.head += 1
        return decide(table, command), typed, table

    def _body(
        self, request: _Request, command: Command, typed: tuple[Typed, ...], table: Table, drawn: Drawn
    ) -> Body[Any, Any]:
        return Body(
            salt=secrets.token_hex(16),
            recorded=time.time_ns() // 1_000_000,
            author=self._author,
            key=request.key,
            fingerprint=request.fingerprint,
            hidden=table.hidden,
            force=table.force,
            note=request.options.note,
            typed=typed,
            drawn=drawn,
            command=command,
            events=tuple(table.events),
        )
