"""The writes of a 2d6 injury campaign. Their keywords are spelled out so that IPython can complete them."""

from collections.abc import Collection, Mapping, Sequence
from typing import Unpack

from msgspec import UNSET

from ledger.campaign import Campaign, Given, Items, Names
from ledger.entry import Entry
from ledger.options import Options
from ledger.play.commands import Add, Override, SetRule, Update
from ledger.systems.injury_2d6.commands import Attack, Check, Hit, Treat
from ledger.systems.injury_2d6.gear import Harm


class InjuryCampaign(Campaign):
    def add(
        self,
        name: str,
        *,
        count: int | None = None,
        like: str | None = None,
        player: Given[str] = UNSET,
        npc: Given[bool] = UNSET,
        soak: Given[int | Names] = UNSET,
        defense: Given[int] = UNSET,
        attack: Given[int] = UNSET,
        weapons: Given[Names | Items[int | str]] = UNSET,
        skills: Given[Items[int]] = UNSET,
        medic: Given[int] = UNSET,
        wound_limit: Given[int] = UNSET,
        rattled: Given[int] = UNSET,
        wounds: Given[int] = UNSET,
        stunned: Given[bool] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Enter a character. A name is enough: soak 0, defense 8 and attack 0 unless given.

        `count` adds several, numbered. `like` starts from another's sheet.
        """
        return self._write(Add, locals())

    def update(
        self,
        who: str,
        *,
        name: str | None = None,
        player: Given[str] = UNSET,
        npc: Given[bool] = UNSET,
        soak: Given[int | Names] = UNSET,
        defense: Given[int] = UNSET,
        attack: Given[int] = UNSET,
        weapons: Given[Names | Items[int | str]] = UNSET,
        skills: Given[Items[int]] = UNSET,
        medic: Given[int] = UNSET,
        wound_limit: Given[int] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Rename a character or change their sheet. Mappings are merged, and None removes or resets."""
        return self._write(Update, locals())

    def roll(
        self,
        who: str | None,
        what: str,
        *,
        vs: int | None = None,
        modifier: int = 0,
        advantage: int = 0,
        **options: Unpack[Options],
    ) -> Entry:
        """Throw 2d6 plus a skill, or roll dice such as "1d20+5". None is the GM. `advantage` is 1 or -1."""
        return self._write(Check, locals())

    def attack(
        self,
        attacker: str,
        target: str,
        weapon: str | None = None,
        *,
        dc: int | None = None,
        harm: Harm | None = None,
        modifier: int = 0,
        advantage: int = 0,
        **options: Unpack[Options],
    ) -> Entry:
        """Throw against the target's defense, and have them soak. `modifier` and `advantage` are the attacker's."""
        return self._write(Attack, locals())

    def hit(
        self,
        target: Names,
        dc: int,
        *,
        harm: Harm = "lethal",
        modifier: int = 0,
        advantage: int = 0,
        **options: Unpack[Options],
    ) -> Entry:
        """Have each target soak a hit of this Damage Class. `modifier` and `advantage` are the target's."""
        return self._write(Hit, locals())

    def treat(
        self, patient: str, by: str | None = None, *, modifier: int = 0, advantage: int = 0, **options: Unpack[Options]
    ) -> Entry:
        """Stabilize someone who is dying. `by` throws 8+ with their medic skill; with no one named, it simply works."""
        return self._write(Treat, locals())

    def override(
        self,
        who: str,
        reason: str,
        *,
        rattled: Given[int] = UNSET,
        wounds: Given[int] = UNSET,
        stunned: Given[bool] = UNSET,
        knocked_out: Given[bool] = UNSET,
        dying: Given[bool] = UNSET,
        stabilized: Given[bool] = UNSET,
        dead: Given[bool] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Set part of a condition outright."""
        return self._write(Override, locals())

    def set_rule(
        self,
        *,
        week_days: Given[int] = UNSET,
        month_days: Given[int] = UNSET,
        reroll_initiative: Given[bool] = UNSET,
        soak_chart: Given[Mapping[str, int] | Sequence[int]] = UNSET,
        armor_gear: Given[Items[int]] = UNSET,
        weapon_gear: Given[Items[int | str]] = UNSET,
        wound_rest: Given[str] = UNSET,
        natural_12: Given[Collection[str]] = UNSET,
        player_facing: Given[bool] = UNSET,
        base_defense: Given[int] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Change a house rule, from now on."""
        return self._write(SetRule, locals())
