"""What a GM may write down under wound levels: parts of a condition. The sheet is the D6 one."""

from ledger.play.fields import MaybeFlag, MaybePoints
from ledger.play.sheet import Part


class Wounds(Part, frozen=True):
    wounds: MaybePoints = None
    stun: MaybePoints = None
    stabilized: MaybeFlag = None


class Overrides(Wounds, frozen=True):
    main = ("wounds", "stun", "knocked_out")

    grazes: MaybePoints = None
    knocked_out: MaybeFlag = None
    dead: MaybeFlag = None
