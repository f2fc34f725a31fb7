"""Every write, with values to draw its arguments from, and a cast to make them on."""

from typing import NamedTuple

from tests.ledger.systems.moves import FLAG

WHO = ["Mira", "Kael", "Vess", "t1", "t2"]
EFFECTS = ["Dazzled", "Venom", "VENOM"]
CORRECTIONS = ("amend", "undo", "void")


class Write(NamedTuple):
    arguments: tuple
    keywords: dict


def write(*arguments, **keywords):
    return Write(arguments, keywords | {"hidden": FLAG, "force": FLAG})


def every_write(moves):
    tanks = ["A", "B"] if moves.has_tanks else [None]
    effect = {"modifier": [moves.unit(-1), moves.unit(2)], "damage": [moves.venom], "every": ["2s", "2 rounds"]}
    return {
        "add": write(["Trooper"], count=[1, 2], like=WHO, **moves.injuries),
        "update": write(WHO, name=["Mirabel", "Kaelen"], npc=FLAG, **moves.sheets),
        "hit": write([*WHO, WHO[:3]], moves.damage, **moves.blows),
        "attack": write(WHO, WHO, ["rifle"], **moves.attacks),
        "roll": write(WHO, [moves.check, "1d20"], vs=moves.targets, rolled=[{"check": [9, "4"]}]),
        "treat": write(WHO, by=WHO, **moves.aids),
        "heal": write(WHO, [1, 50]),
        "care": write([*WHO, WHO[:2], WHO[::-2]], by=WHO, tank=tanks, resting=FLAG),
        "wait": write(["7s", "3m", "7h", "3 days", "35 days"], through=FLAG),
        "override": write(WHO, ["fate"], dead=FLAG, **moves.injuries, **moves.overrides),
        "set_rule": write(week_days=[1, 9], reroll_initiative=FLAG, **moves.house_rules),
        "start_effect": write([*WHO, WHO[:2]], EFFECTS, lasts=["1 round", "3 rounds", "1h"], **effect),
        "end_effect": write(WHO, EFFECTS),
        "move_turn": write(WHO, after=WHO),
        "start_fight": write([[], WHO[:2], WHO[1:]]),
        "start_session": write(phrase=["mynock"]),
        **{verb: write(WHO, *arguments, **keywords) for verb, (arguments, keywords) in moves.own_writes.items()},
        "note": write(["Rain"]),
        "reveal": write(range(2, 25)),
        **{verb: write(WHO) for verb in ("retire", "recall", "join_fight", "leave_fight")},
        **{verb: write() for verb in ("next_turn", "next_round", "end_fight", "end_session")},
    }


def gather(campaign, moves):
    campaign.add("Mira", **moves.armed, **moves.hurt)
    campaign.add("Kael")
    campaign.add("Vess", **moves.medic)
    campaign.add("Trooper", count=2, npc=True, **moves.hurt)
