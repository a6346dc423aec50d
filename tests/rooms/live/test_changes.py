"""Sockets that ask for only what has changed."""

import json
import random
from contextlib import ExitStack
from itertools import pairwise

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.agents.client import join
from duskmoot.bots import RandomBot, Viewpoint
from duskmoot.engine.messages.commands import Act
from duskmoot.engine.views import PollView
from duskmoot.protocol.changes import Change, Differ, apply
from duskmoot.protocol.frames import Hello
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.server.routes import sockets
from tests.support.tables import CAST, DAY_START

few = st.integers(0, 3)
leaves = st.none() | st.booleans() | few | st.just("word")
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(few, inner)
        | st.builds(PollView, inner, leaves, leaves, st.dictionaries(few, inner), leaves)
    ),
    max_leaves=8,
)
ballots = st.dictionaries(few, st.tuples(few))


@settings(max_examples=60)
@given(st.lists(values, min_size=2, max_size=4) | st.lists(ballots, min_size=2))
def test_the_changes_lead_to_the_same_json(history):
    for before, after in pairwise(history):
        copy = msgspec.json.decode(msgspec.json.encode({"part": before}))
        sent = msgspec.json.encode(Differ().among(["part"], [before], [after]))
        apply(copy, msgspec.json.decode(sent, type=list[Change]))
        assert copy["part"] == (whole := msgspec.json.decode(msgspec.json.encode(after)))
        if isinstance(after, dict) and after != before:
            assert list(copy["part"]) == list(whole)


def test_a_vote_among_twelve_sends_under_six_kilobytes(server):
    host = server.open_room("mafia/quick")
    players = [host, *(host.invite(f"Guest {number}") for number in range(11))]
    host.ask("start")
    host.close_until("day 1")
    with ExitStack() as stack:
        tabs = [stack.enter_context(player.connect(changes=True)) for player in players]
        # The last ballots replace earlier ones.
        for voter, target in [*((voter, 11) for voter in range(11)), (0, 10), (9, 10)]:
            for tab in tabs:
                tab.sync()
                tab.frames = []
            tabs[voter].ask("act", step=host.step, ability="vote", choices=[target])
            for tab in tabs:
                tab.sync()
                assert tab.projection["view"]["polls"][0]["votes"][str(voter)] == [target]
            print(size := sum(len(msgspec.json.encode(tab.frames)) for tab in tabs), "bytes")
            assert size < 6000


def test_a_socket_that_does_not_ask_gets_whole_parts(server):
    host, _ = server.seat(CAST, options=DAY_START)
    with host.connect() as tab:
        host.act("vote", 6)
        (update,) = tab.sync()
        assert (list(update), update["view"]) == (["type", "now", "view", "log"], host.view)


def picture(snapshot):
    return json.dumps({k: v for k, v in snapshot.items() if k not in ("now", "unread", "posts")})


@pytest.fixture
def slow_sockets(monkeypatch):
    """They have no room for about every other frame, which goes to the backlog."""
    try_send_of = sockets.try_send_of

    def slow(scope):
        return lambda frame: len(frame) % 2 and try_send_of(scope)(frame)

    monkeypatch.setattr(sockets, "try_send_of", slow)


@pytest.mark.usefixtures("slow_sockets")
@pytest.mark.parametrize("ruleset", [name for name in RULESETS if SETUPS.built_ins(name)])
def test_changes_add_up_to_the_snapshot_whatever_happens(server, ruleset):
    chance = random.Random(ruleset)
    setup = SETUPS.standard(ruleset)
    host = server.open_room(setup.id, part="overseer")
    people = [host, host.invite("Ann"), host.passer_by()]
    tabs = [person.connect(changes=True) for person in people]
    host.ask("add-bots", count=max(setup.min_players, 7) - 1, bot="random")
    host.ask("start")

    def move():
        game = server.manager.live_rooms[host.code].room.game
        if command := RandomBot(str(chance.random())).move(Viewpoint(game, people[1].view["seat"])):
            fields = {"choices": command.choices} if isinstance(command, Act) else {}
            kind = command.__struct_config__.tag
            people[1].ask(kind, step=command.step, ability=command.ability, **fields)

    def rewind():
        for point in host.get("/rewind-points")[-1:]:
            host.ask("rewind", phase=point["phase"], learned=point["learned"])
            host.ask("resume")

    def reconnect():
        tabs[1].socket.close()
        tabs[1] = people[1].connect(changes=True)

    def pause():
        host.ask("pause")
        host.ask("resume")

    happenings = [move, host.close_step] * 5 + [rewind, reconnect, pause]
    for happening in chance.sample(happenings, k=len(happenings)):
        if host.view["step"]:
            happening()
            # A step that waits for nobody closes by itself.
            server.advance(0)
        for person, tab in zip(people, tabs, strict=True):
            truth = person.get()
            tab.sync()
            # A socket that was closed leaves in its own time.
            assert picture(tab.projection | {"online": 0}) == picture(truth | {"online": 0})
    for tab in tabs:
        tab.socket.close()
    assert any("changes" in frame for frame in tabs[0].frames)
    assert not any("view" in frame for frame in tabs[0].frames if frame["type"] == "update")


@pytest.mark.parametrize("released", [False, True])
def test_the_python_client_asks_for_changes_unless_the_server_is_too_old(
    server, monkeypatch, released
):
    decode, asked = sockets._decode, []

    def greeted(data):
        if isinstance(frame := decode(data), Hello):
            asked.append(frame.changes)
        return decode(data.replace("changes", "unknown") if released else data)

    monkeypatch.setattr(sockets, "_decode", greeted)
    host, players = server.seat(CAST, options=DAY_START)
    with join(f"{server.url}/g/{host.code}#token={host.token}") as room:
        players[1].act("vote", 6)
        room.act(room.prompts[0], 5)
        assert list(room.snapshot.view.polls[0].votes.items()) == [(1, (6,)), (0, (5,))]
    assert asked == ([True, False] if released else [True])
