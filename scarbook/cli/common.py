"""What the commands share."""

from pathlib import Path
from typing import Annotated

import typer

from ledger.systems import SYSTEMS
from ledger.words import printable
from projections.view import Audience

File = Annotated[Path, typer.Argument(help="The campaign's file.", metavar="FILE", show_default=False)]
Rules = Annotated[str, typer.Option(help=f"The rule system: {', '.join(SYSTEMS)}.")]
For = Annotated[Audience, typer.Option(case_sensitive=False, help="With players, what is hidden is left out.")]


def say(text: str, *, err: bool = False) -> None:
    typer.echo(printable(text), err=err)
