"""The `scarbook` command."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

import scarbook as sb
from ledger.campaign import log_of
from ledger.errors import looks_like_an_address
from ledger.opening import read_path, read_place
from ledger.systems import DEFAULT_RULES
from ledger.values import read_name, reading
from scarbook import launcher
from scarbook.campaigns import AUTHOR, SERVER
from scarbook.cli import files_in, files_out
from scarbook.cli.common import Author, File, For, Rules, say
from scarbook.demo import create_demo, kept_demo

app = typer.Typer(
    help="A campaign ledger for tabletop game masters. With no command, it opens in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
)

Port = Annotated[int, typer.Option(min=1, max=65535, help="The port to try first.")]
Browser = Annotated[bool, typer.Option(help="Open the browser, as well as printing the address.")]


@app.callback(invoke_without_command=True)
def front_door(context: typer.Context, port: Port = 8888, browser: Browser = True, author: Author = None) -> None:
    _sign_as(author)
    if context.invoked_subcommand is None:
        launcher.show_page(None, port=port, browser=browser)


@app.command()
def demo(rules: Rules = DEFAULT_RULES, port: Port = 8888, browser: Browser = True, author: Author = None) -> None:
    """Open a demo campaign in the browser. What you do in it is kept."""
    file = kept_demo(rules)
    say(f"The demo is kept in {file}. Delete that file to start it afresh.")
    open_screen(str(file), port, browser, author)


@app.command("open")
def open_screen(file: File, port: Port = 8888, browser: Browser = True, author: Author = None) -> None:
    """Open a campaign's screens in the browser."""
    _sign_as(author)
    with sb.open(file) as campaign:  # Refuse a bad one here, where the message can be seen.
        place = log_of(campaign).store.place
    if not isinstance(place, Path):
        os.environ[SERVER] = place.url_with_passwords()
    launcher.show_page(place if isinstance(place, Path) else None, port=port, browser=browser)


@app.command()
def lab(
    folder: Annotated[str, typer.Argument(help="Where your notebooks and campaigns are.")] = ".",
    port: Port = 8888,
    browser: Browser = True,
    author: Author = None,
) -> None:
    """Open JupyterLab in a folder, with copies of Scarbook's notebooks."""
    _sign_as(author)
    launcher.show_lab(read_path(folder), port=port, browser=browser)


@app.command()
def new(
    file: File,
    rules: Rules = DEFAULT_RULES,
    demo: Annotated[bool, typer.Option("--demo", help="Fill it with the demo campaign.")] = False,
    author: Author = None,
) -> None:
    """Create a campaign. It never overwrites one."""
    _sign_as(author)
    if demo:
        create_demo(file, rules)
    else:
        sb.create(file, rules).close()
    say(f"Created {read_place(file)}.")


@app.command(context_settings={"ignore_unknown_options": True})
def do(
    file: File,
    line: Annotated[list[str], typer.Argument(help="Such as: hit mira 12. Try: help")],
    author: Author = None,
) -> None:
    """Record one line, as typed on the GM screen."""
    with sb.open(file, author=author) as campaign:
        say(str(campaign.do(" ".join(line))))


@app.command()
def status(file: File, audience: For = "gm") -> None:
    """Print everyone's condition."""
    with sb.open(file) as campaign:
        say(f"{campaign}\n\n{sb.party(campaign, audience=audience)}")


@app.command()
def log(file: File, audience: For = "gm") -> None:
    """Print every entry, oldest first."""
    with sb.open(file) as campaign:
        say(str(sb.log(campaign, audience=audience)))


@app.command()
def audit(file: File, number: Annotated[int, typer.Argument(help="The entry's number.")], audience: For = "gm") -> None:
    """Print an entry's dispute card."""
    with sb.open(file) as campaign:
        say(str(sb.audit(campaign, number, audience=audience)))


@app.command()
def recap(
    file: File,
    session: Annotated[int | None, typer.Option(help="Its number. Unless given, the latest.")] = None,
    audience: For = "gm",
) -> None:
    """Print the story of a game session, as Markdown."""
    with sb.open(file) as campaign:
        say(str(sb.recap(campaign, session, audience=audience)))


@app.command()
def receipt(file: File) -> None:
    """Print a line for the players to keep, which vouches for the log as it is now."""
    with sb.open(file) as campaign:
        say(sb.receipt(campaign))


@app.command()
def verify(
    file: Annotated[str, typer.Argument(help="A campaign, or a .jsonl export of one.", metavar="FILE")],
    receipt: Annotated[str | None, typer.Option(help="A receipt that the GM handed out.", metavar="TEXT")] = None,
) -> None:
    """Check the chain, the dice and the file. Exits with 1 if any is not as it was written."""
    report = sb.verify(file, receipt)
    say(str(report))
    raise typer.Exit(0 if report.ok else 1)


for _name, _command in (files_in.COMMANDS | files_out.COMMANDS).items():
    app.command(_name)(_command)


def _sign_as(author: str | None) -> None:
    """Through the environment, which the browser's kernels inherit."""
    if author is not None:
        os.environ[AUTHOR] = reading("--author", read_name, author)


def _run() -> None:
    """Typer's own complaints repeat the arguments, and an address among them may hold a password."""
    said = [*sys.argv[1:], *(each.partition("=")[2] for each in sys.argv[1:] if each.startswith("--"))]
    addresses = list(filter(looks_like_an_address, said))
    try:
        sys.exit(app(standalone_mode=not addresses) or 0)
    except typer.TyperException as complaint:
        message = complaint.format_message()
        for address in addresses:
            message = message.replace(address, "ADDRESS").replace(repr(address), "ADDRESS")
        say(f"{message} For help, try: scarbook --help", err=True)
        sys.exit(complaint.exit_code)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run()
    except sb.ScarbookError as refusal:
        say(str(refusal), err=True)
        sys.exit(1)
    except OSError as trouble:
        say(f"{trouble.filename or 'Scarbook'}: {trouble.strerror}. Check the path and its permissions.", err=True)
        sys.exit(1)
