import pytest

from duskmoot.rulesets import SETUPS
from tests.support.hosting import refusal
from tests.support.tables import CAST, NIGHT_START, use

COPIES = {**NIGHT_START, "role_messages": True}


def test_a_player_gets_their_own_and_an_overseer_everybodys(server):
    host, players = server.seat(CAST + " mafia", options=COPIES, part="overseer")
    use(players[3], 1)
    host.close_until("day 1")
    everybodys = host.get("/private-messages")
    assert [(m["seat"], m["phase"]) for m in everybodys if m["phase"]] == [(3, ["night", 0])]
    for seat, player in enumerate(players):
        assert player.get("/private-messages") == [m for m in everybodys if m["seat"] == seat]
    (role,) = players[1].get("/private-messages", format="markdown")
    assert role["text"].startswith("**Mafia: role message for P2**\n\n- Your role: ")
    assert "P2 and P8" in role["text"]
    assert refusal(host.invite("S", "spectator").get, "/private-messages") == "overseers-only"


def test_a_message_is_the_same_whoever_else_holds_which_card(server):
    texts = []
    for cast in ("doctor mafia citizen", "doctor citizen mafia"):
        host, _ = server.seat(cast + " citizen" * 4, options=COPIES)
        use(host, 1)
        host.close_until("day 1")
        texts.append(host.get("/private-messages"))
    assert texts[0] == texts[1]


def test_there_are_none_unless_they_are_turned_on(server):
    host, _ = server.seat(CAST, options=NIGHT_START)
    assert refusal(host.get, "/private-messages") == "no-role-messages"


@pytest.mark.parametrize("ruleset", ["forum", "witchhunt", "masquerade"])
def test_any_ruleset_has_the_options_and_says_which_are_on(server, ruleset):
    setup = SETUPS.standard(ruleset)
    host = server.open_room(setup.id, part="overseer")
    assert host.get()["room"]["table_options"] == []
    assert "At this table" not in host.get("/forum-texts/rules")["text"]
    flags = dict.fromkeys(("wills", "anonymous", "lock_votes", "role_messages"), True)
    host.ask("set-options", options={"whispers": "on", "post_cap": 40, **flags})
    assert len(host.get()["room"]["table_options"]) == 6
    assert "Each player has 40 public posts in a phase." in host.get("/forum-texts/rules")["text"]
    for seat in range(setup.min_players):
        host.invite(f"P{seat}")
    host.ask("start")
    roles = [m["text"] for m in host.get("/private-messages") if m["phase"] is None]
    assert len(roles) == setup.min_players
    assert all(text.count("[*]") >= 2 for text in roles)
