"""Coming round, shaking off stuns and rattles, and mending wounds."""

from ledger.gametime import MINUTE
from ledger.play.events import Event
from ledger.play.rolling import Duration, roll_duration
from ledger.play.state import Training
from ledger.play.tending import carer_of, is_resting
from ledger.systems.injury_2d6.events import KnockedOut, Mended, PaceChanged, Recovered, RecoveryTimed, Stunned, Woke
from ledger.systems.injury_2d6.sheet import ROUND_SECONDS, InjurySettings
from ledger.systems.injury_2d6.state import Body, InjuryTable, InjuryWorld, standing

A_FEW_MINUTES = Duration(1, MINUTE, "1d6 minutes")
RESTING_PACE = 1
TENDED_PACE = 2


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


def mending_due(body: Body, settings: InjurySettings) -> int | None:
    if not body.pace:
        return None
    left = settings.fixed_seconds(settings.wound_rest, ROUND_SECONDS) - body.rested
    return body.pace_since - (-left // body.pace)


def mend(table: InjuryTable, body: Body) -> None:
    table.record(Mended(body.id, 1))


def training(world: InjuryWorld, carer: Body) -> Training:
    """Any carer doubles the pace, for any number of patients. The title only tells a GM whom to ask first."""
    return Training("medic" if carer.sheet.skills.get("medic", 0) > 0 else "")


def settle_pace(table: InjuryTable, body: Body, cause: Event | None) -> None:
    """Rest adds up, however it is broken, and counts double under a carer."""
    pace = 0
    if body.wounds and not body.dead and not body.dying and is_resting(table.world, body):
        pace = TENDED_PACE if carer_of(table.world, body) else RESTING_PACE
    if pace != body.pace or (body.rested and not body.wounds):
        table.record(PaceChanged(body.id, pace), cause)
