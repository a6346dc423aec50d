from urllib.parse import quote

import pytest

from tests.support.addresses import Client, proxied_server, verdict

PASSWORD = "ماه 100% full"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("password")
    with proxied_server(folder, "wrong-passwords-per-hour=2", creation_password=PASSWORD) as server:
        yield server


def giving(password):
    return {"Duskmoot-Password": quote(password)}


def test_creating_a_game_takes_the_password_and_joining_one_does_not(site):
    client = Client(site, "192.0.2.1")
    assert verdict(client.open_room()) == (403, "password-needed")
    assert verdict(client.open_room(headers=giving(PASSWORD[:-1]))) == (403, "wrong-password")
    code = client.open_room(headers=giving(PASSWORD)).json()["code"]
    assert client.request("POST", f"/rooms/{code}/members", json={"name": "Ann"}).status_code == 201


def test_no_spelling_of_the_route_gets_round_it(site):
    client = Client(site, "192.0.2.2")
    for path in ("/rooms/", "//rooms", "/%72ooms", "/replays", "/replays/"):
        assert verdict(client.request("POST", path, json={})) == (403, "password-needed")
    imported = client.request("POST", "/replays", headers=giving(PASSWORD), content=b"{}")
    assert imported.status_code == 400


def test_past_the_limit_the_right_password_is_refused_like_a_wrong_one(site):
    client = Client(site, "192.0.2.3")
    for guess in (b"%ff%", b"\xff"):
        assert (
            verdict(client.open_room(headers={"Duskmoot-Password": guess}))[1] == "wrong-password"
        )
    for guess in ("moon", PASSWORD):
        assert verdict(client.open_room(headers=giving(guess))) == (429, "too-many-passwords")
    site.advance(1800)
    assert client.open_room(headers=giving(PASSWORD)).status_code == 201
