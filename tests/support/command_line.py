import json
import subprocess
import sys
from pathlib import Path

DUSKMOOT = str(Path(sys.executable).with_name("duskmoot"))


def run(*arguments, status=0):
    """Run the installed command, which must end with this status and never with a traceback."""
    done = subprocess.run([DUSKMOOT, *map(str, arguments)], capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def run_json(*arguments, status=0):
    return json.loads(run(*arguments, "--json", status=status).stdout)
