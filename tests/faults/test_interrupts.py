"""Ctrl-C, or a notebook's stop button, at moments all through a long write."""

import random
import sys
from contextlib import contextmanager
from itertools import count

import pytest

import scarbook as sb


@pytest.fixture
def path(anywhere):
    return anywhere


@contextmanager
def interrupted_at(call):
    """Python looks for signals as it enters a function. This yields a count of those entered."""
    calls = count(1)

    def trace(frame, event, _):
        if frame.f_code.co_name != "__exit__" and next(calls) == call:  # No `with` can guard its own way out.
            raise KeyboardInterrupt

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        yield calls
    finally:
        sys.settrace(earlier)


def file_of(folder, turn, write):
    (file := folder / f"{turn}.csv").write_text(write(turn), encoding="utf-8")
    return file


def roster(turn):
    return "Name,Stamina\n" + "".join(f"Guard {turn} {letter},3D\n" for letter in "ABCDEFGH")


def roll_log(turn):
    faces = random.Random(turn).choices(range(1, 21), k=20)
    return "Player,Die,Result\n" + "".join(f"Ana {turn},d20,{face}\n" for face in faces)


WRITES = {
    "wait": lambda c, turn, folder: c.wait("10 days", through=True),
    "correction": lambda c, turn, folder: c.amend(4, "Misheard", damage=40 + turn),
    "roster": lambda c, turn, folder: sb.import_characters(c, file_of(folder, turn, roster)),
    "roll log": lambda c, turn, folder: sb.import_rolls(c, file_of(folder, turn, roll_log)),
}


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("write", WRITES.values(), ids=WRITES)
def test_an_interrupted_write_is_whole_or_absent_and_the_same_campaign_plays_on(
    campaign, path, tmp_path, monkeypatch, write
):
    monkeypatch.setattr("ledger.store.connection.PATIENCE_SECONDS", 1)
    campaign.add("Mira", stamina="100D")
    campaign.add("Oru", medical="4D")
    campaign.hit("Mira", 90)
    campaign.wait("4 days", plan=[sb.Care("Mira", by="Oru")], through=True)
    for turn in (0, 1):  # The first fills the caches.
        with interrupted_at(None) as calls:
            write(campaign, turn, tmp_path)
    moments, stopped = random.Random(1).choices(range(1, next(calls)), k=25), []

    with sb.open(path) as other:
        for turn, moment in enumerate(moments, start=2):
            head = campaign.head
            try:
                with interrupted_at(moment):
                    write(campaign, turn, tmp_path)
            except KeyboardInterrupt as interrupt:
                stopped.append(interrupt)  # A notebook keeps the traceback too, and all that it holds.
            assert other.note("No lock is left").number in (head + 2, head + 1)
            assert (campaign.now, sb.party(campaign)) == (other.now, sb.party(other))
    assert len(stopped) > 15
    assert write(campaign, 99, tmp_path).number == campaign.head and sb.verify(campaign).ok


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_no_read_can_be_interrupted_in_a_way_that_keeps_a_writer_out(tmp_path, monkeypatch):
    monkeypatch.setattr("ledger.store.connection.PATIENCE_SECONDS", 0.1)
    with sb.create(tmp_path / "read.scarbook") as reader, sb.open(tmp_path / "read.scarbook") as writer:
        for moment in count(1):
            number = writer.note("News").number
            try:
                with interrupted_at(moment):
                    head = reader.head
                break
            except KeyboardInterrupt:
                assert writer.note("The traceback is still held").number == reader.head
        assert head == number and moment > 5
