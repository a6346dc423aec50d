"""The command as a process of its own."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [(["--version"], 0, f"duskmoot {version('duskmoot')}\n"), (["script", "absent.yaml"], 2, "")],
)
def test_the_installed_command_ends_with_its_status(arguments, status, printed):
    command = Path(sys.executable).with_name("duskmoot")
    done = subprocess.run([command, *arguments], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (status, printed)
    assert "Traceback" not in done.stderr
