"""Wound levels, as the ledger sees it."""

from ledger.play.system import RuleSystem
from ledger.registration import Registration
from ledger.systems.d6 import checks, rolling
from ledger.systems.d6.codes import read_damage, read_dice_and_pips
from ledger.systems.d6.commands import Check
from ledger.systems.d6.roster import D6_ROSTER
from ledger.systems.d6.settings import ROUND_SECONDS
from ledger.systems.d6.sheet import D6Sheet
from ledger.systems.wound_levels import commands, explain, healing, hits, rulings, state, treatment, upkeep, wording
from ledger.systems.wound_levels.campaign import WoundLevelsCampaign
from ledger.systems.wound_levels.condition import condition
from ledger.systems.wound_levels.demo import play_demo
from ledger.systems.wound_levels.evolve import STEPS
from ledger.systems.wound_levels.examples import EXAMPLES
from ledger.systems.wound_levels.glance import LEGEND
from ledger.systems.wound_levels.settings import WoundLevelsSettings
from ledger.systems.wound_levels.sheet import Overrides, Wounds

_SYSTEM = RuleSystem(
    name="d6-wound-levels",
    round_seconds=ROUND_SECONDS,
    statuses=state.STATUSES,
    purposes=(
        *("check", "initiative", "attack", "dodge", "damage", "blunder"),
        *("resist", "knockout", "wake", "death", "first_aid", "healing", "tank"),
    ),
    secret_purposes=("blunder",),
    character=state.Body,
    sheet=D6Sheet,
    settings=WoundLevelsSettings,
    wounds=Wounds,
    overrides=Overrides,
    evolve=STEPS,
    commands={
        commands.Hit: hits.hit,
        commands.Attack: hits.attack,
        Check: checks.check,
        commands.Treat: treatment.treat,
    },
    heal=rulings.heal,
    override=rulings.override,
    initiative=checks.initiative,
    penalty_unit="dice",
    read_modifier=read_dice_and_pips,
    read_damage=read_damage,
    suffer=hits.suffer,
    settle=upkeep.settle,
    checks=upkeep.checks,
    gist=upkeep.gist,
    training=healing.training,
    needs_tank=lambda body: body.wounds > 0,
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

WOUND_LEVELS = Registration(
    _SYSTEM,
    WoundLevelsCampaign,
    "Strength against damage, and a ladder of wounds",
    "The Long Haul",
    play_demo,
    roster=D6_ROSTER,
)
