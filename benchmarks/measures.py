"""Each measure, with its yardstick and its target."""

import itertools
import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import scarbook as sb
from benchmarks.imports import importing, write_a_roll_log
from benchmarks.lookings import fill_a_ward, first_estimate, scrubbing
from benchmarks.measuring import compare, peak_allocated, peak_growth, report
from benchmarks.screens import entering, in_a_browser, stage_a_fight
from benchmarks.yardsticks import Floor, Peer
from ledger.registration import AnyCampaign


@dataclass(frozen=True)
class Long:
    """A long campaign, and as many events in the peer's store."""

    file: Path
    peer: Path
    scratch: Path
    pairs: int
    """For work that reads it all."""

    def replay(self) -> None:
        with sb.open(self.file) as c:
            sb.party(c)

    def peers_replay(self) -> None:
        with closing(Peer(self.peer)) as peer:
            assert peer.replay()

    def verify(self) -> None:
        assert sb.verify(self.file).ok

    def export(self) -> None:
        sb.export(self.file, self.scratch / "export.jsonl")

    @contextmanager
    def to_write_in(self) -> Iterator[tuple[AnyCampaign, Path]]:
        """A copy, so that no measure is of what another left behind."""
        with sb.open(copy := sb.backup(self.file, self.scratch / "copy.scarbook")) as c:
            yield c, copy
        copy.unlink()


def reading(long: Long) -> None:
    compare("Open and party, against the peer's replay", long.replay, long.peers_replay, pairs=long.pairs, target=0.8)
    report("Peak memory in opening", peak_growth(long.replay) / 1e6, "MB more than after imports", 100)
    compare("Verify, against the peer's replay", long.verify, long.peers_replay, pairs=long.pairs, target=2)
    with sb.open(long.file) as c:
        anywhere = random.Random(1)

        def look_back() -> None:
            sb.condition(c, "Mira", at=anywhere.randint(10, c.head))

        compare("A condition at any entry, against opening", look_back, long.replay, pairs=long.pairs, target=0.05)


def writing(long: Long) -> None:
    with (
        long.to_write_in() as (c, _),
        closing(Floor(long.scratch / "floor.db")) as floor,
        closing(Peer(long.scratch / "appends.db")) as peer,
    ):
        c.add("Dummy", stamina="1000D")
        versions, hit = itertools.count(1), partial(c.hit, "Dummy", 1, kind="energy")
        compare("A durable hit, against a bare commit", hit, floor.commit, pairs=1000, target=1.75)
        compare("A durable hit, against the peer's append (WAL)", hit, lambda: peer.append(next(versions)), pairs=400)
        compare("Undo, against a hit", c.undo, hit, pairs=200, target=5)


def correcting(long: Long) -> None:
    with long.to_write_in() as (c, _):
        first_hit = next(entry.number for entry in sb.log(c, session=1) if entry.kind == "hit")
        damage = itertools.count(10)

        def amend_the_hit() -> None:
            c.amend(first_hit, "misheard", damage=next(damage))

        compare("Amending the first session's hit, against opening", amend_the_hit, long.replay, pairs=3, target=10)
        for how, as_played in (("a leap", False), ("a step as played", True)):
            step = scrubbing(c, as_played=as_played)
            compare(f"The scrubber, {how}, against opening", step, long.replay, pairs=long.pairs, target=0.05)


def amending_a_sheet(long: Long) -> None:
    """The worst case: its difference never wears off."""
    with long.to_write_in() as (c, _):
        amend = partial(c.amend, 2, "misread", stamina="6D")
        compare("Amending the first sheet, against opening", amend, long.replay, pairs=1)


def screens(long: Long) -> None:
    with long.to_write_in() as (old, copy), sb.create(long.scratch / "new.scarbook") as new:
        for c in (old, new):
            stage_a_fight(c)
        compare("Enter to updated screen, against a new campaign", entering(old), entering(new), pairs=100, target=1.5)
        if (taken := in_a_browser(copy, long.scratch / "home", lines=40)) is not None:
            report("Enter to updated screen, in Chromium", taken, "ms", 100)


def forecasting(long: Long) -> None:
    with sb.create(long.scratch / "ward.scarbook") as c:
        fill_a_ward(c)
        forecast = partial(sb.forecast, c, "90 days")
        compare("A forecast, against the peer's replay", forecast, long.peers_replay, pairs=5, target=5)
        compare("Its first estimate on the screen", partial(first_estimate, c), long.peers_replay, pairs=5, target=0.5)


def another_system(rules: str, other: Long, usual: Long) -> None:
    """With as many events on each side, the ratio of the replays is that of the cost of an event."""
    target = 1.5 if rules == "3d6-tactical" else 1.25
    compare(f"Opening under {rules}, against Body Points", other.replay, usual.replay, pairs=usual.pairs, target=target)


def scaling(usual: Long, tenfold: Long) -> None:
    for work in (Long.replay, Long.verify, Long.export):
        title = f"{work.__name__.capitalize()}, against a tenth as much"
        compare(title, partial(work, tenfold), partial(work, usual), pairs=tenfold.pairs, target=12)


def importing_rolls(folder: Path, rolls: int) -> None:
    for suffix in (".csv", ".xlsx"):
        many, few = (importing(write_a_roll_log(folder / f"{size}{suffix}", size)) for size in (rolls, rolls // 10))
        title = f"Importing {rolls:,} rolls from {suffix}, against a tenth as many"
        compare(title, many, few, pairs=3, target=12)
        more, less = peak_allocated(many), peak_allocated(few)
        report("The same in memory", more / less, f"{more / 1e6:.0f} MB against {less / 1e6:.0f} MB", 12)
