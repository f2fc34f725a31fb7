"""A body as one row of the GM screen: its gauge, its tags and its clocks."""

from collections.abc import Iterator

from ledger.gametime import MINUTE
from ledger.play.condition import Clock, Gauge, Glance, Legend
from ledger.systems.body_points import clock, state
from ledger.systems.body_points.carers import carer_of
from ledger.systems.body_points.death import death_check_due, rounds_at_next_check
from ledger.systems.body_points.hits import armor_points
from ledger.systems.body_points.state import MEDPACK_WINDOW, Body, BodyWorld
from ledger.systems.body_points.story import points
from ledger.systems.body_points.stun import minute_due, stun_per_minute
from ledger.systems.body_points.treatment import supplies, treatable, untreated
from ledger.words import Tone, counted, figure

LEGEND = Legend(
    left="Stun →",
    right="← Damage",
    reading="Body",
    tones=("stun", "lethal", "aggravated"),
    overlap="met: unconscious",
    ticks="Ticks: wounded at half, severely at three quarters",
)

_STATUS_TONES: dict[str, Tone] = {"unhurt": "muted", "hurt": "plain", "wounded": "name", "dead": "muted"}


def glance(world: BodyWorld, body: Body) -> Glance:
    penalty = state.penalty(body)
    return Glance(
        gauge=Gauge(
            cells=body.max_bp,
            from_left=(("stun", body.stun),),
            from_right=(("aggravated", body.aggravated), ("lethal", body.lethal)),
            ticks=(-(-body.max_bp // 2), -(-3 * body.max_bp // 4)),
            left_text=points(stun=body.stun),
            right_text=points(body.lethal, body.aggravated),
        ),
        reading=body.bp,
        out_of=body.max_bp,
        footnote=f"floor {figure(body.floor)}" if body.bp <= 0 and not body.dead else "",
        caption=tuple(_caption(body)),
        penalty=f"−{penalty}D" if penalty else "",
        tone=_STATUS_TONES.get(state.status(body), "lethal"),
        tags=() if body.dead else tuple(_tags(world, body)),
        clocks=tuple(_clocks(world, body)) if body.in_play else (),
    )


def _caption(body: Body) -> Iterator[str]:
    if body.sheet.armor:
        yield f"armor {armor_points(body.sheet, 'physical')}/{armor_points(body.sheet, 'energy')}"
    charges, spare = supplies(body)
    if charges or spare:
        yield counted(charges, "charge") + (f" + {counted(spare, 'pack')}" if spare else "")
    if body.medpack_uses:
        yield f"treated {body.medpack_uses}×"


def _tags(world: BodyWorld, body: Body) -> Iterator[tuple[str, Tone]]:
    if state.is_dying(body):
        yield "Dying", "lethal"
    elif state.is_mortal(body):
        yield "Stabilized", "good"
    if not state.is_conscious(body):
        yield "Unconscious", "stun"
    if body.retired:
        return
    if body.in_tank is not None:
        yield f"In tank {body.in_tank}", "good"
    elif body.care.tank is not None:
        wait = "After the fight:" if world.in_fight(body.id) else "In line for"
        yield f"{wait} tank {body.care.tank}", "muted"
    if body.damage and body.care.by is not None and body.in_tank is None:
        if carer := carer_of(world, body):
            yield f"Tended by {carer.name}", "muted"
        elif not world.in_fight(body.id):
            yield "Care has lapsed", "lethal"
    if not body.care.resting:
        yield "Not resting", "muted"


def _clocks(world: BodyWorld, body: Body) -> Iterator[Clock]:
    if (due := death_check_due(body)) is not None:
        rounds = rounds_at_next_check(body)
        risk = f" dies on 2D under {rounds}" if rounds > 2 else f", round {rounds}: cannot fail"
        yield Clock("Death check", risk, due, urgent=True)
    if wounds := treatable(body, world.now):
        oldest, open_points = wounds[0], untreated(body, world.now)
        detail = f"oldest {oldest[1]}" if oldest[1] < open_points else open_points
        yield Clock("Medpack", f", {detail} lethal", oldest[0] + MEDPACK_WINDOW)
    if (due := minute_due(body)) is not None:
        yield _stun_clock(body, due)
    if body.period_from is not None:
        how = (
            f"in tank {body.in_tank}"
            if body.in_tank
            else f"rolls against {clock.difficulty(body, world.settings).number}"
        )
        yield Clock("Healing", f", {how}", clock.next_recovery(body, world.settings))


def _stun_clock(body: Body, minute_ends: int) -> Clock:
    """When they wake, if stun is all that keeps them down. Otherwise, when the stun is gone."""
    wakes = not state.is_conscious(body) and (body.bp > 0 or (body.bp == 0 and not body.sheet.npc))
    rate = stun_per_minute(body)
    minutes = -(-(body.stun - (max(0, body.bp - 1) if wakes else 0)) // rate)
    due = minute_ends + (minutes - 1) * MINUTE
    if wakes:
        return Clock("Wakes", f", at {max(0, body.stun - minutes * rate)} stun", due)
    return Clock("Stun clears", f", {rate} a minute", due)
