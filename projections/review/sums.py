"""Damage dealt, taken and restored over a stretch of the story."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from ledger.play.arguments import ids_in
from ledger.play.commands import Add, Command, Override, Update
from ledger.play.events import Added, Personal
from ledger.play.evolve import evolve
from ledger.play.imported_characters import ImportCharacters
from ledger.play.state import Character, World
from ledger.version import Version
from projections.view import View


@dataclass(frozen=True)
class Share:
    """One character's, in the rule system's own unit. Stun is counted apart."""

    name: str
    npc: bool
    dealt: int | None
    """By their attacks. The players are not told."""
    taken: int
    stun: int
    restored: int


class Blow(NamedTuple):
    damage: int
    name: str
    entry: int
    hidden: bool


def is_target(command: Command, who: int) -> bool:
    return hasattr(command, "target") and who in ids_in(command, "target")


class Sums:
    """Wounds brought to the table, and those that the GM overrides, were neither taken nor restored."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._sums: dict[int, Counter[str]] = defaultdict(Counter)
        self.hardest: Blow | None = None

    def play(self, world: World, version: Version) -> None:
        """Evolve the world through an entry, noting what each event does."""
        command, injury, everyone = version.command, world.system.injury, self._view.everyone
        taken: Counter[int] = Counter()
        for event in version.events:
            if (
                isinstance(command, Add | ImportCharacters | Override | Update)
                or not isinstance(event, Personal)
                or isinstance(event, Added)
            ):
                evolve(world, (event,))
                continue
            before = injury(world.characters[event.who])
            evolve(world, (event,))
            after = injury(world.characters[event.who])
            if before != after and self._view.sees_in_full(event.who):
                change = after.damage - before.damage
                self._sums[event.who] += +Counter(taken=change, restored=-change, stun=after.stun - before.stun)
                taken[event.who] += max(0, change) * is_target(command, event.who)
        for who, damage in (+taken).items():
            if (attacker := getattr(command, "attacker", None)) is not None and not self._view.for_players:
                self._sums[attacker]["dealt"] += damage
            if self.hardest is None or damage > self.hardest.damage:
                hidden = everyone.is_hidden(who) or version.is_withheld(everyone)
                self.hardest = Blow(damage, everyone.characters[who].name, version.number, hidden)

    @property
    def cast(self) -> list[Character]:
        """Those with any sum, the party first."""
        characters = (self._view.everyone.characters[who] for who, sums in self._sums.items() if sums)
        return sorted(characters, key=lambda each: (each.sheet.npc, each.id))

    def shares(self) -> tuple[Share, ...]:
        return tuple(map(self._share, self.cast))

    def _share(self, character: Character) -> Share:
        sums = self._sums[character.id]
        dealt = None if self._view.for_players else sums["dealt"]
        return Share(character.name, character.sheet.npc, dealt, sums["taken"], sums["stun"], sums["restored"])
