"""A trial reuses checks that it has seen. Given the same dice, it must end just where a real wait does."""

import pytest

import scarbook as sb
from ledger.campaign import log_of
from ledger.dice.cup import Cup
from ledger.play.commands import Wait
from ledger.play.decide import decide
from ledger.play.events import StandingChanged
from ledger.play.table import Table
from ledger.play.wording import among
from projections.downtime.dice import TrialDice
from projections.downtime.forecast import read_wait
from projections.downtime.memory import Memory, stage_of
from projections.downtime.trial import Opening, Trial
from tests.ledger.systems.moves import every_system
from tests.projections.downtime.wards import admit


def assert_trials_match_waits(campaign, plan, trials):
    world = log_of(campaign).world
    command, memory = read_wait(world, "40 days", plan), Memory(world)
    for number in range(trials):
        real, dice = TrialDice(number, 0), TrialDice(number, 0)
        table = Table(world, Cup((), real, real), world.head + 1, force=False, hidden=False)
        decide(table, Wait(command.span, through=True, plan=command.plan))

        trial = Trial(memory, Opening(memory, command.plan, world.characters, dice), lambda who, dice=dice: dice)
        trial.run(world.now + command.span, world.now + command.span)
        assert dice.drawn == real.drawn
        for who, course in trial.courses.items():
            assert course[-1][1] == stage_of(table.world, table[who])
            changes = [each for each in among(table.events, StandingChanged) if each.who == who]
            assert {(each.at, each.now.status) for each in changes[-1:] if each.was.status != each.now.status} <= {
                (time, stage.status) for time, stage in course
            }


@every_system
@pytest.mark.parametrize("seed", range(10))
def test_with_the_same_dice_a_trial_is_a_real_wait(campaign, seed):
    assert_trials_match_waits(campaign, admit(campaign, seed), trials=15)


def test_so_it_is_when_a_hurt_medic_has_too_many_patients_and_they_dwindle(campaign):
    campaign.add("Medic", first_aid="2D", stamina="4D", lethal=11)
    for number, lethal in enumerate((1, 2, 5, 9, 13), start=1):
        campaign.add(f"Patient {number}", stamina="2D+2", lethal=lethal)
    plan = [sb.Care([each.name for each in sb.party(campaign)], by="Medic")]
    assert_trials_match_waits(campaign, plan, trials=40)
