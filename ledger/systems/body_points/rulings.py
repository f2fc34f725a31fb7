"""What the GM may simply declare: healing, and any part of a condition."""

from ledger.play.events import Died, Raised
from ledger.systems.body_points.commands import Heal
from ledger.systems.body_points.events import Adjusted, ChargesChanged, Destabilized, PackOpened, Stabilized
from ledger.systems.body_points.sheet import CHARGES_IN_A_PACK, Overrides
from ledger.systems.body_points.state import BodyTable


def heal(table: BodyTable, command: Heal) -> None:
    """Lethal points before aggravated. Any excess is ignored."""
    body = table.living(command.who)
    lethal = min(command.amount, body.lethal)
    table.record(Adjusted(body.id, lethal=-lethal, aggravated=-min(command.amount - lethal, body.aggravated)))


def override(table: BodyTable, who: int, wanted: Overrides) -> None:
    """Record the differences between what is and what the GM says."""

    def change(to: int | None, present: int) -> int:
        return 0 if to is None else to - present

    body = table[who]
    table.record(
        Adjusted(
            who,
            lethal=change(wanted.lethal, body.lethal),
            aggravated=change(wanted.aggravated, body.aggravated),
            stun=change(wanted.stun, body.stun),
        )
    )
    if wanted.dead not in (None, body.dead):
        table.record(Died(who) if wanted.dead else Raised(who))
    if wanted.stabilized not in (None, table[who].stabilized):
        table.record(Stabilized(who) if wanted.stabilized else Destabilized(who))
    if wanted.charges is not None:
        if body.fresh_packs and not body.packs_opened:
            table.record(PackOpened(who, CHARGES_IN_A_PACK))
        table.record(ChargesChanged(who, wanted.charges - table[who].charges))
