"""When a roll was made. It is kept as the file has it, so no one has to guess whether 01/02 is in January."""

import re
from functools import lru_cache

from ledger.imports.roll_logs.cells import is_nothing, read_words

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ISO = re.compile(r"(\d{4}-\d\d-\d\d)(?:[T ]00:00(?::00)?$|T(?=\d))")
_CLOCK = re.compile(r"(\d{1,2}):(\d\d)(?::\d\d(?:[.,]\d+)?)? ?(?:([ap])\.?m\b\.?)?(?:z|[-+]\d\d:?\d\d)?")
_PART_OF_A_DATE = re.compile(rf"\d{{1,18}}|{'|'.join(_MONTHS)}")

Instant = tuple[tuple[int, ...], int | None]
"""The numbers of a date, sorted, and the minute of the day."""


@lru_cache(maxsize=4096)
def read_time(cell: str) -> str:
    """A workbook adds a T and a midnight that no one typed."""
    return "" if is_nothing(cell) else _ISO.sub(r"\1 ", read_words(cell)).strip()


@lru_cache(maxsize=4096)
def instant(when: str) -> Instant:
    """What is left of a time however a spreadsheet program writes it again, to know the same roll by."""
    text, minute = when.lower(), None
    if clock := _CLOCK.search(text):
        hour = int(clock[1]) % 12 + 12 * (clock[3] == "p") if clock[3] else int(clock[1])
        text, minute = text.replace(clock[0], " "), 60 * hour + int(clock[2])
    parts = (_MONTHS.index(part) + 1 if part in _MONTHS else int(part) for part in _PART_OF_A_DATE.findall(text))
    date = tuple(sorted(part % 100 if 1900 < part < 2100 else part for part in parts))
    return date, None if date and not minute else minute


def is_exact(when: Instant) -> bool:
    """It has a whole date and a time of day, so it tells a roll from those of any other log."""
    date, minute = when
    return len(date) >= 3 and minute is not None
