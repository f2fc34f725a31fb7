"""The writes of a wound-levels campaign. Their keywords are spelled out so that IPython can complete them."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from msgspec import UNSET

from ledger.campaign import Given, Items, Names
from ledger.entry import Entry
from ledger.options import Options
from ledger.play.commands import Add, Override, SetRule, Update
from ledger.systems.d6.campaign import D6Campaign
from ledger.systems.d6.commands import Defense, Range
from ledger.systems.d6.gear import Kind
from ledger.systems.wound_levels.commands import Aid, Attack, Harm, Hit, Treat


class WoundLevelsCampaign(D6Campaign):
    def add(
        self,
        name: str,
        *,
        count: int | None = None,
        like: str | None = None,
        player: Given[str] = UNSET,
        npc: Given[bool] = UNSET,
        dexterity: Given[str] = UNSET,
        knowledge: Given[str] = UNSET,
        mechanical: Given[str] = UNSET,
        perception: Given[str] = UNSET,
        strength: Given[str] = UNSET,
        technical: Given[str] = UNSET,
        stamina: Given[str] = UNSET,
        willpower: Given[str] = UNSET,
        first_aid: Given[str] = UNSET,
        medical: Given[str] = UNSET,
        dodge: Given[str] = UNSET,
        skills: Given[Items[str]] = UNSET,
        specializations: Given[Names | Mapping[str, Names]] = UNSET,
        weapons: Given[Names | Items[str | Mapping[str, str]]] = UNSET,
        armor: Given[str | int] = UNSET,
        medpacks: Given[int] = UNSET,
        wounds: Given[int] = UNSET,
        stun: Given[int] = UNSET,
        stabilized: Given[bool] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Enter a character. A name is enough: attributes are 2D unless given.

        `count` adds several, numbered. `like` starts from another's sheet. `wounds` and `stun` are what they
        already have.
        """
        return self._write(Add, locals())

    def update(
        self,
        who: str,
        *,
        name: str | None = None,
        player: Given[str] = UNSET,
        npc: Given[bool] = UNSET,
        dexterity: Given[str] = UNSET,
        knowledge: Given[str] = UNSET,
        mechanical: Given[str] = UNSET,
        perception: Given[str] = UNSET,
        strength: Given[str] = UNSET,
        technical: Given[str] = UNSET,
        stamina: Given[str] = UNSET,
        willpower: Given[str] = UNSET,
        first_aid: Given[str] = UNSET,
        medical: Given[str] = UNSET,
        dodge: Given[str] = UNSET,
        skills: Given[Items[str]] = UNSET,
        specializations: Given[Names | Mapping[str, Names]] = UNSET,
        weapons: Given[Names | Items[str | Mapping[str, str]]] = UNSET,
        armor: Given[str | int] = UNSET,
        medpacks: Given[int] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Rename a character or change their sheet. Mappings are merged, and None removes or resets."""
        return self._write(Update, locals())

    def attack(
        self,
        attacker: str,
        target: str,
        weapon: str | None = None,
        *,
        range: Range = "short",
        defense: Defense | None = None,
        vs: int | str | None = None,
        modifier: int | str | None = None,
        actions: int = 1,
        damage: int | str | None = None,
        skill: str | None = None,
        kind: Kind | None = None,
        harm: Harm | None = None,
        **options: Unpack[Options],
    ) -> Entry:
        """Roll to hit, roll damage, and have the target resist. The weapon is the attacker's first unless named."""
        return self._write(Attack, locals())

    def hit(
        self,
        target: Names,
        damage: int | str,
        *,
        kind: Kind = "physical",
        harm: Harm = "lethal",
        **options: Unpack[Options],
    ) -> Entry:
        """Apply damage whose attack was settled at the table. Several targets share one damage roll."""
        return self._write(Hit, locals())

    def treat(
        self,
        patient: str,
        by: str | None = None,
        *,
        aid: Aid = "medpack",
        modifier: int | str | None = None,
        **options: Unpack[Options],
    ) -> Entry:
        """Use a medpack, stabilize or revive. `by` rolls First Aid, except to revive; with no one named, it works."""
        return self._write(Treat, locals())

    def override(
        self,
        who: str,
        reason: str,
        *,
        wounds: Given[int] = UNSET,
        stun: Given[int] = UNSET,
        stabilized: Given[bool] = UNSET,
        grazes: Given[int] = UNSET,
        knocked_out: Given[bool] = UNSET,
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
        wild_die: Given[bool] = UNSET,
        difficulties: Given[Mapping[str, int] | Sequence[int]] = UNSET,
        skill_attributes: Given[Items[str]] = UNSET,
        healing_table: Given[Mapping[str, Mapping[str, int | str | None]]] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Change a house rule, from now on."""
        return self._write(SetRule, locals())
