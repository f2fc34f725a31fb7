"""Exports, by the suffix of the file."""

from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

from ledger.campaign import Campaign, log_of
from ledger.errors import ScarbookError
from ledger.words import listed
from projections.conditions import Party
from projections.files import stem_for, write_whole
from projections.proof.export import write_export
from projections.proof.lines import LOG_SUFFIX, Losses
from projections.review.chronicle import chapters, markdown_chronicle, subtitle
from projections.review.timeline import Timeline
from projections.spreadsheets.writing import write_csv, write_workbook
from projections.view import View
from widgets.lanes import Lanes, the_party
from widgets.rendering import render, static


def write(view: View, file: Path, losses: Losses | None = None) -> Path:
    """Only the log has a place for what a salvage left out."""
    suffix = require_suffix(file).suffix.lower()
    return write_export(view, file, losses) if suffix == LOG_SUFFIX else _WRITERS[suffix](view, file)


def require_suffix(file: Path) -> Path:
    if file.suffix.lower() not in (suffixes := [*_WRITERS, LOG_SUFFIX]):
        raise ScarbookError(f"{file} cannot be an export: its name must end in {listed(suffixes, 'or')}.")
    return file


def write_markdown(file: Path, blocks: Iterable[str]) -> Path:
    return write_whole(file, ["\n\n".join(blocks).encode(), b"\n"])


def beside(campaign: Campaign, ending: str) -> Path:
    """Where a screen saves things. For a campaign on a server, that is the working folder."""
    if isinstance(place := log_of(campaign).store.place, Path):
        return place.with_name(f"{place.stem}-{ending}")
    return Path.cwd() / f"{stem_for(place.campaign or campaign.name)}-{ending}"


def _write_html(view: View, file: Path) -> Path:
    """One page with no script, which loads nothing."""
    timeline = Timeline(view)
    deque(timeline.read(), maxlen=0)
    page = render(
        "chronicle",
        name=view.present.name,
        subtitle=subtitle(view),
        party=Party(view, view.present),
        lanes=Lanes(timeline, the_party(timeline), range(1, view.present.head + 1)),
        chapters=list(chapters(view)),
        css="".join(map(static, ("ledger.css", "history.css", "chronicle.css"))),
    )
    return write_whole(file, [page.encode()])


_WRITERS: dict[str, Callable[[View, Path], Path]] = {
    ".html": _write_html,
    ".md": lambda view, file: write_markdown(file, markdown_chronicle(view)),
    ".csv": write_csv,
    ".xlsx": write_workbook,
}
