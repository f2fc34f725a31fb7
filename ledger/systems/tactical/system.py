"""3d6 tactical, as the ledger sees it."""

from ledger.play.system import RuleSystem
from ledger.registration import Registration
from ledger.systems.tactical import checks, commands, explain, rolling, rulings, state, upkeep, wording, working
from ledger.systems.tactical.afterward import carers, treatment
from ledger.systems.tactical.campaign import TacticalCampaign
from ledger.systems.tactical.condition import condition
from ledger.systems.tactical.demo import play_demo
from ledger.systems.tactical.evolve import STEPS
from ledger.systems.tactical.examples import EXAMPLES
from ledger.systems.tactical.fighting import attacks, maneuvers, turns
from ledger.systems.tactical.gcs.sheet import read_gcs
from ledger.systems.tactical.glance import LEGEND
from ledger.systems.tactical.injury import hits
from ledger.systems.tactical.roster import ROSTER
from ledger.systems.tactical.settings import ROUND_SECONDS, TacticalSettings
from ledger.systems.tactical.sheet import Overrides, TacticalSheet, Wounds, read_bonus
from ledger.systems.tactical.tables.damage import read_fixed_damage

_SYSTEM = RuleSystem(
    name="3d6-tactical",
    round_seconds=ROUND_SECONDS,
    statuses=state.STATUSES,
    purposes=(
        *("check", "attack", "defense", "critical", "location", "damage", "knockdown", "death", "consciousness"),
        *("recovery", "first_aid", "surgery", "healing", "care", "order", "feint", "knockback", "bleeding"),
        *("crippling", "will"),
    ),
    character=state.Body,
    sheet=TacticalSheet,
    settings=TacticalSettings,
    wounds=Wounds,
    overrides=Overrides,
    evolve=STEPS,
    commands={
        commands.Hit: hits.hit,
        commands.Attack: attacks.attack,
        commands.Maneuver: maneuvers.maneuver,
        commands.Check: checks.check,
        commands.Treat: treatment.treat,
    },
    heal=rulings.heal,
    override=rulings.override,
    initiative=turns.initiative,
    turns=turns.TURNS,
    penalty_unit="points",
    read_modifier=lambda value: (0, read_bonus(value)),
    read_damage=read_fixed_damage,
    suffer=hits.suffer,
    settle=upkeep.settle,
    checks=upkeep.checks,
    gist=upkeep.gist,
    training=carers.training,
    standing=state.standing,
    hindrances=state.hindrances,
    injury=state.injury,
    healed=state.healed,
    condition=condition,
    legend=LEGEND,
    examples=EXAMPLES,
    headline=wording.headline,
    outcomes=wording.outcomes,
    lasting_injury=wording.lasting_injury,
    recovered="was back at full HP",
    rules=explain.rules,
    contributions=explain.contributions,
    figures=working.figures,
    field_behind=explain.field_behind,
    flukes=rolling.flukes,
)

TACTICAL = Registration(
    _SYSTEM,
    TacticalCampaign,
    "Roll under on 3d, second by second, with hit locations",
    "Crow Hill",
    play_demo,
    {".gcs": read_gcs},
    roster=ROSTER,
)
