"""The commands that get a campaign out, and back."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

import scarbook as sb
from projections.salvage.salvaging import DamageWarning
from scarbook.cli.common import Commands, File, For, say


def export(
    file: File,
    to: Annotated[
        str, typer.Argument(help="The log (.jsonl), the rolls (.csv), a workbook (.xlsx) or a chronicle (.html, .md).")
    ],
    audience: For = "gm",
) -> None:
    """Write the campaign out, or what is sound of a damaged one. The GM's export holds every secret."""
    secrets = (
        "It holds every secret. For the players, add --audience players."
        if audience == "gm"
        else "It holds no secrets."
    )
    with _telling_of_damage():
        say(f"Wrote {sb.export(file, to, audience=audience)}. {secrets}")


def restore(
    export: Annotated[str, typer.Argument(help="The GM's .jsonl export.")],
    to: Annotated[str, typer.Argument(help="A new file, or postgresql://user@host/database#campaign.")],
) -> None:
    """Make a campaign again from its export, to go on playing. It never overwrites."""
    with _telling_of_damage(), sb.restore(export, to) as campaign:
        say(f"Restored {campaign}.\nIts receipt is {sb.receipt(campaign)}")


def backup(file: File, to: Annotated[str, typer.Argument(help="A new file.")]) -> None:
    """Copy the campaign, even during play. It never overwrites."""
    say(f"Wrote {sb.backup(file, to)}. It opens like any campaign, and holds every secret.")


@contextmanager
def _telling_of_damage() -> Iterator[None]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", DamageWarning)
        yield
    for warning in caught:
        say(str(warning.message), err=True)


COMMANDS: Commands = {"export": export, "restore": restore, "backup": backup}
