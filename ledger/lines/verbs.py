"""The first words of a line."""

from collections.abc import Mapping
from functools import cache

from ledger.play import commands
from ledger.play.commands import Command
from ledger.play.decide import DECIDERS, IMPORTS
from ledger.play.system import RuleSystem
from ledger.words import spoken

SHORT = {
    "next": commands.NextTurn,
    "round": commands.NextRound,
    "fight": commands.StartFight,
    "join": commands.JoinFight,
    "leave": commands.LeaveFight,
    "move": commands.MoveTurn,
    "effect": commands.StartEffect,
    "rule": commands.SetRule,
    "session": commands.StartSession,
    "session end": commands.EndSession,
    "fight end": commands.EndFight,
    "end turn": commands.NextTurn,
    "end round": commands.NextRound,
}
"""A mere beginning is no verb, since one that is added later could make it mean something else."""

HELP, REDO = "help", "redo"
REDONE = "Redone"
"""The reason that a redo gives for voiding an undo."""


@cache
def writes(system: RuleSystem) -> Mapping[str, type[Command]]:
    """By the name of its method."""
    kinds: tuple[type[Command], ...] = (*system.commands, *DECIDERS, *commands.CORRECTING)
    return {kind.verb(): kind for kind in kinds if kind not in (commands.Create, *IMPORTS)}


@cache
def verbs(system: RuleSystem) -> Mapping[str, type[Command]]:
    return SHORT | {spoken(name): kind for name, kind in writes(system).items()} | {REDO: commands.Void}


def shortest(kind: type[Command]) -> str:
    return next((word for word, each in SHORT.items() if each is kind and " " not in word), spoken(kind.verb()))
