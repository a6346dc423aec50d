"""“Play again” opens a room, so it passes the checks on opening one."""

import pytest

from tests.support.addresses import NEW_ROOM, Client, proxied_server, verdict
from tests.support.hosting import Person, envelope, refusal

PASSWORD = {"Duskmoot-Password": "100%25%20moon"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sequels")
    with proxied_server(folder, "lobbies-per-hour=2", creation_password="100% moon") as server:
        yield server


def finished_game(client):
    host = Person(
        client.site, **client.request("POST", "/rooms", json=NEW_ROOM, headers=PASSWORD).json()
    )
    host.ask("add-bots", count=9, bot="random")
    host.ask("start")
    for member in host.get()["room"]["members"][1:]:
        if host.get()["room"]["stage"] == "playing":
            host.ask("dismiss", member=member["id"])
    return host


def test_it_takes_the_password_over_http_and_on_a_socket(site):
    host = finished_game(Client(site, "192.0.2.1"))
    assert refusal(host.ask, "play-again") == "password-needed"
    with host.connect() as tab:
        assert tab.ask("play-again")["reason"] == "password-needed"
        assert tab.ask("play-again", password="moon")["reason"] == "wrong-password"
        assert host.get()["room"]["sequel"] is None
        assert tab.ask("play-again", password="100% moon")["type"] == "done"
    assert host.get()["room"]["sequel"]


def test_it_counts_as_a_lobby_and_takes_the_header_too(site):
    client = Client(site, "192.0.2.2")
    hosts = [finished_game(client), finished_game(Client(site, "192.0.2.3"))]
    answers = [
        client.request(
            "POST",
            f"/rooms/{host.code}/requests",
            host.token,
            PASSWORD,
            json=envelope("play-again"),
        )
        for host in hosts
    ]
    assert list(map(verdict, answers)) == [(200, None), (429, "too-many-lobbies")]
