def test_a_specialization_in_a_misspelled_skill_is_refused(campaign, refused):
    with refused("Did you mean blaster"):
        campaign.add("Mira", specializations=["blastr: rifle"])


def test_a_skill_given_in_two_places_is_refused(campaign, refused):
    with refused("stamina is given both"):
        campaign.add("Mira", stamina="3D", skills={"Stamina": "4D"})


def test_a_bad_item_is_named_along_with_its_field(campaign, refused):
    with refused("skills: sneak must be a dice code"):
        campaign.add("Mira", skills={"sneak": "lots"})


def test_a_field_of_two_skills_is_never_guessed(campaign, refused):
    campaign.add("Mira", specializations=["blaster: rifle", "repair: rifle"])
    with refused("blaster or repair"):
        campaign.roll("Mira", "rifle")


def test_a_misspelled_skill_is_refused_unless_the_group_has_declared_it(campaign, refused):
    with refused("Did you mean blaster"):
        campaign.add("Mira", skills="blastr 5D")
    campaign.set_rule(skill_attributes={"commando": "dexterity"})
    campaign.add("Mira", skills="commando 5D, slicing 3D")
    assert campaign.roll("Mira", "commando").rolls[0].pool.dice == 5


def test_a_weapon_needs_no_colon_before_its_damage(campaign):
    campaign.add("Mira", weapons="long sword 3D melee, axe Str+2D, mark 2: 6")
    for weapon, dice in (("sword", 3), ("axe", 4)):
        assert campaign.attack("Mira", "Mira", weapon, force=True, rolled={"attack": 15}).rolls[1].pool.dice == dice


def test_dice_given_under_the_skills_name_serve_its_roll(campaign):
    campaign.add("Mira")
    (roll,) = campaign.roll("Mira", "first aid", rolled={"first_aid": 12}).rolls
    assert (roll.purpose, roll.total, roll.unused) == ("check", 12, False)
