"""Body Points, as the ledger sees it."""

from ledger.play.system import RuleSystem
from ledger.registration import Registration
from ledger.systems.body_points import carers, commands, explain, hits, rulings, state, treatment, upkeep, wording
from ledger.systems.body_points.campaign import BodyPointsCampaign
from ledger.systems.body_points.condition import condition
from ledger.systems.body_points.creation import check_build
from ledger.systems.body_points.demo import play_demo
from ledger.systems.body_points.evolve import STEPS
from ledger.systems.body_points.examples import EXAMPLES
from ledger.systems.body_points.glance import LEGEND
from ledger.systems.body_points.settings import BodyPointsSettings
from ledger.systems.body_points.sheet import BodyPointsSheet, Overrides, Wounds
from ledger.systems.d6 import checks, rolling
from ledger.systems.d6.codes import read_damage, read_dice_and_pips
from ledger.systems.d6.commands import Check
from ledger.systems.d6.roster import D6_ROSTER
from ledger.systems.d6.settings import ROUND_SECONDS

_SYSTEM = RuleSystem(
    name="d6-body-points",
    round_seconds=ROUND_SECONDS,
    statuses=state.STATUSES,
    purposes=(
        *("check", "initiative", "attack", "dodge", "damage", "blunder"),
        *("death", "first_aid", "medpack", "healing", "care", "doubling"),
    ),
    secret_purposes=("blunder",),
    character=state.Body,
    sheet=BodyPointsSheet,
    settings=BodyPointsSettings,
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
    training=carers.training,
    needs_tank=lambda body: body.damage > 0,
    standing=state.standing,
    hindrances=state.hindrances,
    injury=state.injury,
    healed=state.healed,
    condition=condition,
    check_build=check_build,
    legend=LEGEND,
    examples=EXAMPLES,
    headline=wording.headline,
    outcomes=wording.outcomes,
    rules=explain.rules,
    contributions=explain.contributions,
    figures=explain.figures,
    flukes=rolling.flukes,
)

BODY_POINTS = Registration(
    _SYSTEM,
    BodyPointsCampaign,
    "Stun, lethal and aggravated damage against a pool of points",
    "Rebels of Tarsis",
    play_demo,
    roster=D6_ROSTER,
)
