"""How rooms and servers come to an end."""

import signal

import pytest
from sqlalchemy import event
from websockets.exceptions import ConnectionClosed

from duskmoot.rooms.live import abandonment
from tests.support.hosting import ServerProcess, envelope, refusal
from tests.support.tables import CAST, DAY_START

DAY = 24 * 60 * 60


def test_a_lobby_is_deleted_once_it_has_been_left_for_thirty_days(own_server):
    server = own_server
    left, touched, subscribed = (server.open_room() for _ in range(3))
    dated = server.open_room(settings={"starts_at": server.now + 50 * DAY * 1000})
    game, _ = server.seat(CAST, options=DAY_START)
    game.ask("pause")
    server.advance(29 * DAY)
    touched.say("anybody?")
    server.run(abandonment.clear_lobbies(server.manager))
    assert left.get()["room"]["stage"] == "lobby"
    server.advance(2 * DAY)
    with subscribed.connect():
        server.run(abandonment.clear_lobbies(server.manager))
    assert refusal(left.get) == "no-such-room"
    stages = [host.get()["room"]["stage"] for host in (touched, subscribed, dated, game)]
    assert stages == ["lobby", "lobby", "lobby", "playing"]


def test_a_full_disk_refuses_commands_until_there_is_room_again(own_server):
    host, engine = own_server.open_room(settings={"forum": True}), own_server.manager.store.engine
    pages = 1

    @event.listens_for(engine, "checkout")
    def limit(connection, *_):
        # SQLite then fails just as it does on a full disk.
        connection.execute(f"PRAGMA max_page_count = {pages}")

    assert refusal(host.ask, "say", id="long", text="x" * 20_000) == "database-failed"
    assert host.posts == []
    pages = 10**6
    host.ask("say", id="long", text="x" * 20_000)
    assert host.posts == ["x" * 20_000]


def test_a_server_that_is_told_to_stop_closes_its_sockets_and_keeps_what_it_answered(tmp_path):
    with ServerProcess(tmp_path) as server:
        host = server.open_room()
        with host.connect() as tab:
            for number in range(10):
                tab.send(envelope("say", text=str(number)))
            tab.until("done")
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed) as closing:
                tab.until("goodbye")
        assert closing.value.rcvd.code == 1012
        assert server.process.wait() in (0, -signal.SIGTERM)
        assert not (tmp_path / "games.db-wal").exists()
        server.kill()
        server.start()
        answered = [frame["type"] for frame in tab.frames].count("done")
        assert host.posts[:answered] == [str(number) for number in range(answered)]
