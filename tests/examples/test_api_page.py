"""The API page's examples of talking, joining and setting the pace, sent as they stand."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest

from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.records.record import Move
from tests.support.hosting import Server, refusal

PAGE = (Path(__file__).parents[2] / "docs/programmers/api.md").read_text("utf-8")
BLOCKS = re.findall(r"^```json\n(.*?)^```", PAGE, re.S | re.M)


def example(holding):
    (block,) = [block for block in BLOCKS if holding in block]
    return block


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_a_room_is_joined_paced_talked_in_and_read(tmp_path):
    def curl(holding):
        (line,) = [line for line in re.findall(r"(?m)^curl .*", PAGE) if holding in line]
        script = f"API={server.url}/api/v1; TOKEN={host.token}; {line}".replace("K7QM2X", host.code)
        return json.loads(
            subprocess.check_output(["bash", "-c", script], stderr=subprocess.DEVNULL)
        )

    with Server(tmp_path) as server:
        host = server.open_room("mafia/quick")
        assert curl("/members").keys() == {"code", "member", "token"}
        for kind in ('"configure"', '"say"'):
            assert host.post("/requests", json.loads(example(kind)))["type"] == "done"
        assert host.get()["room"]["settings"]["pace"]["day"]["weekdays"] == [0, 3]
        assert host.ask("say", id="a4", text="Another text under a used id.")["type"] == "done"
        assert [post["text"] for post in curl("/posts")["posts"]] == ["I trust Bo."]
        assert refusal(host.say, "Hello?", "mafia") == "cannot-speak"


def test_the_moves_shown_are_those_of_a_file():
    moves = msgspec.json.decode(example('"deadline"'), type=list[Move])
    assert moves == [Move(3, Act(3, "vote", (4,))), Move(3, Deadline())]
