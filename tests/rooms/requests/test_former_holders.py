"""What somebody did stays under the name that they had, whoever holds the seat later."""

import json

import pytest

from duskmoot.engine.base.text import Text
from duskmoot.records.holders import Holders
from tests.support.command_line import run
from tests.support.tables import CAST, DAY_START


def replace(host, player):
    host.claim(host.ask("replace", seat=2)["invitation"], "Nadia")


def rename(host, player):
    player.ask("rename", name="Nadia")


def voters(lines):
    return [line["text"]["args"]["seat"].get("name") for line in lines if line["fact"] == "voted"]


@pytest.mark.parametrize("change", [replace, rename])
def test_the_log_and_the_counts_keep_the_name_of_the_time(server, change):
    host, players = server.seat(CAST, options=DAY_START)
    with host.connect() as tab:
        players[2].act("vote", 6)
        players[2].say("mine")
        host.close_until("night 1")
        change(host, players[2])
        tab.sync()
    assert voters(tab.projection["log"]) == voters(host.get()["log"]) == ["P3"]
    assert "P7 (1): P3" in host.get("/forum-texts/votes")["text"]
    assert "P7 (1): P3" in host.get("/forum-texts/votes", post=1)["text"]
    host.close_until("day 2")
    assert "Nadia" in host.get("/forum-texts/votes")["text"]


def test_a_forged_former_name_is_not_repeated_through_a_replay():
    def first_name(former):
        return Holders(["Ann"], [(5, Text("renamed", {"name": "Ann", "former": former}))]).at(0)[0]

    assert (first_name("Bo"), first_name("Bo" * 1000)) == ("Bo", "Ann")


def test_an_announcement_names_whoever_died(server):
    host, players = server.seat(CAST, options={**DAY_START, "first_phase": "night"})
    players[1].act("kill", 2)
    host.close_until("day 1")
    replace(host, players[2])
    assert "P3 is out" in host.get("/forum-texts/announcement")["text"]


def test_a_predecessors_posts_can_be_read_alone(server):
    host, players = server.seat(CAST, options=DAY_START)
    players[2].say("mine")
    host.say("the host's")
    replace(host, players[2])
    assert host.passer_by().get("/authors") == [
        {"id": players[2].member, "names": ["P3"]},
        {"id": host.member, "names": ["Host"]},
    ]
    assert [p["text"] for p in host.get("/posts", author=players[2].member)["posts"]] == ["mine"]


def test_a_replay_and_an_export_keep_the_names_of_the_time(server, tmp_path):
    host, players = server.seat(CAST, options=DAY_START)
    players[2].act("vote", 6)
    host.close_until("night 1")
    players[1].act("kill", 3)
    players[2].act("save", 3)
    host.close_until("day 2")
    rename(host, players[2])
    host.claim(host.ask("replace", seat=2)["invitation"], "Omar").act("vote", 1)
    host.close_step()
    steps = server.call(f"/replays/{host.code}/views/all")["steps"]
    assert [step["names"][2] for step in steps if step["ballots"]] == ["P3", "Omar"]
    assert '"name": "P3"' in json.dumps(host.get("/explanations"))
    file = tmp_path / "game.json"
    file.write_text(json.dumps(server.call(f"/replays/{host.code}/file")))
    shown = run("replay", "show", file, "--as", "P3").stdout
    assert "P3 votes against P7" in shown
    assert "Omar votes against P2" in shown
    assert "P3 protected P4" in run("replay", "explain", file).stdout
