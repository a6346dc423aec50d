"""Deadlines on the calendar."""

from datetime import datetime, time, timedelta
from functools import cache
from importlib.resources import files
from itertools import count
from zoneinfo import ZoneInfo

from duskmoot.engine.base.errors import MalformedCommandError
from duskmoot.engine.base.spelling import lookup, nearest
from duskmoot.protocol.settings import Ends, Lasts
from duskmoot.rooms.model.config import SECOND

_SHORTEST_SECONDS = 60
"""A step that begins as the clock strikes runs until it strikes again."""


@cache
def _zones() -> list[str]:
    return sorted((files("tzdata") / "zones").read_text("utf-8").split())


@cache
def _zone(name: str) -> ZoneInfo:
    """From the package. `ZoneInfo(name)` prefers the system's files, however old they are."""
    with (files("tzdata") / "zoneinfo" / name).open("rb") as file:
        return ZoneInfo.from_file(file, key=name)


def local_time(instant: int, zone: str) -> datetime:
    return datetime.fromtimestamp(instant / SECOND, _zone(zone))


def read_zone(name: str) -> str:
    """A time zone's proper name."""
    if spelled := lookup(name, _zones()):
        return spelled
    cities = {zone.rpartition("/")[2]: zone for zone in _zones()}
    suggestion = nearest(name, _zones()) or cities.get(nearest(name, cities) or "")
    raise MalformedCommandError("unknown-zone", zone=name, suggestion=suggestion or "none")


def interlude(span: Lasts | Ends | None) -> int:
    """The least seconds for a lesser step of such a phase, so that slow games can answer it."""
    if isinstance(span, Ends):
        return 7 * 3600 // (len(set(span.weekdays)) or 7)
    return 0 if span is None else min(span.seconds // 24, 7 * 3600)


def deadline(span: Lasts | Ends, zone: str, now: int) -> int:
    """When a step that begins now ends.

    A time that a change of the clocks repeats is its first occurrence, and one that it skips comes
    as much later as the clocks jumped.
    """
    if isinstance(span, Lasts):
        return now + span.seconds * SECOND
    not_before = now + max(span.minimum, _SHORTEST_SECONDS) * SECOND
    hour, minute = map(int, span.time.split(":"))
    eve = local_time(not_before, zone).date() - timedelta(days=1)
    days = (eve + timedelta(days=offset) for offset in count())
    instants = (
        int(datetime.combine(day, time(hour, minute), _zone(zone)).timestamp()) * SECOND
        for day in days
        if not span.weekdays or day.weekday() in span.weekdays
    )
    return next(instant for instant in instants if instant >= not_before)
