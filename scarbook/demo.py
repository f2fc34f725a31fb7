"""Making the demo campaign, by playing it."""

import tempfile
from contextlib import closing
from pathlib import Path

from ledger.opening import File, read_place
from ledger.store.store import Store
from ledger.systems import registration
from projections.files import new_file
from scarbook.campaigns import create
from scarbook.folders import home


def create_demo(where: File, rules: str) -> None:
    """It is played in a scratch file, so an interrupted demo leaves no campaign behind."""
    registered = registration(rules)
    if isinstance(place := read_place(where), Path):
        with new_file(place) as draft, create(draft, rules, name=registered.demo_name, seed="demo") as campaign:
            registered.play_demo(campaign)
        return
    with tempfile.TemporaryDirectory() as scratch:
        create_demo(played := Path(scratch, "demo"), rules)
        with closing(Store.open(played)) as store:
            store.copy_to(place if place.campaign else place.naming(registered.demo_name))


def kept_demo(rules: str) -> Path:
    """The demo in Scarbook's own folder, which is made when it is first asked for."""
    name = registration(rules).system.name
    if not (file := home() / f"demo-{name}.scarbook").exists():
        create_demo(file, name)
    return file
