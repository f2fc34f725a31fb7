"""All that a rule system's folder hands to the rest of Scarbook."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from ledger.campaign import Campaign
from ledger.play.system import RuleSystem

AnyCampaign: TypeAlias = Any
"""A `Campaign` with its own system's writes. Which system that is, only the file can say."""


class Registration(NamedTuple):
    system: RuleSystem
    campaign: type[Campaign]
    summary: str
    """A few words, by which a newcomer can choose."""
    demo_name: str
    play_demo: Callable[[AnyCampaign], None]
