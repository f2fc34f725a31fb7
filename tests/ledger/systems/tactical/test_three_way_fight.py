"""Five seconds between a swordsman, an archer and an ogre. Every figure was worked out from the rules beforehand."""

import scarbook as sb
from projections.scene import scene


def played(entry):
    """Each roll's purpose and target, once it is certain that the dice typed were the dice needed."""
    assert all(roll.origin != "ledger" and not roll.unused for roll in entry.rolls)
    return [(roll.purpose, roll.target) for roll in entry.rolls]


def test_a_three_way_fight_matches_its_working_step_by_step(campaign):
    c = campaign

    def now(who, *fields):
        return tuple(getattr(sb.condition(c, who), each) for each in fields)

    def turn_of(who, **rolled):
        rolls = played(c.next_turn(rolled=rolled))
        assert scene(c).turn == who
        return rolls

    # Speed 6. Swings 2d cut. With DB: Dodge 11, Parry 12, Block 11.
    c.add("Hale", st=13, dx=12, ht=12, db=2, dr="torso 4", weapons="broadsword", skills="broadsword 14, shield 13")
    # Speed 6, and the higher DX. Shoots 1d imp, Acc 2. Dodge 9.
    c.add("Wren", st=11, dx=14, ht=10, male=False, weapons="bow", skills="bow 15")
    # Speed 5.5. Swings 3d+3 cr. Dodge 8, Parry 9.
    c.add("Ogre", st=20, iq=8, ht=12, size=1, dr=2, weapons={"beam": "sw+1 cr reach 1-2 parry 0U skill 12"})

    # First second. The ogre is caught eating.
    assert played(c.start_fight(surprised="Ogre")) == []
    c.maneuver("Wren", "aim", "Ogre")
    turn_of("Hale")
    # 14 - 2 for deception, against Parry 9 - 4 - 1. (7 - 2) x 1.5 = 7, and at 20 HP that is shock 3.
    blow = c.attack("Hale", "Ogre", deceptive=1, rolled={"attack": "4 4 3", "defense": "1 2 3", "damage": "3 4"})
    assert played(blow) == [("attack", 12), ("defense", 4), ("damage", None)]
    assert now("Ogre", "hp", "shock", "stunned") == (13, 3, True)
    turn_of("Ogre")
    assert turn_of("Wren", recovery="2 2 4") == [("recovery", 8)]
    assert now("Ogre", "shock", "stunned") == (0, False)

    # Second second. 15 + 1 size - 4 range + 2 Acc - 3 vitals = 11, missed by 1, so it is the torso: (4 - 2) x 2.
    shot = c.attack("Wren", "Ogre", location="vitals", distance=10, rolled={"attack": 12, "defense": 9, "damage": 4})
    assert played(shot) == [("attack", 11), ("defense", 8), ("damage", None)]
    assert now("Ogre", "hp", "shock", "injuries") == (9, 2, {"torso": 11})
    turn_of("Hale")
    # 14 + 4 - 5 for the neck. The beam has not been swung, so it parries, at 9 + 1.
    blow = c.attack(
        "Hale",
        "Ogre",
        location="neck",
        maneuver="determined",
        retreat=True,
        defense="parry",
        rolled={"attack": 13, "defense": 10},
    )
    assert played(blow) == [("attack", 13), ("defense", 10)]
    turn_of("Ogre")
    # 12 - 2 shock, and Hale has no defense. 9 + 3 - 4 = 8 is over half of 13. 12 // 11 is a yard, but he is down.
    blow = c.attack("Ogre", "Hale", distance=2, rolled={"attack": 10, "damage": "2 3 4", "knockdown": 14})
    assert played(blow) == [("attack", 10), ("damage", None), ("knockdown", 12)]
    assert now("Hale", "hp", "status", "shock", "stunned", "posture") == (5, "hurt", 4, True, "lying")

    # Third second. Wren nocks an arrow, and Hale comes round.
    turn_of("Wren")
    c.maneuver("Wren", "ready")
    turn_of("Hale")
    assert turn_of("Ogre", recovery=12) == [("recovery", 12)]
    # The ogre runs at Wren: 12 - 4. She retreats, for 9 + 3.
    blow = c.attack("Ogre", "Wren", maneuver="move and attack", retreat=True, rolled={"attack": 8, "defense": 12})
    assert played(blow) == [("attack", 8), ("defense", 12)]

    # Fourth second. 15 + 1 size - 1 range = 15, so a 5 is critical. Double damage: (3 x 2 - 2) x 2 = 8, not major.
    turn_of("Wren")
    shot = c.attack("Wren", "Ogre", distance=3, rolled={"attack": "1 2 2", "critical": 16, "damage": 3})
    assert played(shot) == [("attack", 15), ("critical", None), ("damage", None)]
    assert now("Ogre", "hp", "status", "shock", "dodge", "move") == (1, "reeling", 4, 4, 3)
    turn_of("Hale")
    c.maneuver("Hale", "change posture", posture="kneeling")
    turn_of("Ogre")
    # 12 - 4 shock. Hale's sword is on the ground, so his best is Block or Dodge, at 11 - 2 for kneeling.
    blow = c.attack("Ogre", "Hale", defense="block", rolled={"attack": 7, "defense": 9})
    assert played(blow) == [("attack", 8), ("defense", 9)]

    # Fifth second. Wren turns on Hale, for the bounty: a kick at 14 - 2 - 5 for the face. His block is used up.
    turn_of("Wren")
    # Dodge 9, or bare hands 9, with DB and kneeling. 4 - 1 = 3 shocks the face, so HT, with no penalty.
    blow = c.attack(
        "Wren", "Hale", "kick", location="face", rolled={"attack": 7, "defense": 10, "damage": 4, "knockdown": 12}
    )
    assert played(blow) == [("attack", 7), ("defense", 9), ("damage", None), ("knockdown", 12)]
    assert now("Hale", "hp", "status", "shock", "stunned", "dodge") == (2, "reeling", 3, False, 5 + 2)
    turn_of("Hale")
    # He rises in place of a step, and punches the ogre at DX 12 - 3 shock. The beam has swung, and bare hands are 8.
    c.maneuver("Hale", "attack", posture="standing")
    blow = c.attack("Hale", "Ogre", "punch", rolled={"attack": 9, "defense": 11, "damage": 6})
    assert played(blow) == [("attack", 9), ("defense", 8), ("damage", None)]
    assert now("Ogre", "hp", "status") == (-2, "collapsing")  # 6 - 1 - 2
    # The ogre's turn opens with HT 12, and is lost with it.
    assert turn_of("Wren", consciousness=13) == [("consciousness", 12)]

    assert played(c.end_fight()) == []
    assert c.now.seconds == 5
    assert [(each.hp, each.fatigue, each.conscious) for each in sb.party(c)] == [
        (2, 0, True),
        (11, 0, True),
        (-2, 0, False),
    ]
