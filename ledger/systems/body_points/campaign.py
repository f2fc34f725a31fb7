"""The writes of a Body Points campaign. Their keywords are spelled out so that IPython can complete them."""

from collections.abc import Mapping, Sequence
from typing import Unpack

from msgspec import UNSET

from ledger.campaign import Given, Items, Names
from ledger.entry import Entry
from ledger.options import Options
from ledger.play.commands import Add, Override, SetRule, Update
from ledger.systems.body_points.commands import Aid, Attack, Hit, Location, Treat
from ledger.systems.body_points.settings import FailedHealing
from ledger.systems.d6.campaign import D6Campaign
from ledger.systems.d6.commands import Defense, Range
from ledger.systems.d6.gear import Harm, Kind


class BodyPointsCampaign(D6Campaign):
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
        helmet: Given[bool] = UNSET,
        medpacks: Given[int] = UNSET,
        species: Given[str] = UNSET,
        advantages: Given[Items[int]] = UNSET,
        disadvantages: Given[Items[int]] = UNSET,
        traits: Given[Names] = UNSET,
        lethal: Given[int] = UNSET,
        aggravated: Given[int] = UNSET,
        stun: Given[int] = UNSET,
        stabilized: Given[bool] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Enter a character. A name is enough: attributes are 2D unless given.

        `count` adds several, numbered. `like` starts from another's sheet. `lethal`, `aggravated` and `stun`
        are wounds that they already have, too old for a medpack.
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
        helmet: Given[bool] = UNSET,
        medpacks: Given[int] = UNSET,
        species: Given[str] = UNSET,
        advantages: Given[Items[int]] = UNSET,
        disadvantages: Given[Items[int]] = UNSET,
        traits: Given[Names] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Rename a character or change their sheet. Mappings are merged, and None removes or resets.

        `medpacks` replaces what they carry with that many full packs.
        """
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
        location: Location = "body",
        margin: int | None = None,
        stopped: int | None = None,
        **options: Unpack[Options],
    ) -> Entry:
        """Roll to hit, roll damage, and apply it. The weapon is the attacker's first unless named."""
        return self._write(Attack, locals())

    def hit(
        self,
        target: Names,
        damage: int | str,
        *,
        kind: Kind = "physical",
        harm: Harm = "lethal",
        location: Location = "body",
        margin: int = 0,
        stopped: int | None = None,
        **options: Unpack[Options],
    ) -> Entry:
        """Apply damage whose attack was settled at the table. Several targets share one damage roll.

        `margin` is how far the attack beat its difficulty. `stopped` replaces the armor's points this once.
        """
        return self._write(Hit, locals())

    def treat(
        self,
        patient: str,
        by: str | None = None,
        *,
        aid: Aid | None = None,
        modifier: int | str | None = None,
        **options: Unpack[Options],
    ) -> Entry:
        """Use a medpack. `by` rolls First Aid and spends the charges; with no one named, it simply works."""
        return self._write(Treat, locals())

    def override(
        self,
        who: str,
        reason: str,
        *,
        lethal: Given[int] = UNSET,
        aggravated: Given[int] = UNSET,
        stun: Given[int] = UNSET,
        stabilized: Given[bool] = UNSET,
        dead: Given[bool] = UNSET,
        charges: Given[int] = UNSET,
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
        healing_difficulties: Given[Mapping[str, int] | Sequence[int]] = UNSET,
        failed_healing: Given[FailedHealing] = UNSET,
        **options: Unpack[Options],
    ) -> Entry:
        """Change a house rule, from now on."""
        return self._write(SetRule, locals())
