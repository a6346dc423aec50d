import pytest

from duskmoot.store.store import Store


@pytest.fixture
def store(database):
    store = Store(database)
    yield store
    store.close()
