"""Making the demo campaign, by playing it."""

import tempfile
from pathlib import Path

from ledger.opening import read_path
from ledger.store.store import claim
from ledger.systems import registration
from scarbook.campaigns import create


def create_demo(path: Path, rules: str) -> None:
    """It is played in a scratch folder and then moved, so an interrupted demo leaves nothing behind."""
    registered = registration(rules)
    claim(path := read_path(path))
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            played = Path(scratch) / path.name
            with create(played, rules, name=registered.demo_name, seed="demo") as campaign:
                registered.play_demo(campaign)
            played.replace(path)
    except BaseException:
        path.unlink()
        raise
