"""Making the demo campaign, by playing it."""

import tempfile
from contextlib import closing
from pathlib import Path

from ledger.opening import File, read_place
from ledger.store.file import claim
from ledger.store.store import Store
from ledger.systems import registration
from scarbook.campaigns import create
from scarbook.launcher import home


def create_demo(where: File, rules: str) -> None:
    """It is played in a scratch folder and then moved, so an interrupted demo leaves nothing behind."""
    registered = registration(rules)
    if not isinstance(path := read_place(where), Path):
        with tempfile.TemporaryDirectory() as scratch:
            create_demo(played := Path(scratch, "demo"), rules)
            with closing(Store.open(played)) as store:
                store.copy_to(path if path.campaign else path.naming(registered.demo_name))
        return
    claim(path)
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            played = Path(scratch) / path.name
            with create(played, rules, name=registered.demo_name, seed="demo") as campaign:
                registered.play_demo(campaign)
            played.replace(path)
    except BaseException:
        path.unlink()
        raise


def kept_demo(rules: str) -> Path:
    """The demo in Scarbook's own folder, which is made when it is first asked for."""
    name = registration(rules).system.name
    if not (file := home() / f"demo-{name}.scarbook").exists():
        create_demo(file, name)
    return file
