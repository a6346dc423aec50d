"""The forum's parts in a hosted room, and with a narrator."""

from duskmoot.engine.model.state import Deal, Hand
from duskmoot.protocol.narration import Choose, Onward
from duskmoot.rulesets import RULESETS, SETUPS
from tests.rooms.narrator.test_calls import NIGHT, Evening
from tests.support.hosting import refusal


def test_a_host_adds_a_role_with_modifiers_and_it_is_dealt_with_its_card(server):
    host = server.open_room("forum/normal", part="overseer")
    offer = host.get("/modifiers", role="watcher", chosen="ninja,mafia,1-shot,2-shot")
    assert offer["id"] == "1-shot-ninja-mafia-watcher"
    assert {"strongman", "odd-night"} <= set(offer["offered"])
    assert {"2-shot", "town", "ninja"}.isdisjoint(offer["offered"])
    assert host.get("/modifiers", role="watcher", chosen="ninja")["id"] == "watcher"
    assert refusal(host.get, "/modifiers", role="wizard") == "no-such-role"
    assert refusal(host.ask, "set-role", role="1-shot townie", count=1) == "bad-setup"
    host.ask("set-role", role="Mafia 1-Shot Ninja Watcher", count=1)
    host.ask("add-bots", count=11)
    assert host.get()["lobby"]["entries"][offer["id"]] == 1
    cards = {card["id"]: card for card in host.get("/scenario")["roles"]}
    assert cards[offer["id"]]["side"] == "mafia"
    assert SETUPS.parse(host.get("/setup.yaml")).tally(11).roles[offer["id"]] == 1
    host.ask("start")
    server.restart()
    assert offer["id"] in [seat["identity"]["role"] for seat in host.view["seats"]]


def test_each_pair_of_masons_reads_only_its_own_posts(server):
    _, players = server.seat("mason mason mason mason goon", "forum", {"mason_pairs": True})
    players[0].say("hello", "masons")
    ((_, partner),) = [c["members"] for c in players[0].view["channels"] if c["name"] == "masons"]
    assert [seat for seat, player in enumerate(players) if player.posts] == [0, partner]


def test_each_neighborhood_reads_only_its_own_posts(server):
    host, players = server.seat("neighborizer neighborizer townie townie goon", "forum")
    host.close_until("night 1")
    players[0].act("neighborize", 2)
    players[1].act("neighborize", 2)
    host.close_until("day 2")
    players[2].say("hello", "neighborhood:1")
    assert [seat for seat, player in enumerate(players) if player.posts] == [1, 2]
    assert refusal(players[0].say, "boo", "neighborhood:1") in ("cannot-speak", "no-such-channel")


def test_a_narrator_says_who_carries_the_kill_and_answers_a_tracker_last():
    cast = ["goon", "mafia-roleblocker", "tracker", "1-shot-cop", "townie", "townie", "townie"]
    table = Evening(RULESETS["forum"].rules(named=cast), Deal(tuple(map(Hand, cast))), phase=NIGHT)
    assert table.cue.carried
    assert [opening.seat for opening in table.cue.openings] == [0, 1]
    table.tap(Choose(1, "kill", (4,)))
    assert table.title == "Mafia Roleblocker"
    table.choose(3)
    assert table.title == "1-shot Cop"
    table.choose(0)
    table.skip_to("Tracker")
    table.choose(1)
    while table.cue.eyes_closed:
        table.tap(Onward())
    shown = {(seat, table.speaker.say(text)) for seat, text in table.shown}
    assert {(2, "B visited D and E."), (3, "You get no result.")} <= shown


def test_the_rules_post_gives_the_order_of_resolution_and_not_of_waking(server):
    post = server.open_room("forum/newd3").get("/forum-texts/rules", format="bbcode")["text"]
    assert "Night order[/b]\n[list]\n[*]An action that can change another resolves before" in post
