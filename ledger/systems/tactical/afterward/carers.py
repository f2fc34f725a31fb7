"""Who counts as a physician."""

from ledger.play.state import Training
from ledger.play.tending import carer_of, overload
from ledger.systems.tactical.rolling import Score, handicaps
from ledger.systems.tactical.state import Body, TacticalWorld


def training(world: TacticalWorld, carer: Body) -> Training:
    """No one else's care changes a roll."""
    is_physician = carer.sheet.skill("physician") is not None
    return Training("physician", world.settings.medicine.patients) if is_physician else Training()


def physician_of(world: TacticalWorld, patient: Body) -> Body | None:
    carer = carer_of(world, patient)
    return carer if carer and carer.sheet.skill("physician") is not None else None


def skill_of(world: TacticalWorld, physician: Body) -> Score:
    """Each patient over the limit is -1."""
    score = Score("physician", physician.sheet.skill("physician") or 0).with_all(handicaps(world, physician))
    return score.plus("too many patients", -overload(world, physician), "care")
