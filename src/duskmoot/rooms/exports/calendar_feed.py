"""A room's deadlines as an iCalendar feed."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from zlib import crc32

from duskmoot.engine.base.tagged import encode
from duskmoot.engine.base.text import Text
from duskmoot.rooms.exports import forum_text
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import pace, timekeeping

PHASES_AHEAD = 3
"""Calendars look rarely, so the feed also has the deadlines that follow if none falls early."""


def count_change(room: Room) -> None:
    """Calendars move an entry only if its sequence has grown.

    The room's revision would do, but it also counts what is done in secret.
    """
    timing, countdown = room.timing, timekeeping.countdown(room)
    digest = crc32(encode((room.meta.settings, countdown and countdown.ends_at)))
    if digest != timing.calendar_digest:
        timing.calendar_digest = digest
        timing.calendar_sequence += 1


def feed(room: Room, now: int, language: str) -> bytes:
    # Imported here, since it would add a tenth of a second to every start.
    import icalendar

    say = room.speaker(language).say
    title = say(forum_text.title(room))
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Duskmoot//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", icalendar.vText(title))
    calendar.add("refresh-interval", timedelta(hours=1), {"VALUE": "DURATION"})
    # A calendar with no entry is not valid.
    dates = [*_dates(room)] or [("opened", Text("calendar-opened"), room.meta.opened_at)]
    for position, (name, text, instant) in enumerate(dates):
        event = icalendar.Event()
        event.add("uid", f"{room.code}-{name}@duskmoot")
        event.add("sequence", room.timing.calendar_sequence)
        event.add("dtstamp", _moment(now))
        event.add("dtstart", _moment(instant))
        event.add("summary", say(Text("calendar-entry", {"title": title, "what": text})))
        event.add("status", "TENTATIVE" if position else "CONFIRMED")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _dates(room: Room) -> Iterator[tuple[str, Text, int]]:
    settings, countdown = room.meta.settings, timekeeping.countdown(room)
    if room.stage == "lobby" and settings.starts_at is not None:
        yield "start", Text("calendar-start"), settings.starts_at
    if countdown is None or countdown.ends_at is None:
        return
    game, instant = room.game, countdown.ends_at
    phase, wait = game.phase, game.wait
    if wait is None or not wait.main:
        yield f"step-{game.step}", Text("calendar-step", {"phase": phase.text()}), instant
        return
    for _ in range(1 + PHASES_AHEAD):
        yield f"{phase.kind}-{phase.number}", Text("calendar-end", {"phase": phase.text()}), instant
        phase = game.rules.flow.phase_after(game.rules.charter, phase)
        span = settings.pace.day if phase.kind == "day" else settings.pace.night
        if span is None:
            return
        instant = pace.deadline(span, settings.pace.zone, instant)


def _moment(instant: int) -> datetime:
    return datetime.fromtimestamp(instant // SECOND, UTC)
