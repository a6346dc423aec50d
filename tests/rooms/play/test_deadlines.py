from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import pytest

from duskmoot.protocol.settings import Ends
from duskmoot.rooms.play import pace
from tests.support.hosting import instant, refusal
from tests.support.tables import (
    CAST,
    DAY_SECONDS,
    DAY_START,
    NIGHT_SECONDS,
    NIGHT_START,
    ballots,
    reach,
    seconds_left,
    use,
)

EARLY_DAWN = {**NIGHT_START, "end_night_early": True}


def test_a_step_closes_at_its_deadline_and_not_before(server):
    host, _ = server.seat(CAST, options=DAY_START)
    server.advance(DAY_SECONDS - 0.001)
    assert host.phase == "day 1"
    server.advance(0.001)
    assert (host.phase, seconds_left(host)) == ("night 1", NIGHT_SECONDS)


def test_a_held_back_vote_is_refused_at_night_and_on_the_next_day(server):
    host, _ = server.seat(CAST, options=DAY_START)
    step = host.step
    for phase in ("night 1", "day 2"):
        reach(server, host, phase)
        assert refusal(host.act, "vote", 1, step=step) == "stale"
        assert refusal(host.ask, "say", text="!vote 2", step=step) == "stale"
        assert refusal(host.ask, "close-step", step=step) == "stale"
    assert ballots(host) == {}


def test_a_vote_after_the_deadline_is_late_even_if_the_alarm_has_not_rung(server):
    host, _ = server.seat(CAST, options=DAY_START)
    step = host.step
    server.now += DAY_SECONDS * 1000
    assert refusal(host.act, "vote", 1, step=step) == "stale"
    assert host.phase == "night 1"


def test_deciding_votes_that_arrive_with_the_deadline_put_one_player_out(server):
    host, players = server.seat(CAST, options={**DAY_START, "day": "majority"})
    step = host.step
    for voter in players[:3]:
        voter.act("vote", 6)
    tabs = [person.connect() for person in (players[3], players[4], host)]
    moves = [{"kind": "act", "ability": "vote", "choices": [6]}] * 2 + [{"kind": "close-step"}]
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda tab, move: tab.ask(step=step, **move), tabs, moves))
    for tab in tabs:
        tab.socket.close()
    assert sorted(answer.get("reason", "") for answer in answers) == ["", "stale", "stale"]
    reach(server, host, "night 1")
    closed_first = answers[2]["type"] == "done"
    assert host.facts.count("died") == (0 if closed_first else 1)
    assert host.facts.count("phase-began") == 2


def test_a_paused_timer_shows_the_same_time_everywhere_and_never_runs_out(server):
    host, players = server.seat(CAST, options=DAY_START)
    server.advance(DAY_SECONDS - 17)
    with host.connect() as one, host.connect() as other:
        for tab, kind in [(one, "pause"), (other, "pause"), (other, "resume"), (one, "resume")] * 2:
            assert tab.ask(kind)["type"] == "done"
        other.ask("pause")
        server.advance(60)
        one.sync()
        with players[3].connect() as fresh:
            shown = [tab.projection["countdown"] for tab in (one, other, fresh)]
    assert [(countdown["left"], countdown["ends_at"]) for countdown in shown] == [
        (17_000, None)
    ] * 3
    assert host.phase == "day 1"
    assert refusal(host.act, "vote", 1) == "paused"
    host.ask("resume")
    assert seconds_left(host) == 17


def test_play_goes_on_without_the_host_and_a_result_that_was_missed_arrives_once(server):
    host, players = server.seat(CAST, options=NIGHT_START)
    detective = players[3]
    with host.connect(), detective.connect() as tab:
        tab.ask("act", step=host.step, ability=detective.view["prompts"][0]["ability"], choices=[1])
    server.advance(600)
    with detective.connect() as tab, host.connect() as desk:
        assert tab.projection["view"]["phase"][0] == "day"
        assert tab.projection["view"]["seat"] == 3
        assert [entry["fact"] for entry in tab.projection["log"]].count("checked") == 1
        assert desk.ask("pause")["type"] == "done"


def test_after_a_long_outage_the_action_stands_and_one_phase_has_closed(own_server):
    host, players = own_server.seat(CAST, options=NIGHT_START)
    players[1].act("kill", 6)
    own_server.restart(outage=30 * 24 * 3600)
    assert host.phase.startswith("day")
    assert seconds_left(host) == DAY_SECONDS
    assert (host.facts.count("died"), 6 in host.living) == (1, False)


def test_an_unwatched_game_leaves_memory_and_still_meets_its_deadline(own_server):
    host, _ = own_server.seat(CAST, options=DAY_START)
    manager = own_server.manager

    async def sweep():
        manager.sweep()

    own_server.advance(60)
    own_server.run(sweep())
    assert manager.live_rooms == {}
    own_server.advance(DAY_SECONDS - 60)
    own_server.now += 10_000
    assert (host.phase, seconds_left(host)) == ("night 1", NIGHT_SECONDS - 10)


def act_all(players):
    for player, target in zip(players[1:4], (6, 5, 4), strict=True):
        use(player, target)


def test_a_ready_step_closes_after_a_grace_in_which_minds_can_change(server):
    host, players = server.seat(CAST, options=EARLY_DAWN)
    night = host.phase
    act_all(players)
    assert seconds_left(host) == 3
    players[1].ask("withdraw", step=host.step, ability="kill")
    server.advance(10)
    assert (host.phase, seconds_left(host)) == (night, NIGHT_SECONDS - 10)
    use(players[1], 6)
    server.advance(3)
    assert host.phase != night


def test_a_ready_night_waits_for_its_minimum_without_showing_that_it_is_ready(server):
    night = {"type": "lasts", "seconds": 7200, "minimum": 3600}
    host, players = server.seat(CAST, options=EARLY_DAWN, settings={"pace": {"night": night}})
    with host.connect() as tab:
        act_all(players)
        assert tab.sync() == []
    server.advance(3599)
    assert host.phase.startswith("night")
    server.advance(1)
    assert host.phase.startswith("day")


def test_bots_yield_at_once_so_one_person_reaches_the_first_vote_on_their_own_time(server):
    host, started = server.open_room("mafia/standard"), server.now
    host.ask("add-bots", count=9, bot="random")
    host.ask("start")
    while not any(prompt["kind"] == "ballot" for prompt in host.view["prompts"]):
        server.advance(seconds_left(host))
    assert server.now - started <= 120_000


def test_the_host_extends_or_moves_a_deadline_but_not_into_the_past(server):
    host, _ = server.seat(CAST, options=DAY_START)
    host.ask("extend", step=host.step, seconds=120)
    assert seconds_left(host) == DAY_SECONDS + 120
    host.ask("extend", step=host.step, until=server.now + 30_000)
    assert refusal(host.ask, "extend", step=host.step, until=server.now - 1) == "deadline-past"
    assert refusal(host.ask, "extend", step=host.step) == "seconds-or-until"
    assert seconds_left(host) == 30
    moves = [e["text"]["args"] for e in host.get()["log"] if e["fact"] == "deadline-moved"]
    assert [(m["later"], m["amount"], m["unit"]) for m in moves] == [
        ("yes", 2, "minute"),
        ("no", 390, "second"),
    ]


def test_an_interrupted_step_goes_on_with_the_time_that_it_had_left(server):
    host, players = server.seat(
        "citizen mafia terrorist cowboy" + " citizen" * 5, options=DAY_START
    )
    server.advance(100)
    day = host.view["step"]["name"]
    cowboy = players[3]
    shot = next(prompt for prompt in cowboy.view["prompts"] if prompt["kind"] == "ability")
    cowboy.act(shot["ability"], 2)
    assert host.view["step"]["name"] != day
    while host.view["step"]["name"] != day and host.phase == "day 1":
        server.advance(seconds_left(host))
    assert (host.phase, seconds_left(host)) == ("day 1", DAY_SECONDS - 100)


def test_in_a_slow_game_a_lesser_step_is_long_enough_to_be_answered(server):
    settings = {"pace": {"day": {"type": "lasts", "seconds": 48 * 3600}}}
    host, players = server.seat(
        "citizen mafia terrorist" + " citizen" * 5, options=DAY_START, settings=settings
    )
    host.act("vote", 2)
    server.advance(48 * 3600)
    assert (bool(players[2].view["prompts"]), seconds_left(host)) == (True, 2 * 3600)


BERLIN, NEW_YORK = ZoneInfo("Europe/Berlin"), ZoneInfo("America/New_York")


@pytest.mark.parametrize(
    ("span", "zone", "now", "due"),
    [
        # Berlin goes from UTC+1 to UTC+2 on 28 March 2027, and back on 31 October.
        (Ends("21:00", (4,)), BERLIN, (2027, 3, 22, 12), (2027, 3, 26, 20)),
        (Ends("21:00", (4,)), BERLIN, (2027, 3, 26, 20), (2027, 4, 2, 19)),
        (Ends("21:00", (4,)), BERLIN, (2027, 10, 29, 19), (2027, 11, 5, 20)),
        (Ends("02:30"), BERLIN, (2027, 3, 27, 12), (2027, 3, 28, 1, 30)),
        (Ends("02:30"), BERLIN, (2027, 10, 30, 12), (2027, 10, 31, 0, 30)),
        (Ends("02:30"), BERLIN, (2027, 10, 31, 0, 30), (2027, 11, 1, 1, 30)),
        # Friday evening in New York is already Saturday in UTC.
        (Ends("23:00", (4,)), NEW_YORK, (2027, 1, 9, 1), (2027, 1, 9, 4)),
        (Ends("9:00", (0, 3), 86_400), NEW_YORK, (2027, 1, 10, 20), (2027, 1, 14, 14)),
    ],
)
def test_calendar_deadlines_keep_to_the_wall_clock(span, zone, now, due):
    assert pace.deadline(span, zone.key, instant(*now)) == instant(*due)


def test_a_short_pause_leaves_a_date_alone_and_a_long_one_moves_it(server):
    day = {"type": "ends", "time": "21:00", "minimum": 2 * 86_400}
    host, _ = server.seat(CAST, options=DAY_START, settings={"pace": {"day": day}})
    date = host.get()["countdown"]["ends_at"]
    for seconds, moved in ((600, 0), (86_400, 86_400_000)):
        host.ask("pause")
        server.advance(seconds)
        host.ask("resume")
        assert host.get()["countdown"]["ends_at"] == date + moved


def test_a_zone_is_read_in_any_case_and_an_unknown_one_is_refused(server):
    host = server.open_room(settings={"pace": {"zone": "america/new york"}})
    assert host.get()["room"]["settings"]["pace"]["zone"] == "America/New_York"
    for zone in ("Mars/Olympus", "../../etc/passwd", ""):
        assert refusal(host.ask, "configure", settings={"pace": {"zone": zone}}) == "unknown-zone"
    assert refusal(host.ask, "configure", settings={"starts_at": server.now}) == "deadline-past"
