"""Entering the characters of a file, all in one entry."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from ledger import limits
from ledger.errors import ScarbookError
from ledger.play import roster
from ledger.play.arguments import given, read_command
from ledger.play.commands import Add, Command
from ledger.play.events import Added
from ledger.play.fields import Field
from ledger.play.state import World, first_id
from ledger.play.story import among
from ledger.play.table import Table


def _read_characters(rows: Sequence[tuple[str, Mapping[str, object]]], world: World) -> tuple[Command, ...]:
    """Each is where it stands in the file, and the keywords of an `add`."""
    characters = []
    for where, keywords in rows:
        try:
            characters.append(read_command(Add, given(Add, world.system, keywords), world))
        except ScarbookError as refusal:
            raise ScarbookError(f"{where}: {refusal}") from None
    return tuple(characters)


class ImportCharacters(Command, frozen=True, tag="import_characters"):
    source: Annotated[str, Field(control="none")]
    """The file's name."""
    characters: Annotated[tuple[Add, ...], Field(resolve=_read_characters, control="none")]
    remarks: Annotated[tuple[str, ...], Field(control="none")] = ()
    """What was left out or could not be known."""


def import_characters(table: Table, command: ImportCharacters) -> ImportCharacters:
    if sum(each.count or 1 for each in command.characters) > limits.CHARACTERS_IN_AN_ADD:
        raise ScarbookError(f"One import adds {limits.CHARACTERS_IN_AN_ADD} characters at most. Split the file.")
    added = tuple(
        roster.add(table, each, first_id(table.number) + len(among(table.events, Added))) for each in command.characters
    )
    return ImportCharacters(command.source, added, command.remarks)
