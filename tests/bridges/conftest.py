import logging

import pytest

from tests.support.chats import ngircd
from tests.support.chats.bridging import Running, open_chat
from tests.support.servers import _running_server, own_server, server

__all__ = ["_running_server", "own_server", "server"]


@pytest.fixture(params=["irc", "telegram", "discord"])
def kind(request):
    return request.param


@pytest.fixture(autouse=True)
def _needs_ngircd(request):
    on_irc = "kind" in request.fixturenames and request.getfixturevalue("kind") == "irc"
    if on_irc and ngircd.program() is None:
        pytest.skip(ngircd.MISSING)


@pytest.fixture
def chat(kind):
    with open_chat(kind) as running:
        yield running
        assert getattr(running, "breaches", []) == []


@pytest.fixture
def bridge(kind, chat, server, tmp_path, caplog):
    with Running(kind, chat, server, tmp_path) as running:
        yield running
    records = caplog.get_records("call")
    assert [r for r in records if r.levelno >= logging.ERROR and "bridges" in r.name] == []
