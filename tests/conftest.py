import gc
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from duskmoot.rooms.model import tokens

pytest.register_assert_rewrite("tests.support", "tests.browser.screen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# It would also draw on the literals of whichever of our modules a worker happens to have loaded.
providers._get_local_constants = lambda: providers._local_constants

# Only the young are collected while a test runs: the rest would stall its servers for seconds.
gc.set_threshold(100_000, 2**30)


def pytest_collection_finish():
    gc.freeze()


def pytest_runtest_logfinish():
    if gc.get_count()[1] > 20:
        gc.collect(1)


@pytest.fixture(autouse=True)
def _seeded_codes(request, monkeypatch):
    """The pauses that bots make follow from their room's code."""
    dice, letters = Random(request.node.nodeid), tokens.CODE_LETTERS
    monkeypatch.setattr(
        tokens, "new_code", lambda: "".join(dice.choices(letters, k=tokens.CODE_LENGTH))
    )


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's test files, which lies beside the checkout if anywhere."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("there is no ../shared folder")
    return folder


@pytest.fixture(scope="session")
def postgres():
    from tests.support.postgres import MISSING, Postgres, programs

    if programs() is None:
        pytest.skip(MISSING)
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/games.db"
    return request.getfixturevalue("postgres").new_database()
