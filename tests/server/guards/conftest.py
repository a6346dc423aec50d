from ipaddress import ip_network

import pytest

from tests.support.addresses import Client, proxied_server

_ADDRESSES = ip_network("198.51.100.0/24").hosts()


@pytest.fixture(scope="session")
def strict(tmp_path_factory):
    """A server whose limits are soon reached. Each test comes from addresses of its own."""
    limits = (
        "requests-per-minute=120 socket-frames-per-minute=300 sockets=9 sockets-per-address=4 "
        "sockets-per-room=2 lobbies-per-hour=2 imports-per-hour=3 wrong-codes-per-hour=3 "
        "studio-jobs-per-address=2 greeting-seconds=1 frame-bytes=1000"
    )
    with proxied_server(tmp_path_factory.mktemp("strict"), *limits.split()) as server:
        yield server


@pytest.fixture
def newcomer(strict):
    return lambda: Client(strict, str(next(_ADDRESSES)))


@pytest.fixture
def room(newcomer):
    """Its code, and its host's token."""
    credentials = newcomer().open_room().json()
    return credentials["code"], credentials["token"]
