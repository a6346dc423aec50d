"""The count that decided a day stands until the next day opens."""

import pytest
from sqlalchemy import delete, select, update

from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.store import tables
from tests.releases.players import rewind
from tests.support.tables import CAST, DAY_START

HUNT = Deal(
    (
        Hand("priest", assignment="holy"),
        Hand("gravedigger", assignment="witch"),
        Hand("apprentice", assignment="witch"),
        *(Hand(role, assignment="villager") for role in ("oracle", "nurse", "nun", "acolyte")),
    )
)
GAMES = {
    "witchhunt": (HUNT, "witchhunt"),
    "werewolf": ("seer wolf" + " villager" * 5, "werewolf", {"end_night_early": False}),
    "plurality": (CAST, "mafia", DAY_START),
    "majority": (CAST, "mafia", {**DAY_START, "day": "majority"}),
    "masquerade": (
        "crewmember infiltrator" + " crewmember" * 5,
        "masquerade",
        {"end_night_early": False},
    ),
    "nightmare": (
        "townsman townsman townsman ghoul townsman townsman townsman",
        "nightmare",
        {"end_night_early": False},
    ),
}
WAGON = "P7 (4): Host, P2, P3, and P4"


def to_the_vote(host):
    while not any(prompt["ability"] == "vote" for prompt in host.view["prompts"]):
        host.close_step()


def lynch(host, players):
    to_the_vote(host)
    players[4].act("vote", 5)
    players[6].act("vote", 0)
    host.say("before")
    for voter in players[:4]:
        voter.act("vote", 6)
    while 6 in host.living:
        host.close_step()


def copied(person, **params):
    return person.get("/forum-texts/votes", **params)["text"]


def onlooking_host(host):
    """Somebody who may post at any hour."""
    cohost = host.invite("Mod", "spectator")
    host.ask("appoint", member=cohost.member, rank="cohost")
    return cohost


def forget_what_the_first_release_did_not_store(server, tallies):
    with server.manager.store.engine.begin() as connection:
        connection.execute(delete(tables.documents).where(tables.documents.c.name.like("count-%")))
        for posts, body in connection.execute(select(*tables.tallies.c["posts", "body"])).all():
            kept = {key: decode(body, dict)[key] for key in ("phase", "polls", "living")}
            row = update(tables.tallies).where(tables.tallies.c.posts == posts)
            connection.execute(row.values(body=encode(tallies.get(posts, kept))))
    server.restart()


@pytest.mark.parametrize("game", GAMES)
def test_the_final_count_stands_until_the_next_day(server, game):
    host, players = server.seat(*GAMES[game])
    mod = onlooking_host(host)
    with mod.connect() as tab:
        lynch(host, players)
        day = mod.get("/votes")["phase"][1]
        mod.say("after")
        while host.phase.startswith("day"):
            host.close_step()
        mod.say("at night")
        for text in (copied(mod), copied(mod, post=2), copied(mod, post=3, format="markdown")):
            for line in (f"Final count, Day {day}", WAGON, "Host (1): P7", "Not voting (1): P6"):
                assert line in text
        assert "Final" not in copied(mod, post=1)
        tab.sync()
        assert tab.projection["final_counts"] == [mod.get("/votes")]
        host.close_until(f"day {day + 1}")
        tab.sync()
        assert tab.projection["final_counts"] == []
    assert "P7" not in copied(mod)
    assert WAGON in copied(mod, post=3)


def test_a_game_stored_without_final_counts_has_them_from_its_log(own_server):
    host, players = own_server.seat(HUNT, "witchhunt")
    mod = onlooking_host(host)
    lynch(host, players)
    mod.say("after")
    host.close_until("night 1")
    mod.say("at night")
    struck = {"name": "vote", "group": None, "secret": False, "votes": {4: [5]}, "needed": None}
    tallies = {
        1: {"phase": ["day", 1], "polls": [struck], "living": [*range(6)]},
        2: {"phase": ["night", 1], "polls": [], "living": [*range(6)]},
    }
    forget_what_the_first_release_did_not_store(own_server, tallies)
    for text in (copied(mod), copied(mod, post=2), copied(mod, post=3)):
        assert WAGON in text
        assert "Not voting (1): P6" in text
    assert "Not voting (5)" in copied(mod, post=1)


@pytest.mark.parametrize("stored", [True, False])
@pytest.mark.parametrize("final_vote", ["open", "secret"])
def test_a_trial_is_counted_by_its_last_round(own_server, final_vote, stored):
    options = {"day": "trial", "introductions": "none", "final_vote": final_vote}
    host, players = own_server.seat(CAST, options=options)
    to_the_vote(host)
    for voter in players[:5]:
        voter.act("vote", 5, 6)
    host.close_step()
    to_the_vote(host)
    for voter in players[:4]:
        voter.act("vote", 6)
    host.close_until("night 1")
    if not stored:
        forget_what_the_first_release_did_not_store(own_server, {})
    text = copied(host)
    if final_vote == "open":
        assert WAGON in text
        assert "P6 (0)" in text
    else:
        assert "[*]P7 (4)\n" in text
        assert "Host" not in text


def test_a_rewind_takes_the_final_count_back(server):
    host, players = server.seat(HUNT, "witchhunt")
    lynch(host, players)
    rewind(host, ["day", 1])
    assert "Not voting (7)" in copied(host)
    host.close_until("night 1")
    assert "P7 (" not in copied(host)


def test_nobody_is_said_not_to_vote_where_there_is_no_vote(server):
    host, _ = server.seat(*GAMES["werewolf"])
    assert copied(host) == "[b]Vote count, Night 1[/b]\n[list]\n[*]No vote is open.\n[/list]\n"


def test_the_final_count_keeps_the_weight_of_a_voter_whom_it_puts_out(server):
    host, players = server.seat("werewolf werewolf seer" + " villager" * 6, "hollow")
    host.close_until("day 1")
    players[1].act("elect", 3)
    to_the_vote(host)
    for voter, target in ((3, 0), (0, 3), (1, 3), (2, 3)):
        players[voter].act("vote", target)
    host.close_until("night 2")
    [count] = host.get()["final_counts"]
    assert count["polls"][0]["weights"] == {"3": 2}
    assert "Host (2)" in copied(host)


def test_each_count_is_of_one_round_and_the_final_one_is_of_the_run_off(server):
    host, players = server.seat("werewolf werewolf seer" + " villager" * 6, "hollow")
    host.close_until("day 1")
    players[1].act("elect", 8)
    to_the_vote(host)
    for voter, target in ((2, 0), (3, 4)):
        players[voter].act("vote", target)
    assert "P9 (" not in copied(host)
    while host.view["step"]["poll"] != "runoff":
        host.close_step()
    players[5].act("runoff", 4)
    assert ("P5 (1)" in copied(host), "Host (1)" in copied(host)) == (True, False)
    while 4 in host.living:
        host.close_step()
    assert "P5 (1)" in copied(host)
    [count] = host.get()["final_counts"]
    assert count["polls"][0]["votes"] == {"5": [4]}
