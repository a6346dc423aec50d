import pytest

from duskmoot.store.store import Store


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/games.db"


@pytest.fixture
def store(database):
    store = Store(database)
    yield store
    store.close()
