import asyncio
import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02

from duskmoot.engine.errors import RefusedError
from duskmoot.server.config import Config
from duskmoot.server.outbound import courier
from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START, NIGHT_START, reach


class Mock(ThreadingHTTPServer):
    """Stands in for a push service or a chat's webhook."""

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), Receiver)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.statuses, self._server = [], [], server

    def received(self, path):
        """The requests for a path since the last call, once the server has sent all it will."""

        async def delivered():
            await asyncio.gather(*self._server.app.state.notifier.courier.pending)

        self._server.run(delivered())
        found = [(headers, body) for to, headers, body in self.requests if to == path]
        self.requests = [request for request in self.requests if request[0] != path]
        return found


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, self.headers, body))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 201)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def mock(server):
    with Mock(server) as mock:
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        yield mock
        mock.received(None)
        mock.shutdown()


class Browser:
    def __init__(self, mock, person):
        self._mock, self._path = mock, f"/push/{person.member}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self._auth}
        keys = {name: urlsafe_b64encode(raw).decode().rstrip("=") for name, raw in keys.items()}
        person.ask("subscribe", endpoint=mock.url + self._path, keys=keys)

    def notifications(self):
        self.last = self._mock.received(self._path)
        opened = (
            http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
            for _, body in self.last
        )
        return [json.loads(message)["body"] for message in opened]


def test_a_closed_tab_hears_of_phases_pending_actions_and_mentions(server, mock):
    host, players = server.seat(CAST, options=DAY_START)
    doctor, citizen = Browser(mock, players[2]), Browser(mock, players[4])
    host.say("@P3 what say you?")
    reach(server, host, "night 1")
    players[1].say("@P3 and @P5 cannot read this", "mafia")
    host.ask("remind")
    assert doctor.notifications() == [
        "Host mentioned you.",
        "Night 1 has begun, and the game is waiting for you.",
        "The game is waiting for you.",
    ]
    assert citizen.notifications() == ["Night 1 has begun."]
    with players[4].connect():
        reach(server, host, "day 2")
    assert citizen.notifications() == []

    authorization = doctor.last[0][0]["Authorization"]
    assert Vapid02.verify(authorization)
    assert authorization.endswith(f"k={server.call('/server')['push_key']}")
    claims = json.loads(urlsafe_b64decode(authorization.split(".")[1] + "=="))
    assert claims["aud"] == mock.url


def test_a_replaced_player_and_a_dead_subscription_get_nothing_more(server, mock):
    host, players = server.seat(CAST, options=DAY_START)
    replaced, expired = Browser(mock, players[1]), Browser(mock, players[2])
    host.ask("replace", seat=1)
    mock.statuses = [410]
    reach(server, host, "night 1")
    assert (len(expired.notifications()), players[2].get()["me"]["subscribed"]) == (1, False)
    reach(server, host, "day 2")
    assert replaced.notifications() == expired.notifications() == []


def test_a_webhook_gets_public_news_in_order_and_nothing_else(server, mock, monkeypatch):
    monkeypatch.setattr(courier, "RETRY_SECONDS", (0,))
    host, players = server.seat(CAST, options=NIGHT_START)
    players[6].ask("rename", name="@everyone *x*")
    host.ask("set-webhook", url=f"{mock.url}/hook")
    assert len(mock.received("/hook")) == 1
    players[1].act("kill", 6)
    players[1].say("hush", "mafia")
    assert mock.received("/hook") == []
    mock.statuses = [500, 204, 307]
    reach(server, host, "day 1")
    host.ask("pause")
    failed, morning, pause = (json.loads(body) for _, body in mock.received("/hook"))
    assert failed == morning
    assert r"\@everyone \*x\* is out." in morning["content"]
    assert morning["allowed_mentions"] == {"parse": []}
    assert pause["content"] == "Host pauses the game."
    assert mock.received("/elsewhere") == []
    assert mock.url not in json.dumps(players[2].get())


def test_a_server_calls_nobody_unless_its_operator_allows_it(own_server, mock):
    host = own_server.open_room()
    keys = {"p256dh": "", "auth": ""}
    assert refusal(host.ask, "set-webhook", url=mock.url) == "host-not-allowed"
    assert refusal(host.ask, "subscribe", endpoint=mock.url, keys=keys) == "host-not-allowed"
    assert own_server.call("/server")["push_key"] is None
    assert mock.requests == []


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("https://chat.test/hook", None),
        ("https://EU.push.test/x", None),
        ("https://push.test/x", "host-not-allowed"),
        ("https://chat.test.other.test/", "host-not-allowed"),
        ("https://chat.test@other.test/", "bad-address"),
        ("http://chat.test/hook", "bad-address"),
        ("chat.test", "bad-address"),
    ],
)
def test_an_address_is_matched_by_its_whole_host(address, reason):
    config = Config(allowed_hosts=("chat.test", "*.push.test"))
    try:
        courier.check_address(address, config)
    except RefusedError as error:
        outcome = error.reason
    else:
        outcome = None
    assert outcome == reason
