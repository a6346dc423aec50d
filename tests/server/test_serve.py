import socket
from hashlib import sha256

import pytest
from typer.main import get_command

from duskmoot.cli import build_app
from tests.support.command_line import run
from tests.support.hosting import ServerProcess, database_at


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        yield str(holder.getsockname()[1])


def test_what_keeps_it_from_serving_is_an_error_with_a_reason(taken_port, tmp_path):
    for flags, reason in [
        (["--port", taken_port], f"cannot listen on port {taken_port}"),
        (["--metrics-port", taken_port], f"cannot serve metrics on port {taken_port}"),
        (["--database", f"sqlite:///{tmp_path}/no/games.db"], "cannot open"),
        (["--origin", "games.test"], "--origin must be like"),
        (["--origin", "https://[games.test"], "--origin must be like"),
        (["--origin", "https://games.test:port"], "--origin must be like"),
        (["--listen", "everywhere"], "--listen must be like"),
        (["--lan", "--listen", "127.0.0.1"], "other devices cannot reach"),
        (["--trusted-proxy", "*"], "a trusted proxy must be like"),
        (["--limit", "socket=5"], "there is no limit 'socket'; there are requests-per-minute"),
        (["--limit", "sockets=0"], "the limit sockets must be off or from 1"),
        (["--limit", "sockets"], "the limit sockets must be off or from 1"),
    ]:
        ended = run("serve", "--port", 0, "--database", database_at(tmp_path), *flags, status=2)
        assert reason in ended.stderr


def test_every_flag_can_be_given_in_the_environment():
    options = get_command(build_app()).commands["serve"].params
    assert len(options) > 10
    for option in options:
        assert option.envvar == f"DUSKMOOT_{option.name.upper()}"


def test_a_seed_is_warned_of_and_is_that_of_every_deal(tmp_path):
    with ServerProcess(tmp_path, seed="moon") as server:
        assert "players can predict every role" in server.process.stdout.readline()
        for _ in range(2):
            host = server.open_room("mafia/quick")
            host.ask("add-bots", count=6)
            host.ask("start")
            assert host.view["seed_hash"] == sha256(b"moon").hexdigest()
