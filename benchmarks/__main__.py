"""Run every benchmark: python run.py bench [--events N]."""

import argparse
import itertools
import platform
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import scarbook as sb
from benchmarks.evenings import CASTS, play
from benchmarks.imports import importing, peak_bytes, write_a_roll_log
from benchmarks.lookings import fill_a_ward, first_estimate, scrubbing
from benchmarks.screens import entering, in_a_browser, stage_a_fight
from benchmarks.yardsticks import Floor, Peer
from ledger.systems import DEFAULT_RULES

Work = Callable[[], object]


def compare(title: str, ours: Work, theirs: Work, *, pairs: int, target: float | None = None) -> None:
    """Machines are noisy, so take the median ratio of pairs, and let each side go first in turn."""
    timings = []
    for pair in range(pairs):
        taken = {}
        for work in (ours, theirs) if pair % 2 else (theirs, ours):
            start = perf_counter()
            work()
            taken[work] = perf_counter() - start
        timings.append((taken[ours], taken[theirs]))
    ratio = median(mine / other for mine, other in timings)
    mine, other = (1000 * median(side) for side in zip(*timings, strict=True))
    verdict = "" if target is None else f", target {target}: {'met' if ratio <= target else 'MISSED'}"
    print(f"{title}: {ratio:.2f} ({mine:.2f} ms against {other:.2f} ms){verdict}")


def open_and_look(campaign: Path) -> None:
    with sb.open(campaign) as c:
        sb.party(c)


def peers_replay(peer_file: Path, events: int) -> None:
    with closing(Peer(peer_file)) as peer:
        assert peer.replay() == events


def cold_reads(campaign: Path, theirs: Work) -> None:
    def verify() -> None:
        assert sb.verify(campaign).ok

    compare("Open and party, against the peer's replay", partial(open_and_look, campaign), theirs, pairs=15, target=0.8)
    compare("Verify, against the peer's replay", verify, theirs, pairs=9, target=2)


def corrections(campaign: Path) -> None:
    """On a copy, so that the other measures are of a log without corrections."""
    with sb.open(shutil.copyfile(campaign, campaign.with_name("corrected.scarbook"))) as c:
        first_hit = next(entry.number for entry in sb.log(c, session=1) if entry.kind == "hit")
        damage = itertools.count(10)

        def amend() -> None:
            c.amend(first_hit, "misheard", damage=next(damage))

        replay = partial(open_and_look, campaign)
        compare("Amending the first session's hit, against a replay", amend, replay, pairs=5, target=10)
        stamina = (f"{dice}D" for dice in itertools.count(6))
        title = "Amending the first sheet, which every later entry feels"
        compare(title, lambda: c.amend(2, "misread", stamina=next(stamina)), replay, pairs=3)
        c.add("Dummy", stamina="1000D")
        for _ in range(200):
            c.hit("Dummy", 3)
        compare("Undo, against a hit", c.undo, lambda: c.hit("Dummy", 3), pairs=200, target=5)


def other_systems(campaign: Path, events: int) -> None:
    """With as many events on each side, the ratio of the replays is that of the cost of an event."""
    for rules in sorted(CASTS.keys() - {DEFAULT_RULES}):
        play(other := campaign.with_name(f"{rules}.scarbook"), rules, events)
        title = f"Replaying {rules}, against {DEFAULT_RULES}"
        target = 1.5 if rules == "3d6-tactical" else 1.25
        compare(title, partial(open_and_look, other), partial(open_and_look, campaign), pairs=15, target=target)


def durable_hit(campaign: Path, folder: Path) -> None:
    with (
        sb.open(campaign) as c,
        closing(Floor(folder / "floor.db")) as floor,
        closing(Peer(folder / "appends.db")) as peer,
    ):
        c.add("Dummy", stamina="1000D")
        versions = itertools.count(1)

        def hit() -> None:
            c.hit("Dummy", 3, kind="energy")

        compare("A durable hit, against a bare commit", hit, floor.commit, pairs=400, target=1.75)
        compare("A durable hit, against the peer's append (WAL)", hit, lambda: peer.append(next(versions)), pairs=400)


def screens(campaign: Path) -> None:
    long = shutil.copyfile(campaign, campaign.with_name("screen.scarbook"))
    with sb.open(long) as old, sb.create(campaign.with_name("new.scarbook")) as new:
        for c in (old, new):
            stage_a_fight(c)
        compare("Enter to updated screen, against a new campaign", entering(old), entering(new), pairs=100, target=1.5)
    if (taken := in_a_browser(long, campaign.with_name("home"), lines=40)) is not None:
        print(f"Enter to updated screen, in Chromium: {taken:.0f} ms, aiming at 100")


def looking_ahead(folder: Path, theirs: Work) -> None:
    with sb.create(folder / "ward.scarbook") as c:
        fill_a_ward(c)
        compare("A forecast, against the peer's replay", lambda: sb.forecast(c, "90 days"), theirs, pairs=7, target=5)
        compare("Its first estimate on the screen", partial(first_estimate, c), theirs, pairs=7, target=0.5)


def looking_back(campaign: Path) -> None:
    """On the copy that has been corrected."""
    with sb.open(campaign.with_name("corrected.scarbook")) as c:
        for how, as_played in (("a leap", False), ("a step as played", True)):
            step = scrubbing(c, as_played=as_played)
            compare(
                f"The scrubber, {how}, against a replay", step, partial(open_and_look, campaign), pairs=31, target=0.05
            )


def imports(folder: Path) -> None:
    """Each import goes into a new campaign."""
    for suffix, pairs in ((".csv", 5), (".xlsx", 3)):
        many, few = (importing(write_a_roll_log(folder / f"{rolls}{suffix}", rolls)) for rolls in (100_000, 10_000))
        few()  # So that neither pays for loading a library.
        title = f"Importing 100,000 rolls from {suffix}, against 10,000"
        compare(f"{title}, in time", many, few, pairs=pairs, target=12)
        more, less = peak_bytes(many) / 1e6, peak_bytes(few) / 1e6
        verdict = "met" if more / less <= 12 else "MISSED"
        print(f"{title}, in memory: {more / less:.2f} ({more:.1f} MB against {less:.1f} MB), target 12: {verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    # Beside the project, because a system's folder for temporary files may be in memory, where commits are free.
    with tempfile.TemporaryDirectory(dir=Path.cwd(), prefix=".benchmark-") as scratch:
        folder = Path(scratch)
        campaign, peer_file = folder / "long.scarbook", folder / "peer.db"
        entries, events = play(campaign, DEFAULT_RULES, parser.parse_args().events)
        with closing(Peer(peer_file)) as peer:
            peer.append(1, events)
        print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {platform.machine()}")
        print(f"{events:,} events in {entries:,} entries, {campaign.stat().st_size / 1e6:.0f} MB")
        cold_reads(campaign, replay := partial(peers_replay, peer_file, events))
        corrections(campaign)
        looking_ahead(folder, replay)
        looking_back(campaign)
        screens(campaign)
        other_systems(campaign, events)
        durable_hit(campaign, folder)
        imports(folder)


if __name__ == "__main__":
    main()
