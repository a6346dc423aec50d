"""What anybody but the narrator can learn while the table has its eyes closed: nothing."""

import pytest

from tests.rooms.narrator.test_narrated_rooms import dealt, lobby, tap, undo
from tests.support.hosting import Server, refusal
from tests.support.receivers import Receiver

KILLER, VICTIM = 0, 3
ONE_WOLF = "ruleset: werewolf\nroles:\n  6: [wolf, villager(5)]"


def go_to(narrator, kind):
    while narrator.get("/cue")["kind"] != kind:
        tap(narrator)


def shoot(narrator):
    tap(narrator, "choose", seat=KILLER, ability="kill", choices=[VICTIM])
    go_to(narrator, "rounds")


def all_that_is_shown(person):
    room = {name: part for name, part in person.get().items() if name not in ("now", "online")}
    return room, person.get("/votes"), person.get("/forum-texts/announcement")


def alive(projection):
    return [seat["id"] for seat in projection["view"]["seats"] if seat["alive"]]


@pytest.mark.parametrize("joins", [False, True], ids=["television", "spectator"])
def test_the_morning_reaches_onlookers_only_when_the_table_is_woken(server, joins):
    narrator = dealt(server)
    onlooker = narrator.invite("Zed", "spectator") if joins else narrator.passer_by()
    go_to(narrator, "call")
    at_nightfall = all_that_is_shown(onlooker)
    with onlooker.connect() as screen:
        screen.sync()
        shoot(narrator)
        assert VICTIM not in narrator.living
        assert screen.sync() == []
        assert all_that_is_shown(onlooker) == at_nightfall

        tap(narrator)
        screen.sync()
        assert alive(screen.projection) == [0, 1, 2, 4]
        assert screen.projection["log"] == onlooker.get()["log"]

        undo(narrator)
        screen.sync()
        assert screen.projection["log"] == at_nightfall[0]["log"]
        assert VICTIM in alive(screen.projection)
    server.restart()
    assert all_that_is_shown(onlooker) == at_nightfall


def test_a_webhook_gets_the_morning_once_the_table_is_woken(tmp_path):
    with Server(tmp_path, allowed_hosts=("127.0.0.1",)) as server, Receiver(server) as receiver:
        narrator = dealt(server)
        narrator.ask("set-webhook", url=f"{receiver.url}/hook", language="en")
        go_to(narrator, "call")
        assert receiver.received("/hook")
        shoot(narrator)
        assert receiver.received("/hook") == []
        tap(narrator)
        [(_, morning)] = receiver.received("/hook")
        assert b"is out" in morning


def test_a_game_that_is_won_at_night_is_not_over_until_the_table_is_woken(server):
    narrator = lobby(server, {"type": "uploaded", "text": ONE_WOLF}, "Ann, Bo, Cy, Di, Ed, Flo")
    narrator.ask("deal-by-hand", hands=[{"role": "wolf"}, *[{"role": "villager"}] * 5])
    television = narrator.passer_by()
    go_to(narrator, "floor")
    for seat in (1, 2, 4):
        tap(narrator, "send-off", seat=seat)
    go_to(narrator, "call")
    at_nightfall = all_that_is_shown(television)
    shoot(narrator)
    assert narrator.view["result"]["sides"] == ["wolves"]
    assert all_that_is_shown(television) == at_nightfall
    assert refusal(television.get, "/explanations") == "not-all-seeing"
    assert refusal(server.call, f"/replays/{narrator.code}") == "not-over"

    tap(narrator)
    assert television.view["result"]["sides"] == ["wolves"]
    assert server.call(f"/replays/{narrator.code}")
