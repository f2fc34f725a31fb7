"""What the GM may simply declare: healing, and any part of a condition."""

from ledger.play.roster import difference, override_life
from ledger.systems.injury_2d6.events import Adjusted, Fell, Recovered, StoppedDying, Stunned, Woke
from ledger.systems.injury_2d6.knockout import knock_out
from ledger.systems.injury_2d6.sheet import Overrides
from ledger.systems.injury_2d6.state import Body, InjuryTable
from ledger.systems.injury_2d6.treatment import stabilize


def heal(table: InjuryTable, body: Body, amount: int) -> None:
    """Wounds. Healing that leaves the dying within their limit also stabilizes them."""
    healed = table.record(Adjusted(body.id, wounds=-min(amount, body.wounds)))
    body = table[body.id]
    if amount and body.dying and body.wounds <= body.wound_limit:
        stabilize(table, body, body.wounds, healed)


def override(table: InjuryTable, who: int, wanted: Overrides) -> None:
    body = table[who]
    table.record(Adjusted(who, difference(wanted.rattled, body.rattled), difference(wanted.wounds, body.wounds)))
    if wanted.stunned not in (None, body.stunned):
        table.record(Stunned(who) if wanted.stunned else Recovered(who, rattled=0))
    within_limit = min(table[who].wounds, body.wound_limit)
    if body.dying and wanted.stabilized:
        stabilize(table, table[who], within_limit, None)
    elif body.dying and wanted.dying is False:
        table.record(StoppedDying(who, within_limit - table[who].wounds))
    elif wanted.dying and not body.dying:
        table.record(Fell(who))
    if wanted.knocked_out and not table[who].knocked_out and not table[who].dying:
        knock_out(table, who, None)
    elif wanted.knocked_out is False and table[who].knocked_out:
        table.record(Woke(who))
    override_life(table, who, dead=wanted.dead, stabilized=wanted.stabilized)
