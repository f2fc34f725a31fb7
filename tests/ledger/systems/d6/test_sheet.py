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
