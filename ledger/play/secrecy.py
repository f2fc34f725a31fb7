"""Which entries are for the GM's eyes only."""

from ledger.play.arguments import character_fields, ids_in
from ledger.play.commands import Command
from ledger.play.state import World


def concerns_the_hidden(command: Command, world: World) -> bool:
    """An act by or upon a hidden character is hidden with them, since its every roll could give them away.

    One name among several is merely left out.
    """
    fields = (ids_in(command, name) for name in character_fields(type(command)))
    return any(named and all(map(world.is_hidden, named)) for named in fields)
