"""Short runs of the benchmark that kills real servers."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")


def crash(*flags):
    script = Path(__file__).parents[2] / "benchmarks" / "crash.py"
    command = [sys.executable, script, "--json", "--tables", "2", "--seed", "7", *flags]
    figures = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert figures["sent_again"] > 0
    assert figures["phases"] > 2
    return figures["kills"], figures["lost"], figures["duplicated"]


def test_killing_a_server_on_sqlite_loses_nothing_and_repeats_nothing():
    assert crash("--kills", "3") == (3, 0, 0)


@pytest.mark.usefixtures("postgres")
@pytest.mark.slow
def test_killing_nodes_and_their_database_loses_nothing_and_repeats_nothing():
    assert crash("--kills", "2", "--cluster", "--restarts", "1") == (2, 0, 0)
