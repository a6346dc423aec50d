"""Every game's first steps, played by prompts alone. `benchmarks/bridges.py` plays them out."""

from random import Random

import pytest

from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.chats.bridging import sees
from tests.support.chats.players import play_step, seat_of

TURNS = ["irc", "telegram", "discord"] * len(RULESETS)


@pytest.mark.parametrize(("ruleset", "kind"), list(zip(RULESETS, TURNS, strict=False)))
def test_all_that_a_game_waits_for_can_be_answered_in_the_chat(bridge, ruleset):
    people, host = bridge.gather("Ann Bo Cy", ruleset)
    host.ask("add-bots", count=SETUPS.built_ins(ruleset)[0].min_players - 3, bot="random")
    people[0].say("!start")
    sees(people[0], " left")
    seats, dice, asked = {p: seat_of(bridge, host, p) for p in people}, Random(1), set()
    while len(asked) < 3 and host.view["step"] and host.view["phase"][1] < 3:
        asked |= play_step(host, seats, dice)
    assert asked
