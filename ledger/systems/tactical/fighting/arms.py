"""Which weapon a fighter means, whether it is to hand, and their skill and damage with it."""

from collections.abc import Iterator
from typing import NamedTuple

from ledger.errors import ScarbookError
from ledger.play.names import by_any_word
from ledger.systems.tactical.gear import USES, Mode, Weapon, read_weapon
from ledger.systems.tactical.rolling import Score
from ledger.systems.tactical.state import Body, Unready
from ledger.systems.tactical.tables.damage import POINTED, Damage, Kind
from ledger.systems.tactical.tables.gear import GEAR
from ledger.words import listed

SHIELD = "shield"
IMPROVISED = "weapon"
"""The name of one that is on no sheet, and is known only by its damage."""
BODILY = ("punch", "kick", "bite")
UNTRAINED = -4
UNARMED_SKILLS = {"punch": ("boxing", "brawling", "karate"), "kick": ("brawling", "karate")}
PER_DIE = {"brawling": {2: 1}, "boxing": {1: 1, 2: 2}, "karate": {0: 1, 1: 2}, "weapon master": {1: 1, 2: 2}}
"""The bonus to each die of damage, by how far the skill is above DX."""
BLADES = {"fine": 1, "very fine": 2}


class Arm(NamedTuple):
    """A weapon, used in one of its modes."""

    name: str
    mode: Mode

    @property
    def is_natural(self) -> bool:
        return "natural" in self.mode.tags

    @property
    def is_held(self) -> bool:
        """In the weapon hand."""
        return not self.is_natural and SHIELD not in self.name

    @property
    def is_swung(self) -> bool:
        return not self.mode.ranged and (self.mode.is_swung or self.mode.written.base == "sw")

    @property
    def is_thrust(self) -> bool:
        """Dice that do not say are a thrust if they come to a point."""
        written = self.mode.written
        return self.mode.name == "thrust" or written.base == "thr" or (written.kind in POINTED and not self.is_swung)

    @property
    def use(self) -> str:
        """Swing, thrust or thrown, however the sheet words it. Failing those, the mode's name, if it has one."""
        if self.mode.ranged:
            return "thrown" if "thrown" in self.mode.tags else self.mode.name
        return "swing" if self.is_swung else "thrust" if self.is_thrust else self.mode.name


def weapon_called(body: Body, name: str) -> Weapon:
    return body.sheet.weapons.get(name) or read_weapon(name, name)


def _by_mode(weapons: dict[str, Weapon]) -> dict[str, Arm]:
    """A throw goes by that word, since its damage is a thrust or a swing too."""
    return {
        f"{name} {called}": Arm(name, mode)
        for name, modes in weapons.items()
        for mode in modes
        if len(modes) > 1 and (called := "thrown" if "thrown" in mode.tags else mode.name)
    }


def weapon_names(body: Body | None) -> tuple[str, ...]:
    own = body.sheet.weapons if body else {}
    return tuple(dict.fromkeys((*own, *_by_mode(own), "punch", "kick")))


def choose(body: Body, wanted: str | None, kind: Kind | None = None, use: str | None = None) -> Arm:
    """From the sheet, or else the gear list. Its first mode, unless another is named or is of that kind.

    `wanted` may end in a use, or be nothing but one, which is then of the weapon in hand.
    """
    by_mode = _by_mode(body.sheet.weapons)
    if wanted in by_mode and wanted not in body.sheet.weapons:
        return by_mode[wanted]
    if wanted and wanted not in body.sheet.weapons and (last := wanted.rpartition(" ")[2]) in USES:
        wanted, use = wanted.removesuffix(last).strip(), USES[last]
    name = _name_meant(body, wanted, by_mode) if wanted else in_hand(body)
    if name not in body.sheet.weapons and name in by_mode:
        return by_mode[name]
    arms = [Arm(name, mode) for mode in weapon_called(body, name)]
    if not (fitting := [arm for arm in arms if use is None or can_be_used(arm, use)]):
        others = listed(dict.fromkeys(arm.use for arm in arms if arm.use and not arm.mode.ranged), "or")
        mend = f"Use its {others}" if others else "Leave that out"
        raise ScarbookError(f"{body.name}’s {name} has no {use} attack. {mend}, or name another weapon.")
    return next((arm for arm in fitting if arm.mode.written.kind == kind), fitting[0])


def can_be_used(arm: Arm, use: str) -> bool:
    """A melee weapon whose dice do not say may be swung or thrust."""
    if arm.mode.ranged:
        return arm.use == use == "thrown"
    return arm.use == use or (not arm.use and use != "thrown")


def _name_meant(body: Body, wanted: str, by_mode: dict[str, Arm]) -> str:
    """Their own comes before the gear list's, even if it is only of that sort: "heirloom: broadsword fine"."""
    own = body.sheet.weapons
    if wanted in BODILY and not any(wanted in name.split() for name in own):
        return wanted
    of_that_sort = [name for name, modes in own.items() if wanted in GEAR and modes[0].skill == wanted]
    if len(of_that_sort) == 1 and not any(wanted in name for name in (*own, in_hand(body))):
        return of_that_sort[0]
    return by_any_word("weapon", wanted, own, by_mode, [in_hand(body)] if body.in_hand else [], GEAR)


def for_shooting(body: Body, arm: Arm) -> Arm | None:
    """The weapon in a ranged mode, if it has one."""
    modes = (arm.mode, *weapon_called(body, arm.name))
    return next((Arm(arm.name, mode) for mode in modes if mode.ranged), None)


def in_hand(body: Body) -> str:
    """The last one used or readied, else the first on the sheet."""
    if body.in_hand is not None and (body.in_hand in body.sheet.weapons or body.in_hand in GEAR):
        return body.in_hand
    return next(iter(body.sheet.weapons), "punch")


def unreadiness(body: Body, name: str) -> Unready | None:
    return dict(body.unready).get(name)


def shots_left(body: Body, arm: Arm) -> int | None:
    return None if arm.mode.shots is None else max(0, arm.mode.shots - dict(body.fired).get(arm.name, 0))


def has_a_sound_arm(body: Body) -> bool:
    return not (body.has_lost("right arm", "right hand") and body.has_lost("left arm", "left hand"))


def has_a_shield(body: Body) -> bool:
    return not unreadiness(body, SHIELD) and not body.has_lost("left arm")


def parrying_arms(body: Body) -> Iterator[Arm]:
    """The weapon in hand, and bare hands. A creature whose sheet lists its natural weapons has only those."""
    held = choose(body, None)
    natural = [name for name, modes in body.sheet.weapons.items() if "natural" in modes[0].tags]
    for name in dict.fromkeys((held.name, *(natural or ["punch"]))):
        modes = (mode for mode in weapon_called(body, name) if mode.parry is not None and not mode.ranged)
        if (mode := next(modes, None)) and not unreadiness(body, name):
            yield Arm(name, mode)


def skill_with(body: Body, arm: Arm) -> Score:
    sheet, skill = body.sheet, arm.mode.skill
    if isinstance(skill, int):
        return Score(arm.name, skill)
    for name in (f"{skill} ({arm.name})", skill or arm.name, arm.name):
        if (level := sheet.skill(name)) is not None:
            return Score(name, level)
    if not arm.is_natural:
        return Score("DX", sheet.dx).plus(f"no {skill or arm.name} skill", UNTRAINED)
    trained = (Score(name, level) for name in _unarmed_skills(arm) if (level := sheet.skill(name)) is not None)
    best = max((*trained, Score("DX", sheet.dx)), key=lambda each: each.level)
    return best.plus("kick", -2 * (arm.name == "kick"))


def damage_with(body: Body, arm: Arm) -> Damage:
    """ST counts up to three times the weapon's minimum. Damage written as dice is taken to hold its bonuses already."""
    written, st = arm.mode.written, body.sheet.st
    if written.base is None:
        return written
    damage = written.at_strength(min(st, 3 * arm.mode.st or st))
    blade = sum(BLADES.get(tag, 0) for tag in arm.mode.tags) if damage.kind in ("cut", "imp") else 0
    return damage._replace(adds=damage.adds + blade + damage.dice * _per_die(body, arm))


def is_sturdy(body: Body, arm: Arm) -> bool:
    """A gun, a fine weapon, or one that does nothing but crush."""
    tags, modes = set(arm.mode.tags), (arm.mode,) if arm.name == IMPROVISED else weapon_called(body, arm.name)
    solid = all(mode.written.kind in (None, "cr") for mode in modes)
    return "cheap" not in tags and (arm.mode.is_gun or solid or bool(tags & BLADES.keys()))


def _unarmed_skills(arm: Arm) -> tuple[str, ...]:
    return UNARMED_SKILLS.get(arm.name, ("brawling",))


def _per_die(body: Body, arm: Arm) -> int:
    sheet = body.sheet
    if arm.is_natural:
        levels = {name: level for name in _unarmed_skills(arm) if (level := sheet.skill(name)) is not None}
    else:
        levels = {"weapon master": skill_with(body, arm).effective} if sheet.has("weapon master") else {}
    earned = (bonus for name in levels for over, bonus in PER_DIE[name].items() if levels[name] >= sheet.dx + over)
    return max(earned, default=0)
