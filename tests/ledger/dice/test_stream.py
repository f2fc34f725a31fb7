"""The ledger's dice, checked as a player would: from the public parts of the log, with no code of Scarbook's."""

import hashlib
import hmac
import json
import sqlite3
from contextlib import closing
from itertools import count, islice

import pytest

import scarbook as sb
from ledger.dice import stream


def public_parts(path):
    with closing(sqlite3.connect(path)) as file:
        return [json.loads(part) for (part,) in file.execute("SELECT public FROM entries ORDER BY number")]


def recomputed(secret, phrase, number, dice, sides):
    digests = (hmac.digest(secret, f"{number}:{block}:{phrase}".encode(), "sha256") for block in count())
    words = (int.from_bytes(digest[at : at + 4]) for digest in digests for at in range(0, 32, 4))
    return tuple(islice((word % sides + 1 for word in words if word < 2**32 // sides * sides), dice))


def faces(campaign, **options):
    return campaign.roll(None, "20d20", **options).rolls[0].faces


@pytest.fixture
def twin(tmp_path):
    """A campaign with the same seed as `campaign`."""
    with sb.create(tmp_path / "twin.scarbook", seed=1) as twin:
        yield twin


@pytest.mark.parametrize("phrase", [None, "mynock für alle"])
@pytest.mark.parametrize("ending", ["end_session", "start_session"])
def test_each_roll_follows_from_the_revealed_secret_the_phrase_and_its_number(path, phrase, ending):
    with sb.create(path) as campaign:
        campaign.start_session(phrase=phrase)
        plain, wild = faces(campaign), campaign.roll(None, "4D").rolls[0].faces
        promised = public_parts(path)
        getattr(campaign, ending)()
    secret = bytes.fromhex(public_parts(path)[-1]["seal"]["revealed"])
    assert promised[0]["seal"]["commitment"] == hashlib.sha256(secret).hexdigest()
    assert secret.hex() not in json.dumps(promised)
    assert [(roll["number"], tuple(roll["faces"])) for part in promised for roll in part["rolls"]] == [
        (1, plain),
        (2, wild),
    ]
    assert plain == recomputed(secret, phrase or "", 1, 20, 20)
    assert wild == recomputed(secret, phrase or "", 2, len(wild), 6)


def test_the_next_secret_is_promised_as_the_last_is_revealed_and_roll_numbers_never_go_back(campaign, path):
    campaign.start_session(phrase="first")
    faces(campaign)
    campaign.end_session()
    with sb.open(path) as reopened:
        between = faces(reopened)
    campaign.start_session(phrase="second")
    during = faces(campaign)
    campaign.end_session()
    first, second = (part["seal"] for part in public_parts(path) if part["seal"] and part["seal"]["revealed"])
    secret = bytes.fromhex(second["revealed"])
    assert first["revealed"] != second["revealed"]
    assert first["commitment"] == hashlib.sha256(secret).hexdigest() != second["commitment"]
    assert (between, during) == (recomputed(secret, "", 2, 20, 20), recomputed(secret, "second", 3, 20, 20))


def test_an_unrevealed_secret_is_nowhere_in_the_log(path):
    with sb.create(path) as campaign:
        faces(campaign)
        faces(campaign, hidden=True)
    with closing(sqlite3.connect(path)) as file:
        log = b"".join(public + body for public, body in file.execute("SELECT public, body FROM entries"))
        secrets = [secret for (secret,) in file.execute("SELECT secret FROM secrets")]
    assert len(secrets) == 2
    assert not any(secret.hex().encode() in log for secret in secrets)


def test_hidden_rolls_stay_out_of_the_public_part_and_use_a_secret_that_is_never_revealed(campaign, path):
    campaign.start_session()
    hidden = faces(campaign, hidden=True)
    campaign.add("Spy", hidden=True)
    campaign.roll("Spy", "sneak", rolled={"dodge": {"Spy": 9}})
    campaign.roll(None, "2D", rolled={"check": "3 4", "damage": 5}, hidden=True)
    campaign.end_session()
    parts = public_parts(path)
    assert all(roll.hidden for roll in sb.rolls(campaign))
    assert not any(part["rolls"] for part in parts)
    with closing(sqlite3.connect(path)) as file:
        secrets = {
            hashlib.sha256(secret).hexdigest(): secret for (secret,) in file.execute("SELECT secret FROM secrets")
        }
    secret = secrets[parts[0]["seal"]["hidden_commitment"]]
    assert hidden == recomputed(secret, "", 1, 20, 20)
    assert secret.hex() not in json.dumps(parts)


def test_a_seed_repeats_the_dice_and_nothing_else_does(tmp_path):
    rolled = []
    for number, seed in enumerate([0, 0, 1, None, None]):
        with sb.create(tmp_path / f"{number}.scarbook", seed=seed) as campaign:
            rolled.append(faces(campaign))
            assert ("seed" in str(sb.log(campaign)[0])) == (seed is not None)
    assert rolled[0] == rolled[1]
    assert len(set(rolled)) == 4


@pytest.mark.parametrize("hidden", [False, True])
def test_a_preview_neither_uses_nor_shows_the_next_dice(campaign, twin, hidden):
    previews = [faces(campaign, hidden=hidden, preview=True) for _ in range(2)]
    real = faces(campaign, hidden=hidden)
    assert real == faces(twin, hidden=hidden)
    assert real not in previews


def test_a_write_refused_after_its_first_roll_uses_up_no_dice(campaign, twin, refused):
    campaign.add("Trooper", count=2)
    with refused("faces"):
        campaign.start_fight(rolled={"initiative": {"t2": "3 3 3"}})
    assert faces(campaign) == faces(twin)


def test_hidden_typed_and_repeated_rolls_use_up_none_of_the_open_dice(campaign, twin):
    assert faces(campaign, key="once") == faces(campaign, key="once") == faces(twin)
    faces(campaign, hidden=True)
    faces(campaign, rolled={"check": 200})
    assert faces(campaign) == faces(twin)


def test_words_that_would_favor_low_faces_are_thrown_away():
    sides = 2**31 + 1  # Nearly half of all words are unfair to this die.
    assert tuple(islice(stream.faces(b"secret", "", 1, sides), 50)) == recomputed(b"secret", "", 1, 50, sides)
