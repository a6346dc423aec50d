"""Removing players who stay silent or away, where the host has asked for it.

A meter runs only while the server does and the game is not paused, and a silent player's only
while they may speak.
"""

from collections.abc import Collection, Iterator

from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Member, Meter
from duskmoot.rooms.model.interventions import IdledOut, IdleWarning
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import playing

WARNINGS = (0.6, 0.8)
"""The parts of the allowed silence after which a player is warned."""


def count(room: Room, up_since: int, online: Collection[int]) -> None:
    """Add the time since the meters were last read."""
    timing = room.timing
    if timing.silence or timing.absence:
        # The commit that marked a player's return may have failed.
        players = room.players
        timing.absence = {s: m for s, m in timing.absence.items() if players[s].id not in online}
        passed = max(0, room.now - max(timing.metered_at, up_since))
        timing.metered_at = room.now
        for meter in (*timing.silence.values(), *timing.absence.values()):
            meter.elapsed += passed * meter.running


def heard_from(room: Room, seat: int) -> None:
    room.timing.silence.pop(seat, None)


def set_meters(room: Room, online: Collection[int]) -> None:
    """Start and stop the meters for the game as it now stands."""
    timing, rules = room.timing, room.meta.settings.idling
    silence, absence = timing.silence, timing.absence
    timing.silence, timing.absence = {}, {}
    if room.stage != "playing" or not (rules.silent_seconds or rules.offline_seconds):
        return
    timing.metered_at = room.now
    running = timing.paused_at is None
    for seat, player in _metered(room):
        if rules.silent_seconds:
            meter = timing.silence[seat] = silence.get(seat, Meter())
            meter.running = running and not player.muted and room.game.channels(seat)[0].can_write
        if rules.offline_seconds and player.id not in online:
            meter = timing.absence[seat] = absence.get(seat, Meter())
            meter.running = running


def misses_presence(room: Room, online: Collection[int]) -> bool:
    """Whether somebody has come or gone since the meters were set."""
    if room.stage != "playing" or not room.meta.settings.idling.offline_seconds:
        return False
    away = {seat for seat, player in _metered(room) if player.id not in online}
    return away != room.timing.absence.keys()


def next_wake(room: Room) -> int | None:
    waits = [due - meter.elapsed for _, meter, due, _ in _thresholds(room)]
    return room.timing.metered_at + min(waits) if waits else None


def enforce(room: Room) -> None:
    for seat, meter, due, limit in list(_thresholds(room)):
        if meter.elapsed < due or room.stage != "playing":
            continue
        if meter.elapsed < limit:
            meter.warnings += 1
            room.tell([seat], IdleWarning((limit - meter.elapsed) // SECOND))
        elif room.game.state.seats[seat].alive:
            room.announce(IdledOut(room.players[seat].name))
            playing.remove(room, seat)


def _metered(room: Room) -> Iterator[tuple[int, Member]]:
    seats = room.game.state.seats
    return ((s, p) for s, p in enumerate(room.players) if p.token is not None and seats[s].alive)


def _thresholds(room: Room) -> Iterator[tuple[int, Meter, int, int]]:
    """Each running meter, with the reading at which something next happens, and its limit."""
    timing, rules = room.timing, room.meta.settings.idling
    if timing.paused_at is not None:
        return
    for meters, seconds, warnings in (
        (timing.silence, rules.silent_seconds, WARNINGS),
        (timing.absence, rules.offline_seconds, ()),
    ):
        limit = seconds * SECOND
        for seat, meter in meters.items():
            if meter.running:
                yield seat, meter, round(limit * (*warnings, 1)[meter.warnings]), limit
