"""Lines for `help`."""

EXAMPLES = (
    ("hit t3 9", "Trooper 3 soaks a hit of Damage Class 9"),
    ("hit mira 8 stun = 4 3", "Non-lethal, with the table’s own soak dice"),
    ("attack t3 kael", "With the first weapon on the sheet"),
    ("attack kael t1 sword +1 advantage", "A signed number is a modifier"),
    ("attack kael t1 = attack 5 4, soak 7", "With the table’s own dice"),
    ("roll kael stealth vs 8 disadvantage", "A skill"),
    ("roll 3d6 hidden", "The GM rolls, unseen"),
    ("treat mira by vess", "Stabilize someone who is dying"),
    ("care mira, kael by vess", "Who tends them while time passes"),
    ("add Oru player Chidi soak mail weapons sword", "Anything left out is an ordinary person’s"),
    ("add Bandit count 4 npc attack 1 weapons bow", "Bandit 1 to 4"),
    ("update kael skills=stealth 2 weapons=net: 7 stun", "Skills and weapons are added to those on the sheet"),
    ("effect kael Dazzled -2 for 3 rounds", "A modifier for a while"),
    ("effect mira Poison damage 6 every 1 minute", "A hit of that Damage Class, until it is ended"),
    ("override mira wounds=1 because an old wound", "Set part of a condition"),
    ("rule player facing on", "A house rule, from now on"),
)
