"""A body as one row of the GM screen: its gauge, its tags and its clocks."""

from collections.abc import Iterator

from ledger.gametime import MINUTE
from ledger.play.condition import Clock, Gauge, Glance, Legend, Track
from ledger.systems.body_points import clock, state
from ledger.systems.body_points.hits import armor_points
from ledger.systems.body_points.state import MEDPACK_WINDOW, Body, BodyPointsWorld
from ledger.systems.body_points.stun import minute_due, stun_per_minute
from ledger.systems.body_points.treatment import supplies, treatable, untreated
from ledger.systems.body_points.wording import points
from ledger.systems.d6.death import death_clock
from ledger.words import Tone, counted, figure

LEGEND = Legend(
    left="Stun →",
    right="← Damage",
    reading="Body",
    key=(
        (("stun",), "stun"),
        (("lethal",), "lethal"),
        (("aggravated",), "aggravated"),
        (("stun", "lethal"), "met: unconscious"),
    ),
    note="Ticks: wounded at half, severely at three quarters",
    limit="all Body Points, where a character falls unconscious",
)

_STATUS_TONES: dict[str, Tone] = {"unhurt": "muted", "hurt": "plain", "wounded": "name", "dead": "muted"}


def glance(world: BodyPointsWorld, body: Body) -> Glance:
    return Glance(
        gauge=Gauge(
            cells=body.max_bp,
            tracks=(
                Track((("stun", body.stun),)),
                Track((("aggravated", body.aggravated), ("lethal", body.lethal)), from_right=True),
            ),
            ticks=(-(-body.max_bp // 2), -(-3 * body.max_bp // 4)),
            notes=((points(stun=body.stun), "stun"), (points(body.lethal, body.aggravated), "lethal")),
        ),
        reading=body.bp,
        out_of=body.max_bp,
        footnote=f"floor {figure(body.floor)}" if body.bp <= 0 and not body.dead else "",
        caption=tuple(_caption(body)),
        tone=_STATUS_TONES.get(state.status(body), "lethal"),
        tags=(("Stabilized", "good"),) if state.is_mortal(body) and body.stabilized else (),
        clocks=tuple(_clocks(world, body)),
    )


def _caption(body: Body) -> Iterator[str]:
    if body.sheet.armor:
        yield f"armor {armor_points(body.sheet, 'physical')}/{armor_points(body.sheet, 'energy')}"
    charges, spare = supplies(body)
    if charges or spare:
        yield counted(charges, "charge") + (f" + {counted(spare, 'pack')}" if spare else "")
    if body.medpack_uses:
        yield f"treated {body.medpack_uses}×"


def _clocks(world: BodyPointsWorld, body: Body) -> Iterator[Clock]:
    yield from death_clock(body)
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
