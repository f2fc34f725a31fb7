"""Dice codes such as 3D+2."""

from msgspec import Struct

from ledger import limits
from ledger.dice.notation import parse_dice
from ledger.errors import Unreadable
from ledger.values import as_whole
from ledger.words import figure, signed


class Code(Struct, frozen=True, array_like=True, gc=False):
    """So many six-sided dice, plus pips."""

    dice: int
    pips: int = 0

    @property
    def average(self) -> int:
        """Three a die, by the rules. It is also the code's worth in pips."""
        return 3 * self.dice + self.pips

    def __str__(self) -> str:
        return f"{figure(self.dice)}D{signed(self.pips) if self.pips else ''}"


def as_code(value: object) -> Code | None:
    """Wherever only a code can be meant, 3D6+2 is 3D+2."""
    written = parse_dice(value) if isinstance(value, str) else None
    return Code(written.dice, written.bonus) if written and written.sides in (None, 6) else None


def read_rating(value: object) -> Code:
    """An attribute or a skill. On a sheet, three pips make a die."""
    code = as_code(value)
    if code is None or code.dice < 0 or code.average < 1:
        raise Unreadable(value, 'a dice code such as "3D+2"')
    if code.average // 3 > limits.DICE_IN_A_ROLL:
        raise Unreadable(value, f"{limits.DICE_IN_A_ROLL:,} dice or fewer")
    return Code(*divmod(code.average, 3))


def read_modifier(value: object) -> Code:
    pips = as_whole(value)
    code = as_code(value) if pips is None else Code(0, pips)
    if code is None or abs(code.pips) > limits.POINTS:
        raise Unreadable(value, 'pips such as 2 or -1, or dice such as "+1D" or "-2D"')
    return code


def read_dice_and_pips(value: object) -> tuple[int, int]:
    modifier = read_modifier(value)
    return modifier.dice, modifier.pips


def read_damage(value: object) -> int | Code:
    points = as_whole(value)
    if points is not None and 0 <= points <= limits.POINTS:
        return points
    code = as_code(value)
    if code is None or code.dice < 1:
        raise Unreadable(value, f'a number from 0 to {limits.POINTS:,}, or a dice code such as "4D+1"')
    return code
