from pathlib import Path
from subprocess import CompletedProcess

import pytest
from hypothesis import HealthCheck, settings

from duskmoot.cli import main

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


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


@pytest.fixture
def duskmoot(monkeypatch, capsys):
    """Runs the command in this process."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["duskmoot", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        return CompletedProcess(arguments, end.value.code, *capsys.readouterr())

    return run
