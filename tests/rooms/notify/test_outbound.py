import json
from base64 import urlsafe_b64decode

import pytest
from py_vapid import Vapid02

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.notify import notifier, sender
from tests.support.hosting import refusal
from tests.support.receivers import Receiver, Subscription
from tests.support.tables import CAST, DAY_START, NIGHT_START, reach


@pytest.fixture
def mock(server):
    with Receiver(server) as mock:
        yield mock
        mock.received(None)


def test_a_closed_tab_hears_of_phases_pending_actions_and_mentions(server, mock):
    host, players = server.seat(CAST, options=DAY_START)
    doctor, citizen = Subscription.of(players[2], mock), Subscription.of(players[4], mock)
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
    replaced, expired = Subscription.of(players[1], mock), Subscription.of(players[2], mock)
    host.ask("replace", seat=1)
    mock.answers = [410]
    reach(server, host, "night 1")
    assert (len(expired.notifications()), players[2].get()["me"]["subscribed"]) == (1, False)
    reach(server, host, "day 2")
    assert replaced.notifications() == expired.notifications() == []


def test_a_webhook_gets_public_news_in_order_and_nothing_else(server, mock, monkeypatch):
    monkeypatch.setattr(notifier, "RETRY_SECONDS", (0,))
    host, players = server.seat(CAST, options=NIGHT_START)
    players[6].ask("rename", name="@everyone *x*")
    host.ask("set-webhook", url=f"{mock.url}/hook")
    assert len(mock.received("/hook")) == 1
    players[1].act("kill", 6)
    players[1].say("hush", "mafia")
    assert mock.received("/hook") == []
    mock.answers = [500, 204, 307]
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
        sender.check_address(address, config)
    except RefusedError as error:
        outcome = error.reason
    else:
        outcome = None
    assert outcome == reason
