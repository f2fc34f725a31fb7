"""The commands that bring files in."""

from pathlib import Path
from typing import Annotated

import typer

import scarbook as sb
from scarbook.cli.common import File, say


def import_file(
    file: File,
    source: Annotated[Path, typer.Argument(help="A character sheet (.gcs).", show_default=False)],
    name: Annotated[str | None, typer.Option(help="In place of the name in the file.")] = None,
    count: Annotated[int | None, typer.Option(help="Add so many, numbered.")] = None,
    npc: Annotated[bool, typer.Option("--npc", help="As non-player characters.")] = False,
    hidden: Annotated[bool, typer.Option("--hidden", help="For the GM's eyes only.")] = False,
) -> None:
    """Bring characters in from a file, as one entry."""
    with sb.open(file) as campaign:
        say(str(sb.import_characters(campaign, source, name=name, count=count, npc=npc or None, hidden=hidden)))


COMMANDS = {"import": import_file}
