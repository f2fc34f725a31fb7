"""The shapes in which a rule system describes a character, so that no screen need know which system it shows."""

from dataclasses import dataclass, field

from ledger.display import Displayed
from ledger.gametime import GameTime, to_the_second
from ledger.words import Tone, figure, printable


@dataclass(frozen=True)
class Gauge:
    """A row of cells that fills from both ends. Each run is a tone and a number of cells, outermost first."""

    cells: int
    from_left: tuple[tuple[Tone, int], ...]
    from_right: tuple[tuple[Tone, int], ...]
    ticks: tuple[int, ...]
    """Counted in cells from the right."""
    left_text: str
    right_text: str


@dataclass(frozen=True)
class Legend:
    """The headings and the key for a system's gauges."""

    left: str
    right: str
    reading: str
    tones: tuple[Tone, ...]
    overlap: str
    ticks: str


@dataclass(frozen=True)
class Clock:
    """Something that will happen to a character if time passes."""

    label: str
    detail: str
    due: int
    urgent: bool = False

    @property
    def time(self) -> str:
        return to_the_second(GameTime(self.due))


@dataclass(frozen=True, kw_only=True)
class Glance:
    """What the GM sees of a character in one row."""

    gauge: Gauge
    reading: int
    out_of: int
    footnote: str
    caption: tuple[str, ...]
    penalty: str
    tone: Tone
    """Of the status."""
    tags: tuple[tuple[str, Tone], ...]
    clocks: tuple[Clock, ...]

    @property
    def remarks(self) -> tuple[str, ...]:
        """The tags, as they read in the middle of a line."""
        return tuple(tag[0].lower() + tag[1:] for tag, _ in self.tags)


@dataclass(frozen=True, kw_only=True, repr=False)
class Condition(Displayed):
    """How a character is at one moment. Each rule system adds its own fields."""

    name: str
    player: str | None
    npc: bool
    retired: bool
    status: str
    penalty: int
    conscious: bool
    dying: bool
    dead: bool
    glance: Glance = field(compare=False)

    def __str__(self) -> str:
        glance = self.glance
        parts = (
            self.status,
            f"{figure(glance.reading)}/{glance.out_of}",
            glance.gauge.right_text,
            glance.gauge.left_text,
            glance.penalty,
            *glance.remarks,
        )
        return printable(f"{self.name}: {', '.join(part for part in parts if part)}")


@dataclass(frozen=True)
class Step:
    """One entry's share in a number."""

    entry: int
    change: int | None
    text: str


@dataclass(frozen=True)
class Reason:
    """One number of a condition, with the rule and the entries behind it."""

    field: str
    value: str
    rule: str
    steps: tuple[Step, ...] = ()
