"""Body Points, as the ledger sees it."""

from ledger.play.system import RuleSystem
from ledger.systems.body_points import commands, hits, rulings, state, story, treatment, upkeep
from ledger.systems.body_points.condition import condition
from ledger.systems.body_points.creation import check_build
from ledger.systems.body_points.death import ROUND_SECONDS
from ledger.systems.body_points.events import EVENTS
from ledger.systems.body_points.evolve import evolve
from ledger.systems.body_points.explain import explain
from ledger.systems.body_points.glance import LEGEND
from ledger.systems.body_points.sheet import BodySettings, BodySheet, Overrides, Wounds
from ledger.systems.d6 import checks
from ledger.systems.d6.commands import Check

BODY_POINTS = RuleSystem(
    name="d6-body-points",
    round_seconds=ROUND_SECONDS,
    statuses=tuple(state.STATUS_PENALTIES),
    purposes=(
        *("check", "initiative", "attack", "dodge", "damage", "blunder"),
        *("death", "first_aid", "medpack", "healing", "care", "doubling"),
    ),
    character=state.Body,
    sheet=BodySheet,
    settings=BodySettings,
    wounds=Wounds,
    overrides=Overrides,
    events=EVENTS,
    evolve=evolve,
    commands={
        commands.Hit: hits.hit,
        commands.Attack: hits.attack,
        Check: checks.check,
        commands.Treat: treatment.treat,
        commands.Heal: rulings.heal,
    },
    override=rulings.override,
    initiative=checks.initiative,
    rerolls_initiative=lambda settings: settings.reroll_initiative,
    sits_out=lambda body: body.in_tank is not None,
    settle=upkeep.settle,
    next_due=upkeep.next_due,
    run_due=upkeep.run_due,
    standing=state.standing,
    penalty=state.penalty,
    healed=lambda body: not body.damage and not body.stun,
    condition=condition,
    explain=explain,
    check_build=check_build,
    legend=LEGEND,
    headline=story.headline,
    outcomes=story.outcomes,
)
