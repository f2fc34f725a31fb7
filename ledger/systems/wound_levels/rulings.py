"""What the GM may simply declare: healing, and any part of a condition."""

from ledger.play.roster import difference, override_life
from ledger.systems.wound_levels.events import Adjusted, KnockedOut, Woke
from ledger.systems.wound_levels.sheet import Overrides
from ledger.systems.wound_levels.state import Body, WoundLevelsTable


def heal(table: WoundLevelsTable, body: Body, amount: int) -> None:
    table.record(Adjusted(body.id, wounds=-min(amount, body.wounds)))


def override(table: WoundLevelsTable, who: int, wanted: Overrides) -> None:
    body = table[who]
    table.record(
        Adjusted(
            who,
            wounds=difference(wanted.wounds, body.wounds),
            stun=difference(wanted.stun, body.stun),
            grazes=difference(wanted.grazes, body.grazes),
        )
    )
    if wanted.knocked_out not in (None, body.knocked_out):
        table.record(KnockedOut(who) if wanted.knocked_out else Woke(who))
    override_life(table, who, dead=wanted.dead, stabilized=wanted.stabilized)
