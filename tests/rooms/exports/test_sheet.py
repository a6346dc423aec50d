"""A judge's fouls and points in a hosted game, and its protocol sheet."""

import csv
import io

import pytest

from duskmoot.scripts import parse_scripts, play_script
from tests.support.hosting import Person, refusal

CAST = "citizen citizen citizen citizen citizen citizen sheriff mafia mafia don"
BLACK = (7, 8, 9)


def close_to(judge, step):
    while judge.view["step"]["name"] != step:
        judge.close_step()


def send_off(judge, *seats):
    for seat in seats:
        for _ in range(4):
            judge.ask("foul", seat=seat)


def rows(person, **query):
    address = f"{person.site.url}/api/v1/rooms/{person.code}/sheet.csv"
    file = person.site.http.get(address, params=query).content.decode("utf-8-sig")
    return list(csv.reader(io.StringIO(file)))


@pytest.fixture
def table(server):
    """On day 2, after a tie between seats 8 and 9, a run-off, a shot and a best move."""
    judge, players = server.seat(CAST, "sport", part="overseer")
    judge.close_until("day 1")
    for speaker, nominee in ((0, 7), (1, 8)):
        players[speaker].act("nominate", nominee)
        players[speaker].act("yield")
    judge.ask("foul", seat=2)
    close_to(judge, "poll-vote")
    for voter in players[:5]:
        voter.act("vote", 7)
    close_to(judge, "poll-runoff")
    players[0].act("runoff", 7)
    judge.close_until("night 1")
    for shooter in (7, 9):
        players[shooter].act("kill", 0)
    judge.close_step()
    players[0].act("best-move", 7, 9, 1)
    judge.close_until("day 2")
    return judge, players


def test_a_foul_shows_on_the_seat_to_everybody(table):
    judge, players = table
    (badge,) = judge.passer_by().view["seats"][2]["badges"]
    assert (badge["key"], badge["args"]["charges"]) == ("mark-fouls", 1)
    assert refusal(players[1].ask, "foul", seat=2) == "hosts-only"
    assert refusal(judge.ask, "foul", seat=0) == "already-out"
    assert refusal(judge.ask, "foul", seat=10) == "no-such-seat"


def test_the_sheet_of_a_running_game_holds_only_what_is_public(table):
    judge, _ = table
    sheet = judge.get("/sheet")
    assert {(seat["role"], seat["total"]) for seat in sheet["seats"]} == {(None, 0)}
    assert (sheet["winning_sides"], sheet["standings"]) == (None, [])
    day, night, morning = sheet["phases"]
    assert day["nominations"] == {"0": 7, "1": 8}
    first, second = ([ballot for (ballot,) in r["votes"].values()] for r in day["rounds"])
    assert (first, second) == ([7] * 5 + [8] * 5, [7] + [8] * 9)
    assert (day["exits"], night["rounds"], morning["exits"]) == ([8], [], [0])
    assert night["moves"] == [{"seat": 0, "ability": "best-move", "targets": [7, 9, 1]}]
    assert not {"Don", "Sheriff", "Night 1: Shoot"} & {c for row in rows(judge) for c in row}
    assert refusal(judge.ask, "award", seat=0, points=0.5) == "under-way"


def test_the_finished_sheet_has_roles_shots_and_points(table):
    judge, _ = table
    send_off(judge, 7, 9)
    judge.ask("award", seat=9, points=-0.3)
    assert refusal(judge.ask, "award", seat=1, points=0.71) == "award-out-of-range"
    assert refusal(judge.ask, "award", seat=1, points=0.125) == "award-out-of-range"
    heading, *seats = rows(judge)
    assert dict(zip(heading, seats[0], strict=True)) == {
        "Seat": "1",
        "Player": "P1",
        "Role": "Citizen",
        "Fouls": "0",
        "Day 1: Nominates": "8",
        "Day 1: Vote": "8",
        "Day 1: Second vote": "8",
        "Day 1: Out": "",
        "Night 1: Shoot": "",
        "Night 1: Best move": "8 10 2",
        "Day 2: Out": "×",
        "Win": "1",
        "Best move": "0.25",
        "Judge": "0",
        "Points": "1.25",
        "Games": "1",
        "Points in all games": "1.25",
    }
    don = dict(zip(heading, seats[9], strict=True))
    assert [don[c] for c in ("Role", "Fouls", "Night 1: Shoot", "Points")] == [
        "Don",
        "4",
        "1",
        "-0.3",
    ]
    assert rows(judge, language="ru")[0][:2] == ["Место", "Игрок"]


def test_a_judged_game_is_exported_imported_and_scripted_whole(server, table):
    judge, _ = table
    send_off(judge, 7, 9)
    server.call(f"/replays/{judge.code}")
    judge.ask("award", seat=1, points=0.3)
    file = server.http.get(f"{server.url}/api/v1/replays/{judge.code}/file").content
    name = server.http.post(f"{server.url}/api/v1/replays", content=file).json()["id"]
    text = server.call(f"/replays/{name}/script", phase="day 2")["text"]
    playback = play_script(parse_scripts(text)[0])
    assert (playback.failure, text.startswith("#")) == (None, False)
    assert playback.run.game.score(1) == {"win": 1, "best-move": 0, "judge": 0.3}


def test_names_stay_text_in_a_spreadsheet(server):
    judge, players = server.seat(CAST, "sport", part="overseer")
    names = ["=1+2", "+SUM(A1)", "1/2", 'Bo, "Q"', "سارا"]
    for player, name in zip(players, names, strict=False):
        player.ask("rename", name=name)
    cells = [row[1] for row in rows(judge)[1:6]]
    assert cells == ["'=1+2", "'+SUM(A1)", "'1/2", 'Bo, "Q"', "سارا"]


def test_the_points_of_one_tables_games_are_added_up(server):
    judge, players = server.seat(CAST, "sport", part="overseer")
    send_off(judge, *BLACK)
    judge.ask("play-again")
    again = Person(server, judge.get()["room"]["sequel"], judge.member, judge.token)
    again.ask("arrange", members=[player.member for player in reversed(players)])
    again.ask("start")
    judge.ask("award", seat=0, points=0.4)
    seats = again.view["seats"]
    black = [seat["id"] for seat in seats if seat["identity"]["side"] == "black"]
    send_off(again, *black)
    expected = {
        player.member: (first not in BLACK) + (9 - first not in black) + 0.4 * (first == 0)
        for first, player in enumerate(players)
    }
    standings = again.get("/sheet")["standings"]
    assert {s["member"]: s["points"] for s in standings} == expected
    assert [s["points"] for s in standings] == sorted(expected.values(), reverse=True)
    assert {s["games"] for s in standings} == {2}
    server.http.delete(
        f"{server.url}/api/v1/rooms/{judge.code}",
        headers={"Authorization": f"Bearer {judge.token}"},
    )
    assert {s["games"] for s in again.get("/sheet")["standings"]} == {1}


def test_a_narrator_can_undo_a_foul(server):
    narrator = server.open_room("sport/standard", part="overseer", gathering="narrated")
    narrator.ask("seat-names", text="A, B, C, D, E, F, G, H, I, J")
    narrator.ask("start")
    while (cue := narrator.get("/cue"))["kind"] != "floor" or cue["eyes_closed"]:
        narrator.ask("narrate", cue=cue["number"], tap={"type": "onward"})
    send_off(narrator, 3)
    assert 3 not in narrator.living
    narrator.ask("undo", cue=narrator.get("/cue")["number"])
    assert 3 in narrator.living
    assert narrator.get("/sheet")["seats"][3]["fouls"] == 3


def test_any_ruleset_can_be_judged_and_none_is_unless_it_says_so(server):
    cast = "mafia citizen citizen citizen"
    host, _ = server.seat(cast)
    assert not host.get()["room"]["judged"]
    assert refusal(host.ask, "foul", seat=1) == refusal(host.get, "/sheet") == "no-judge"
    judging = {
        "fouls": [{"at": 1, "effects": ["send-off"]}],
        "points": [{"name": "survival", "worth": 2, "to": "alive"}],
    }
    host, _ = server.seat(cast, extra={"judging": judging})
    host.ask("foul", seat=0)
    assert [seat["total"] for seat in host.get("/sheet")["seats"]] == [0, 2, 2, 2]
