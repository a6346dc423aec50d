import zoneinfo
from importlib.resources import files

import icalendar
import pytest

from duskmoot.protocol.settings import Ends
from duskmoot.rooms.play import pace
from tests.support.hosting import instant
from tests.support.tables import CAST, DAY_START, NIGHT_START

WEEK = 7 * 24 * 3_600_000


@pytest.fixture
def stale_system(tmp_path):
    """A system whose zone files say that Kathmandu keeps UTC."""
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Kathmandu").write_bytes((files("tzdata") / "zoneinfo/UTC").read_bytes())
    zoneinfo.reset_tzpath([str(tmp_path)])
    zoneinfo.ZoneInfo.clear_cache()
    yield
    zoneinfo.reset_tzpath()
    zoneinfo.ZoneInfo.clear_cache()


def test_zones_come_from_the_package_and_not_from_the_system(stale_system):
    ends = pace.deadline(Ends(time="21:00"), "Asia/Kathmandu", instant(2027, 3, 1))
    assert ends == instant(2027, 3, 1, 15, 15)


@pytest.mark.parametrize(
    ("zone", "day", "language", "expected"),
    [
        ("Europe/Dublin", (2027, 1, 15), "en", "15 January 2027, 21:00 Greenwich Mean Time"),
        ("Europe/Dublin", (2027, 7, 15), "en", "15 July 2027, 21:00 Irish Standard Time"),
        ("Europe/Berlin", (2027, 7, 15), "en", "21:00 Central European Summer Time (UTC+02:00)"),
        ("Australia/Sydney", (2027, 7, 15), "en", "Eastern Standard Time (UTC+10:00)"),
        # Nowruz, and the leap day that ends 1403.
        ("Asia/Tehran", (2027, 3, 21), "fa", "یکشنبه ۱ فروردین ۱۴۰۶، ۲۱:۰۰"),
        ("Asia/Tehran", (2025, 3, 20), "fa", "پنجشنبه ۳۰ اسفند ۱۴۰۳، ۲۱:۰۰"),
        ("Europe/Moscow", (2027, 3, 21), "ru", "21 марта 2027, 21:00"),
    ],
)
def test_a_copied_deadline_is_in_the_readers_calendar(
    server, monkeypatch, zone, day, language, expected
):
    monkeypatch.setattr(server, "now", instant(*day, 5))
    settings = {"pace": {"day": {"type": "ends", "time": "21:00"}, "zone": zone}}
    host, _ = server.seat(CAST, options=DAY_START, settings=settings)
    copy = host.get("/forum-texts/announcement", language=language, format="bbcode")
    assert expected in copy["text"]


def entries(person):
    return icalendar.Calendar.from_ical(person.get("/calendar.ics")).walk("VEVENT")


def test_a_calendar_entry_gets_a_higher_sequence_whenever_it_moves(server):
    host = server.open_room(settings={"starts_at": server.now + 2 * WEEK})
    [first] = entries(host)
    host.ask("configure", settings={"starts_at": server.now + WEEK})
    [moved] = entries(host)
    assert (moved["uid"], moved["sequence"] > first["sequence"]) == (first["uid"], True)

    host, _ = server.seat(CAST, options=DAY_START)
    before = entries(host)[0]
    host.ask("extend", step=host.step, seconds=600)
    after = entries(host)[0]
    assert (after["uid"], after["sequence"] > before["sequence"]) == (before["uid"], True)


def test_the_calendar_does_not_count_what_is_done_in_secret(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    before = host.passer_by().get("/calendar.ics")
    players[1].act("kill", 6)
    players[1].say("hush", "mafia")
    assert host.passer_by().get("/calendar.ics") == before


def test_a_calendar_without_deadlines_has_an_entry_and_its_name_is_text(server):
    host = server.open_room(settings={"title": r"A; b, c\n"})
    assert r"X-WR-CALNAME:A\; b\, c\\n" in host.get("/calendar.ics").splitlines()
    [entry] = entries(host)
    assert entry["dtstart"].dt.timestamp() == server.now // 1000
