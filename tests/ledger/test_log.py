import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

import scarbook as sb
from ledger.campaign import log_of

WHO = st.sampled_from(["Mira", "Kael", "Vess", "t1", "t2"])
FLAG = st.booleans()


def write(verb, *arguments, **keywords):
    options = st.fixed_dictionaries({}, optional=keywords | {"hidden": FLAG, "force": FLAG})
    return st.tuples(st.just(verb), st.tuples(*arguments), options)


def one_of(*values):
    return st.sampled_from(values)


WRITE = st.one_of(
    write("add", st.just("Trooper"), count=one_of(1, 2), like=WHO, lethal=one_of(3, 30), stun=one_of(4)),
    write("update", WHO, name=one_of("Mirabel", "Kaelen"), stamina=one_of("1D", "5D", None), armor=one_of("1D", None)),
    write("hit", WHO, one_of(2, 9, 14, 25, "4D"), harm=one_of("stun", "aggravated")),
    write("attack", WHO, WHO, st.just("rifle"), defense=st.just("dodge")),
    write("roll", WHO, one_of("dodge", "1d20"), vs=one_of(10, "easy"), rolled=st.just({"check": [9, "4"]})),
    write("treat", WHO, by=WHO),
    write("heal", WHO, one_of(1, 50)),
    write("care", st.lists(WHO, min_size=1, max_size=3, unique=True), by=WHO, tank=one_of("A", "B"), resting=FLAG),
    write("wait", one_of("7s", "3m", "7h", "3 days", "5 weeks"), through=FLAG),
    write("override", WHO, st.just("fate"), dead=FLAG, lethal=one_of(0, 30), stabilized=FLAG, stun=one_of(0, 20)),
    write("set_rule", week_days=one_of(1, 9), reroll_initiative=FLAG, wild_die=FLAG, failed_healing=st.just("worsen")),
    write("start_session", phrase=st.just("mynock")),
    *(write(verb, WHO) for verb in ("retire", "recall")),
    *(write(verb) for verb in ("start_fight", "next_turn", "next_round", "end_fight", "end_session")),
)


@given(st.lists(WRITE, min_size=15, max_size=40))
def test_after_any_writes_a_fresh_replay_passes_through_every_state_that_was_live(writes):
    with tempfile.TemporaryDirectory() as folder, sb.create(path := Path(folder, "any.scarbook"), seed=1) as live:
        live.add("Mira", lethal=9, medpacks=2)
        live.add("Kael", stamina="3D+2", stun=5)
        live.add("Vess", medical="3D", medpacks=2)
        live.add("Trooper", count=2, npc=True, lethal=2)
        seen = {}
        for verb, arguments, keywords in writes:
            with suppress(sb.ScarbookError):
                assert str(getattr(live, verb)(*arguments, **keywords))
            seen.setdefault(live.head, (log_of(live).world.copy(), sb.party(live)))
        with sb.open(path) as fresh:
            assert (log_of(fresh).world, sb.party(fresh)) == (log_of(live).world, sb.party(live))
            assert {head: (log_of(fresh).world_after(head), sb.party(fresh, at=head)) for head in seen} == seen
            assert str(sb.log(fresh)) == str(sb.log(live))
            times = [event.at for entry in sb.log(fresh) for event in entry.events]
            assert times == sorted(times)
        assert sb.verify(path).ok
