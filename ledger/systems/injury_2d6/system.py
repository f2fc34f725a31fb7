"""2d6 injury, as the ledger sees it."""

from ledger.play.system import RuleSystem
from ledger.registration import Registration
from ledger.systems.injury_2d6 import (
    checks,
    commands,
    explain,
    healing,
    hits,
    rolling,
    rulings,
    state,
    treatment,
    upkeep,
    wording,
)
from ledger.systems.injury_2d6.campaign import InjuryCampaign
from ledger.systems.injury_2d6.condition import condition
from ledger.systems.injury_2d6.demo import play_demo
from ledger.systems.injury_2d6.evolve import STEPS
from ledger.systems.injury_2d6.examples import EXAMPLES
from ledger.systems.injury_2d6.gear import read_bonus
from ledger.systems.injury_2d6.glance import LEGEND
from ledger.systems.injury_2d6.roster import ROSTER
from ledger.systems.injury_2d6.settings import ROUND_SECONDS, InjurySettings
from ledger.systems.injury_2d6.sheet import InjurySheet, Overrides, Wounds
from ledger.values import read_whole

_SYSTEM = RuleSystem(
    name="2d6-injury",
    round_seconds=ROUND_SECONDS,
    statuses=state.STATUSES,
    purposes=(
        *("check", "initiative", "attack", "soak", "defense", "damage", "bonus"),
        *("death", "first_aid", "wake", "recovery"),
    ),
    character=state.Body,
    sheet=InjurySheet,
    settings=InjurySettings,
    wounds=Wounds,
    overrides=Overrides,
    evolve=STEPS,
    commands={
        commands.Hit: hits.hit,
        commands.Attack: hits.attack,
        commands.Check: checks.check,
        commands.Treat: treatment.treat,
    },
    heal=rulings.heal,
    override=rulings.override,
    initiative=checks.initiative,
    penalty_unit="points",
    read_modifier=lambda value: (0, read_bonus(value)),
    read_damage=read_whole,
    suffer=hits.suffer,
    settle=upkeep.settle,
    checks=upkeep.checks,
    training=healing.training,
    standing=state.standing,
    hindrances=state.hindrances,
    injury=state.injury,
    healed=state.healed,
    condition=condition,
    legend=LEGEND,
    examples=EXAMPLES,
    headline=wording.headline,
    outcomes=wording.outcomes,
    rules=explain.rules,
    contributions=explain.contributions,
    field_behind=explain.field_behind,
    flukes=rolling.flukes,
)

INJURY_2D6 = Registration(
    _SYSTEM,
    InjuryCampaign,
    "A soak throw decides each hit, with no hit points",
    "The Salt Road",
    play_demo,
    roster=ROSTER,
)
