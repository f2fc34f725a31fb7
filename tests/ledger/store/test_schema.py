import hashlib
import json
import sqlite3
from contextlib import closing

import pytest

import scarbook as sb


@pytest.fixture
def file(campaign, path):
    campaign.add("Mira", key="mira")
    campaign.hit("Mira", "2D")
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        yield file


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET body = x'00' WHERE number = 3",
        "UPDATE entries SET key = NULL",
        "DELETE FROM entries WHERE number = 3",
        "DELETE FROM entries",
        "INSERT OR REPLACE INTO entries SELECT * FROM entries WHERE number = 3",
        "INSERT OR REPLACE INTO entries SELECT 4, key, corrects, public, body, hash FROM entries WHERE number = 2",
        "INSERT INTO entries VALUES (3, NULL, NULL, x'', x'', x'') ON CONFLICT DO UPDATE SET body = x''",
        "INSERT INTO entries VALUES (5, NULL, NULL, x'', x'', x'')",
        "INSERT INTO entries VALUES (0, NULL, NULL, x'', x'', x'')",
        "UPDATE secrets SET secret = x'00'",
        "DELETE FROM secrets",
        "INSERT OR REPLACE INTO secrets SELECT commitment, x'00' FROM secrets",
    ],
)
def test_the_file_itself_refuses_all_but_the_next_entry(file, statement):
    before = list(file.iterdump())
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        file.execute(statement)
    assert list(file.iterdump()) == before


def test_each_hash_covers_the_last_and_the_two_parts_apart(file):
    def sha(data):
        return hashlib.sha256(data).digest()

    previous = bytes(32)
    for public, body, stored in file.execute("SELECT public, body, hash FROM entries ORDER BY number").fetchall():
        assert stored == sha(previous + sha(public) + sha(body))
        previous = stored


def test_the_first_entry_records_every_setting_even_a_default(file):
    [(body,)] = file.execute("SELECT body FROM entries WHERE number = 1")
    settings = json.loads(body.decode("utf-8"))["events"][0]["settings"]
    assert settings.items() >= {"week_days": 7, "month_days": 30, "wild_die": True, "failed_healing": "delay"}.items()


def test_a_seed_does_not_make_the_salt_guessable(file, tmp_path):
    sb.create(tmp_path / "twin.scarbook", seed=1).close()
    file.execute("ATTACH ? AS twin", [str(tmp_path / "twin.scarbook")])
    bodies = file.execute("SELECT body FROM main.entries UNION ALL SELECT body FROM twin.entries").fetchall()
    assert len({json.loads(body)["salt"] for (body,) in bodies}) == 4
