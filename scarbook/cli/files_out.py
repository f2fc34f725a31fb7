"""The commands that get a campaign out, and back."""

from pathlib import Path
from typing import Annotated

import typer

import scarbook as sb
from scarbook.cli.common import File, For, say


def export(
    file: File,
    to: Annotated[Path, typer.Argument(help="A chronicle to read (.html or .md), or the log (.jsonl).")],
    audience: For = "gm",
) -> None:
    """Write the campaign out. The GM's export holds every secret; the players' holds none."""
    with sb.open(file) as campaign:
        written = sb.export(campaign, to, audience=audience)
    secrets = (
        "It holds every secret. For the players, add --audience players."
        if audience == "gm"
        else "It holds no secrets."
    )
    say(f"Wrote {written}. {secrets}")


COMMANDS = {"export": export}
