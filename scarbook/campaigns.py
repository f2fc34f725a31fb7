"""Creating and opening campaign files: the one place where the parts are wired together."""

from functools import partial

from ledger.errors import ScarbookError
from ledger.opening import File, create_campaign, open_campaign, read_path
from ledger.play.arguments import given
from ledger.play.commands import Create
from ledger.registration import AnyCampaign
from ledger.systems import DEFAULT_RULES, registration
from ledger.values import read_flag, reading
from widgets.cells import cell_run


def create(
    path: File,
    rules: str | None = None,
    *,
    name: str | None = None,
    seed: int | str | None = None,
    exist_ok: bool = False,
    author: str = "GM",
    **settings: object,
) -> AnyCampaign:
    """Start a campaign in a new file, under `rules` ("d6-body-points" unless given). It never overwrites.

    With `exist_ok`, a campaign that is already there is opened as it is. `seed` makes the dice repeatable,
    for tests and demos. Other keywords are the rule system's settings.
    """
    file, registered = read_path(path), registration(DEFAULT_RULES if rules is None else rules)
    arguments = given(
        Create, registered.system, {"name": file.stem if name is None else name, "seed": seed, **settings}
    )
    if reading("exist_ok", read_flag, exist_ok) and file.exists():
        campaign = open(file, author=author)
        if rules is not None and campaign.rules != registered.system.name:
            campaign.close()
            raise ScarbookError(f"{file} is played under {campaign.rules}. Leave out rules=, or choose another file.")
        return campaign
    return create_campaign(file, registered, arguments, author, partial(cell_run, file.resolve()))


def open(path: File, *, author: str = "GM") -> AnyCampaign:
    """Open a campaign by replaying its log. It never creates one. `author` signs the entries written."""
    file = read_path(path)
    return open_campaign(file, author, partial(cell_run, file.resolve()))
