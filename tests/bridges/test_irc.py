"""What is particular to IRC, against a real ngircd."""

import re
import time

import pytest

from tests.support.chats.bridging import Running, hears, readable, sees
from tests.support.chats.players import seat_of
from tests.support.hosting import wait_until
from tests.support.tables import NIGHT_START, reach


@pytest.fixture
def kind():
    return "irc"


@pytest.fixture
def table(bridge):
    """At night. Bo and Cy are the mafia, and `ally` is Cy as a client of the server."""
    (ann, bo, cy), host = bridge.gather("Ann Bo Cy")
    host.invite("Di"), host.invite("Ed")
    bridge.deal(host, "citizen mafia mafia citizen citizen", options=NIGHT_START)
    hears(bo, "Your role:")
    return ann, bo, seat_of(bridge, host, cy), host


def assert_has_no_seat(impostor, ally):
    impostor.whisper("!kill Ann")
    impostor.whisper("!link")
    hears(impostor, "You have no seat", times=2)
    assert not re.search("secret|Mafia|token", impostor.in_private)
    assert ally.view["polls"] == []


def key_of(person):
    return re.findall(r"!swap (\w+)", person.in_private)[-1]


def test_a_seat_follows_its_player_to_a_new_nickname_and_not_the_old_one(chat, table):
    ann, bo, ally, _ = table
    bo.rename("Bob")
    impostor = chat.person("Bo")
    sees(ann, "Bo is now called Bob.")
    ally.say("a secret", "mafia")
    hears(bo, "a secret")
    assert_has_no_seat(impostor, ally)


def test_a_dropped_nickname_hands_nothing_over_and_a_key_works_once(chat, table):
    _, bo, ally, _ = table
    key = key_of(bo)
    bo.quit()
    impostor = chat.person("Bo")
    ally.say("a secret", "mafia")
    assert_has_no_seat(impostor, ally)
    impostor.say("!join")
    sees(impostor, "If you had a seat and lost your connection, send me !swap")
    back = chat.person("Bo_")
    back.say(f"!swap {key}")
    hears(back, "a secret")
    hears(back, "You are 2 Bo_: Mafia")
    impostor.whisper(f"!swap {key}")
    hears(impostor, "That key is not known")
    assert key_of(back) != key
    assert key_of(back) not in back.in_group
    back.whisper("!kill Ann")
    hears(back, "Bo_ wants to shoot Ann")


def test_what_becomes_of_nicknames_while_the_bridge_is_away_hands_nothing_over(bridge, chat, table):
    _, bo, ally, _ = table
    bridge.stop()
    bo.rename("Bob")
    # The same nickname, user, host and real name, a second later.
    time.sleep(1)
    impostor = chat.person("Bo")
    ally.say("a secret", "mafia")
    bridge.start()
    hears(bo, "a secret")
    sees(bo, "Bo is now called Bob.")
    assert_has_no_seat(impostor, ally)


def test_who_leaves_the_channel_gets_what_they_missed_on_coming_back(chat, table):
    ann, bo, ally, _ = table
    bo.send(f"PART {bo.group}")
    wait_until(lambda: any(b" PART " in line for line in ann.raw))
    ally.say("a secret", "mafia")
    bo.send(f"JOIN {bo.group}")
    hears(bo, "a secret")
    # A new nickname is told without a private message to give cause for it.
    ann.send(f"PART {ann.group}")
    ann.rename("Anna")
    ann.send(f"JOIN {ann.group}")
    sees(bo, "Ann is now called Anna.")


def test_who_has_shut_private_messages_out_since_joining_holds_the_start_up(bridge, monkeypatch):
    monkeypatch.setattr("duskmoot.bridges.platforms.irc.adapter.PROOF_SECONDS", 0)
    (ann, bo), _ = bridge.gather("Ann Bo")
    bo.block()
    ann.say("!bots")
    ann.say("!start")
    sees(ann, "because I cannot write to Bo")
    bo.block(False)
    ann.say("!start")
    hears(bo, "Your role:")


def test_long_lines_are_cut_by_their_bytes_and_lose_nothing(table):
    _, bo, ally, _ = table
    words = ["گرگینه" * 120, *(f"狼{number}🐺" for number in range(150))]
    ally.say(" ".join(words), "mafia")
    hears(bo, words[-1])
    lines = readable(bo.in_private).partition("<Cy>")[2].split("\n")
    assert "".join(line.removeprefix("… ") for line in lines).replace(" ", "") == "".join(words)
    assert all(line.startswith("… ") for line in lines[1:])
    assert max(map(len, bo.raw)) <= 512


def test_commands_work_as_lykos_s_players_know_them(bridge, server):
    (ann, bo, cy), host = bridge.gather("Ann Bo Cy", "werewolf")
    for name in ("Di", "Ed", "Flo"):
        host.invite(name)
    bo.say("!vote classic")
    sees(bo, "the host picks the game with !game")
    bridge.deal(host, "seer wolf matchmaker villager villager villager", "werewolf")
    hears(cy, "!match 2×[1 Ann | 2 Bo")
    cy.whisper("choose di and ed")
    hears(cy, "Di and Ed")
    for times, slip in enumerate(("see", "see zed", "ses bo", "help"), 2):
        ann.whisper(slip)
        hears(ann, "→ !see [2 Bo", times)
    ann.whisper("see bo")
    hears(ann, "Bo’s role: wolf")
    ann.say("duskmoot: stats")
    sees(ann, "6 Flo. | Still alive: ")
    reach(server, host, "day 1")
    ann.say("!nl")
    hears(ann, "You cannot pass on that.")
    bo.say("!quit")
    hears(bo, "If you mean it: !leave yes")
    assert 1 in host.living
    bo.say("!quit -force")
    sees(ann, "The game is over.")


def test_a_flood_of_questions_does_not_crowd_the_game_out(kind, chat, server, tmp_path):
    with Running(kind, chat, server, tmp_path, speed=40) as bridge:
        (ann,), host = bridge.gather("Ann")
        for _ in range(100):
            ann.send(f"PRIVMSG {ann.group} :!help")
        host.invite("Web").say("still heard")
        sees(ann, "still heard")
    assert ann.in_group.count("To begin") < 50
