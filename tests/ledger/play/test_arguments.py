import inspect

import pytest
from msgspec import UNSET

from ledger.options import Options
from ledger.play.arguments import slots
from ledger.play.commands import CORRECTING
from ledger.play.decide import DECIDERS
from ledger.systems import SYSTEMS

NO_METHODS = {"create", "import_characters", "import_rolls"}
WRITES = [
    pytest.param(getattr(each.campaign, kind.verb()), slots(kind, each.system), id=f"{rules}-{kind.verb()}")
    for rules, each in SYSTEMS.items()
    for kind in (*DECIDERS, *each.system.commands)
    if kind.verb() not in NO_METHODS
]


@pytest.mark.parametrize(("method", "declared"), WRITES)
def test_a_method_has_the_keywords_and_defaults_that_its_command_declares(method, declared):
    _, *parameters, options = inspect.signature(method).parameters.values()
    assert options.kind is options.VAR_KEYWORD
    assert not declared.keys() & Options.__annotations__.keys()
    spelled = {each.name: each.default for each in parameters if each.kind is not each.VAR_POSITIONAL}
    expected = {
        name: UNSET if slot.is_change else inspect.Parameter.empty if slot.required else slot.default
        for name, slot in declared.items()
    }
    for each in parameters:
        if each.kind is each.VAR_POSITIONAL:
            del expected[each.name]
    if method.__name__ == "care":  # Its first argument is either the patients or a plan.
        del expected["plan"]
        expected["tank"] = None  # Refused where there are no tanks.
        expected["patients"] = inspect.Parameter.empty
    assert spelled == expected


@pytest.mark.parametrize("registered", SYSTEMS.values(), ids=SYSTEMS)
def test_every_public_method_but_close_and_do_is_a_declared_command(registered):
    methods = {name for name, _ in inspect.getmembers(registered.campaign, inspect.isfunction) if name[0] != "_"}
    verbs = {kind.verb() for kind in (*DECIDERS, *CORRECTING, *registered.system.commands)}
    assert methods - {"close", "do"} == verbs - NO_METHODS


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda c: c.add("Kael", stamnia="3D"), "stamnia.*Did you mean stamina"),
        (lambda c: c.hit("Mira", 3, knid="energy"), "Did you mean kind"),
        (lambda c: c.wait("1h", thru=True), "Did you mean through"),
        (lambda c: c.update("Mira", lethal=3), "no option of update called 'lethal'"),
        (lambda c: c.next_round(rounds=3), "no option of next_round called 'rounds'"),
        (lambda c: c.wait("1h", waited=5), "waited"),
        (lambda c: c.add("Kael", numbered_from=1), "numbered_from"),
        (lambda c: c.hit("Mira", 3, hidden="no"), "hidden must be True or False"),
        (lambda c: c.hit("Mira", 3, kind="psychic"), "kind.*physical.*energy"),
    ],
)
def test_an_unknown_option_or_value_is_refused_by_name(campaign, refused, write, message):
    campaign.add("Mira")
    with refused(message):
        write(campaign)


def test_a_misspelled_shared_option_gets_a_suggestion(campaign, refused):
    with refused("Did you mean hidden"):
        campaign.next_round(hiden=True)
