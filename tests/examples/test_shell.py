"""The manual's shell examples. Those that are quick and need no file of the reader's are run."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from duskmoot.rulesets import RULESETS
from tests.support.command_line import run
from tests.support.hosting import Server

ROOT = Path(__file__).parents[2]
BUILT_IN = re.compile(rf"roles |(setup \w+|solve|simulate) ({'|'.join(RULESETS)})/")


def blocks(page):
    found = re.findall(r"^```sh\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)
    return [block.replace("\\\n", "") for block in found]


COMMANDS = sorted(
    {
        command.strip()
        for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))
        for block in blocks(page)
        for command in re.findall(r"(?m)(?:^|bin/|\" )duskmoot ([^#&)\n]+)", block)
    }
)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_runs_or_at_least_has_the_flags_shown(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = shlex.split(command)
    if not BUILT_IN.match(command):
        words.append("--help")
    elif words[0] == "simulate":
        words += ["--games", "10", "--jobs", "1"]
    assert run(*words).stdout


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_game_by_curl_seats_five(tmp_path):
    def shell(line):
        command = ["bash", "-c", f"API={server.url}/api/v1; {line}"]
        return json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))

    opening, *others = re.findall(r"(?m)^curl .*", blocks(ROOT / "docs/programmers/api.md")[0])
    with Server(tmp_path) as server:
        host = shell(opening)
        lines = [o.replace("K7QM2X", host["code"]).replace("$TOKEN", host["token"]) for o in others]
        done, snapshot = map(shell, lines)
    assert (done["type"], len(snapshot["room"]["members"])) == ("done", 5)
