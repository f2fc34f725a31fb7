"""A roster to fill in."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from ledger.errors import ScarbookError
from ledger.imports.cells import lettered
from ledger.imports.roster_columns import roster_slots
from ledger.registration import Registration
from ledger.words import opening, with_initials

_ADVICE = (
    "# One row to a character. Only the name is needed: an empty cell is the usual value.",
    "# Rows that begin with # are left out. So are the examples until you take the # away.",
)


Rows = Sequence[Sequence[str]]


def template_for(rules: Registration, file: Path) -> bytes:
    if (suffix := file.suffix.lower()) not in (".csv", ".tsv", ".xlsx"):
        raise ScarbookError(f"{file.name} is not a kind of file that a roster can be. End it in .csv, .tsv or .xlsx.")
    rows = _rows(rules)
    return _workbook(rows) if suffix == ".xlsx" else _delimited(rows, "\t" if suffix == ".tsv" else ",")


def _rows(rules: Registration) -> Rows:
    slots = roster_slots(rules)
    by_use = sorted(slots, key=lambda keyword: not slots[keyword].main)
    keywords = [*dict.fromkeys(("name", "player", "npc", "count", *by_use))]
    examples = ({**each, "name": f"# {each['name']}"} for each in rules.roster.examples)
    return [
        [_heading(keyword, rules) for keyword in keywords],
        *([line] for line in _ADVICE),
        *([each.get(keyword, "") for keyword in keywords] for each in examples),
    ]


def _heading(keyword: str, rules: Registration) -> str:
    """One that could be another field's, as HP could, says that it is the present value."""
    words = with_initials(keyword)
    return f"Current {words}" if any(keyword in each for each in rules.roster.synonyms.values()) else opening(words)


def _delimited(rows: Rows, delimiter: str) -> bytes:
    """Without the byte-order mark, Excel would not save it again as UTF-8."""
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: Rows) -> bytes:
    """Its columns are formatted as text, so that armor of 2/1 does not become a date."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Roster", "B2"
    for number, row in enumerate(rows, start=1):
        for place, text in enumerate(row, start=1):
            cell = sheet.cell(number, place, text or None)
            cell.number_format, cell.font = "@", Font(name="Calibri", size=11, bold=number == 1)
    for place, cells in enumerate(zip(*(row for row in rows if len(row) > 1), strict=True)):
        column = sheet.column_dimensions[lettered(place)]
        column.number_format, column.width = "@", max(8 if place else 18, *map(len, cells)) + 2
    book.save(content := io.BytesIO())
    return content.getvalue()
