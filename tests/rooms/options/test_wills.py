from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START, NIGHT_START

WILLS = {**NIGHT_START, "wills": True}


def wills_in(lines):
    return [line["text"]["args"]["words"] for line in lines if line["text"]["key"] == "will-read"]


def test_a_will_is_its_writers_secret_until_it_follows_the_news_of_their_death(server):
    host, players = server.seat(CAST, options=WILLS)
    with host.connect() as tab:
        players[3].ask("write-will", text="First draft")
        players[3].say("/will P2 is [b]mafia[/b].")
        players[4].ask("write-will", text="I live.")
        players[1].act("kill", 3)
        assert tab.sync() == []
    assert players[3].get()["me"]["will"] == "P2 is [b]mafia[/b]."
    server.restart()
    host.close_until("day 1")
    assert host.facts[-2:] == ["died", "will-read"]
    assert wills_in(host.get()["log"]) == ["P2 is [b]mafia[/b]."]
    assert (
        "P4’s last will: P2 is ［b］mafia［/b］." in host.get("/forum-texts/announcement")["text"]
    )
    assert refusal(players[3].ask, "write-will", text="Too late") == "will-is-sealed"

    host.ask("dismiss", member=players[1].member)
    steps = server.call(f"/replays/{host.code}/views/public")["steps"]
    assert wills_in(line for step in steps for line in step["lines"]) == ["P2 is [b]mafia[/b]."]


def test_a_will_past_the_limit_is_refused_and_the_one_before_stands(server):
    host, _ = server.seat(CAST, options=WILLS)
    host.ask("write-will", text="x" * 2000)
    assert refusal(host.ask, "write-will", text="y" * 2001) == "too-long"
    assert refusal(host.say, "/will") == "empty-post"
    assert host.get()["me"]["will"] == "x" * 2000


def test_there_are_none_unless_they_are_turned_on(server):
    host, _ = server.seat(CAST, options=NIGHT_START)
    assert refusal(host.ask, "write-will", text="Hm") == "no-wills"
    assert host.get()["me"]["will"] is None


def test_a_will_stays_with_the_seat_and_leaving_does_not_publish_it(server):
    host, players = server.seat(CAST, options=WILLS)
    players[3].ask("write-will", text="P2 is mafia.")
    heir = host.claim(host.ask("replace", seat=3)["invitation"], "Nadia")
    assert heir.get()["me"]["will"] == "P2 is mafia."
    heir.ask("leave")
    assert wills_in(host.get()["log"]) == []


def test_a_rewind_takes_the_will_out_of_the_log_with_the_death(server):
    host, players = server.seat(CAST, options=WILLS)
    players[3].ask("write-will", text="Farewell")
    players[1].act("kill", 3)
    host.close_until("day 1")
    host.ask("rewind", phase=["night", 0], learned=list(range(7)))
    assert wills_in(host.get()["log"]) == []
    assert players[3].get()["me"]["will"] == "Farewell"


def test_a_will_follows_a_vote_in_a_game_whose_seats_have_changed_hands(server):
    host, players = server.seat(CAST, options={**DAY_START, "wills": True})
    host.claim(host.ask("replace", seat=4)["invitation"], "Nadia")
    players[3].ask("write-will", text="Farewell")
    host.act("vote", 3)
    host.close_step()
    assert host.facts[-3:] == ["died", "will-read", "phase-began"]
