"""Setups that bring their own roles, hosted from the upload to the end."""

from pathlib import Path

from duskmoot.rulesets import SETUPS
from tests.rooms.play.test_whole_games import play_on

OWN = """
ruleset: mafia
options: {day: plurality, first_phase: night}
define:
  roles:
    Пекарь:
      side: citizens
      about: You bake.
      abilities: [{name: bake, effects: [{do: notify, notice: bread, tell: user}]}]
  wording: {notice-bread: "{seat} has had your bread."}
default: Пекарь
roles: {5: [mafia]}
"""


def test_a_role_from_an_upload_is_prompted_and_survives_a_restart(own_server):
    host = own_server.open_room({"type": "uploaded", "text": OWN})
    people = [host, *map(host.invite, "ABCD")]
    host.ask("start")
    own_server.restart()
    baker = next(p for p in people if [ask["ability"] for ask in p.view["prompts"]] == ["bake"])
    baker.act("bake", (baker.view["seat"] + 1) % 5)
    host.close_until("day 1")
    assert "notice-bread" in str(baker.get()["log"])
    assert "You bake." in str(baker.get()) + str(baker.get("/scenario"))


def test_a_game_with_its_own_day_is_hosted_to_its_end(server):
    text = (Path(__file__).parents[3] / "examples/setups/river-town.yaml").read_text("utf-8")
    assert len(text.splitlines()) < 60
    host = server.open_room({"type": "uploaded", "text": text})
    host.ask("add-bots", count=7, bot="random")
    host.ask("start")
    final = play_on(server, host)
    assert [line["phase"] for line in final["log"] if line["fact"] == "elected"] == [["day", 1]]


def test_an_ephemeral_space_masquerade_is_hosted_and_the_host_is_told_who_is_plain(server, shared):
    converted = SETUPS.load(shared / "data/masquerades/old", "Traitors").export()
    host = server.open_room({"type": "uploaded", "text": converted})
    host.ask("add-bots", count=11, bot="random")
    assert "setup-plain-identities" in str(host.get())
    host.ask("start")
    final = play_on(server, host)
    assert all(seat["identity"]["role"] for seat in final["view"]["seats"])
    assert any(seat["identity"]["role"].startswith("ES") for seat in final["view"]["seats"])
