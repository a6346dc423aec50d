from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.messages.commands import Act, Pass, Withdraw
from duskmoot.engine.messages.prompts import Field, Prompt, seat_field
from duskmoot.rooms.chat import typed_commands
from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START, NIGHT_START, ballots

NAMES = ["Me", "Nadia", "Nate", "Al", "Alice", "Mary Ann", "Mary", "رضا"]
ALIVE = (1, 2, 4, 5, 6, 7)
PROMPTS = [
    Prompt("vote", "ballot", seat_field(ALIVE), answered=True, aliases=("lynch",)),
    Prompt("visit", "ability", (*seat_field(ALIVE), Field("code", "word", ("1", "2", "real")))),
    Prompt("match-make", "decision", (Field("target", "seat", ALIVE, 2, 2),), can_pass=False),
]


def read(line):
    return typed_commands.read(
        typed_commands.words_of(line), 0, PROMPTS, NAMES, lambda text: text.key
    )


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("!vote 3", Act(0, "vote", (2,))),
        ("/VO nad", Act(0, "vote", (1,))),
        ("  ! lynch  @Nate", Act(0, "vote", (2,))),
        ("！vote ۸", Act(0, "vote", (7,))),
        ("\u200f!vote رض", Act(0, "vote", (7,))),
        ("!vote mary", Act(0, "vote", (6,))),
        ("!vote mary ann", Act(0, "vote", (5,))),
        ("!vote ali", Act(0, "vote", (4,))),
        # Al is out, and the vote must not slide to Alice: the game will refuse it.
        ("!vote al", Act(0, "vote", (3,))),
        ("!vote no one", Pass(0, "vote")),
        ("!pass vote", Pass(0, "vote")),
        ("!retract", Withdraw(0, "vote")),
        ("!visit 2 2", Act(0, "visit", (1, "2"))),
        ("!use Mary Ann re", Act(0, "visit", (5, "real"))),
        ("!match make mary and nate", Act(0, "match-make", (6, 2))),
        ("!match #2, 3", Act(0, "match-make", (1, 2))),
    ],
)
def test_a_typed_command_is_read_from_the_prompts(line, move):
    assert read(line) == move


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("!v 3", "ambiguous"),
        ("!vote na", "ambiguous"),
        ("!vtoe 3", "unknown-command"),
        ("!kill 3", "unknown-command"),
        ("!vote 99", "unknown-choice"),
        ("!vote 0", "unknown-choice"),
        ("!vote zed", "unknown-choice"),
        ("!vote 2 3", "too-many-choices"),
        ("!" + "a " * 200, "command-too-long"),
    ],
)
def test_a_command_that_is_not_clear_is_refused(line, reason):
    with pytest.raises(RefusedError) as caught:
        read(line)
    assert caught.value.reason == reason


@given(
    st.lists(st.sampled_from(["vote", "pass", "use", "and", "#", "@", "-", "²", "9"]) | st.text())
)
def test_any_line_is_talk_a_move_or_a_refusal(words):
    line = "!" + " ".join(words)
    with suppress(RefusedError):
        assert typed_commands.words_of(line) is None or read(line).ability in {
            p.ability for p in PROMPTS
        }


def test_commands_act_and_neither_they_nor_their_slips_are_posted(server):
    host, players = server.seat(CAST, options=DAY_START)
    players[2].say("!vote p4")
    for slip in ("!vtoe 3", "/kill 3", " !!vote nobody-here", "!vote 3", "!vote"):
        refusal(players[2].say, slip)
    assert refusal(host.invite("Eve", "spectator").say, "!vote 3") == "players-only"
    (usage,) = players[2].say("/help")["remarks"]
    assert [verb["args"]["verb"] for verb in usage["args"]["verbs"]] == ["vote", "pass", "retract"]
    players[2].say("!!!")
    assert (ballots(host), host.posts) == ({2: [3]}, ["!!!"])


def test_a_command_works_where_talk_does_not(server):
    _, players = server.seat(CAST, options=NIGHT_START)
    assert refusal(players[1].say, "hello") == "cannot-speak"
    players[1].say("/kill 7")
    assert players[1].view["prompts"][0]["chosen"] == [6]
