"""What the GM may simply declare: healing, and any part of a condition."""

from ledger.play.roster import difference, override_life
from ledger.systems.body_points.events import Adjusted, ChargesChanged, PackOpened
from ledger.systems.body_points.sheet import CHARGES_IN_A_PACK, Overrides
from ledger.systems.body_points.state import Body, BodyPointsTable


def heal(table: BodyPointsTable, body: Body, amount: int) -> None:
    """Lethal points before aggravated."""
    lethal = min(amount, body.lethal)
    table.record(Adjusted(body.id, lethal=-lethal, aggravated=-min(amount - lethal, body.aggravated)))


def override(table: BodyPointsTable, who: int, wanted: Overrides) -> None:
    """Record the differences between what is and what the GM says."""
    body = table[who]
    table.record(
        Adjusted(
            who,
            lethal=difference(wanted.lethal, body.lethal),
            aggravated=difference(wanted.aggravated, body.aggravated),
            stun=difference(wanted.stun, body.stun),
        )
    )
    override_life(table, who, dead=wanted.dead, stabilized=wanted.stabilized)
    if wanted.charges is not None:
        if body.fresh_packs and not body.packs_opened:
            table.record(PackOpened(who, CHARGES_IN_A_PACK))
        table.record(ChargesChanged(who, wanted.charges - table[who].charges))
