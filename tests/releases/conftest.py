import subprocess
from pathlib import Path

import pytest

COMMIT = "1131f6e"


@pytest.fixture(scope="session")
def released(tmp_path_factory):
    """A folder with the source of release 0.1.0, taken from the history."""
    folder = tmp_path_factory.mktemp("released")
    archive = ["git", "archive", COMMIT, "src/duskmoot", "examples/agent.py"]
    packed = subprocess.run(archive, cwd=Path(__file__).parents[2], capture_output=True)
    if packed.returncode:
        pytest.skip("this checkout does not have the release's commit")
    subprocess.run(["tar", "-x"], input=packed.stdout, cwd=folder, check=True)
    return folder
