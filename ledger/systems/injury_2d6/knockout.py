"""Being knocked out, coming round, and shaking off stuns and rattles."""

from ledger.gametime import MINUTE
from ledger.play.events import Event
from ledger.play.rolling import Duration, roll_duration
from ledger.play.tending import is_resting
from ledger.systems.injury_2d6.events import KnockedOut, Recovered, RecoveryTimed, Stunned, Woke
from ledger.systems.injury_2d6.state import Body, InjuryTable, standing

A_FEW_MINUTES = Duration(1, MINUTE, "1d6 minutes")


def knock_out(table: InjuryTable, who: int, cause: Event | None) -> None:
    """For 1d6 minutes. Someone who is out already wakes no sooner for it."""
    seconds, roll = roll_duration(table, who, "wake", A_FEW_MINUTES, cause)
    table.record(KnockedOut(who, max(seconds, (table[who].wakes_at or 0) - table.world.now)), roll)


def wake(table: InjuryTable, body: Body) -> None:
    """One wakes stunned."""
    table.record(Stunned(body.id), table.record(Woke(body.id)))


def recover(table: InjuryTable, body: Body) -> None:
    table.record(Recovered(body.id, body.rattled))


def settle_recovery(table: InjuryTable, before: Body, body: Body, cause: Event | None) -> None:
    """It takes 1d6 minutes of unbroken rest, awake and out of the fight. A new shock starts them again."""
    if (body.stunned or body.rattled) and standing(body).conscious and is_resting(table.world, body):
        if body.recovers_at is None or body.rattled > before.rattled or body.stunned > before.stunned:
            seconds, roll = roll_duration(table, body.id, "recovery", A_FEW_MINUTES, cause)
            table.record(RecoveryTimed(body.id, seconds), roll)
    elif body.recovers_at is not None:
        table.record(RecoveryTimed(body.id, None), cause)
