"""The Python client of release 0.1.0, taken from the history, plays against today's server."""

import os
import re
import subprocess
import sys

import pytest

from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.hosting import PATIENCE, Server, wait_until


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_released_agent_plays_a_whole_game(released, ruleset, tmp_path):
    setup = min(SETUPS.built_ins(ruleset), key=lambda setup: setup.min_players)
    with Server(tmp_path) as server:
        host = server.open_room(setup.id, part="overseer")
        command = [sys.executable, released / "examples/agent.py", f"{server.url}/g/{host.code}"]
        environment = os.environ | {"PYTHONPATH": str(released / "src")}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as agent:
            try:
                wait_until(lambda: host.posts or agent.poll() is not None)
                host.ask("add-bots", count=setup.min_players - 1, bot="random")
                host.ask("start")
                while host.view["step"]:
                    server.advance(3600)
                printed = agent.communicate(timeout=PATIENCE)[0]
            finally:
                agent.kill()
        assert agent.returncode == 0
        assert re.search(r"^The game is over(\. |, and nobody wins)", printed, re.M)
