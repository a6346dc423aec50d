"""The fixtures that the tests of rooms and of the server share."""

import pytest
from sqlalchemy import delete

from duskmoot.rooms.model.quotas import Quotas
from duskmoot.store import tables
from tests.support.hosting import Server


@pytest.fixture(scope="session")
def _running_server(tmp_path_factory):
    folder, unlimited = tmp_path_factory.mktemp("server"), Quotas.parse(["all=off"])
    with Server(folder, allowed_hosts=("127.0.0.1",), quotas=unlimited) as server:
        yield server


@pytest.fixture
def server(_running_server):
    """One server for all tests. Each test's rooms are forgotten, or they would play on."""
    yield _running_server
    with _running_server.manager.store.engine.begin() as connection:
        connection.execute(delete(tables.rooms))


@pytest.fixture
def own_server(tmp_path):
    """For tests that restart it or look into it."""
    with Server(tmp_path) as server:
        yield server
