"""In any ruleset, a step that one cast of a table needs is held whichever cast was drawn."""

import pytest
from msgspec.structs import replace

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.model.state import Hand
from duskmoot.rulesets import SETUPS
from tests.support.secrecy import assert_alike, assert_indistinguishable


def twins(ruleset, common, extra, more=""):
    """The rules, and two deals that differ in whether the last seat has the extra role."""
    setup = SETUPS.parse(
        f"ruleset: {ruleset}\nmax_players: 9\nroles: {{9: [{', '.join(common)}]}}\n"
        f"casts: [[], [{extra}]]\n{more}"
    )
    shared = [*common, *[setup.default] * (8 - len(common))]
    deals = [
        replace(
            setup.deal(9, next(seed for seed in range(99) if setup.cast_drawn(9, seed) == cast)),
            hands=tuple(map(Hand, [*shared, last])),
        )
        for cast, last in enumerate([setup.default, extra])
    ]
    return setup.rules({"end_night_early": False}), *deals


@pytest.mark.parametrize(
    ("ruleset", "common", "extra"),
    [
        ("mafia", ["mafia", "mafia", "sniper"], "commander"),
        ("mafia", ["mafia", "bomber"], "bodyguard"),
        ("mafia", ["mafia", "mafia"], "zodiac"),
        ("werewolf", ["wolf", "seer"], "traitor"),
        ("hollow", ["werewolf", "werewolf"], "witch"),
        ("aiwolf", ["werewolf", "seer"], "werewolf"),
    ],
)
def test_two_draws_look_alike(ruleset, common, extra):
    assert_indistinguishable(*twins(ruleset, common, extra), [7, "public"], phases=3)


def test_a_second_holders_last_act_is_covered_after_the_first_has_been_shown():
    hunter = "{side: town, abilities: [{name: shoot, when: death, effects: [attack]}]}"
    death = "{shows: {role: number = 1}, pause: anyone}"
    more = f"define: {{roles: {{hunter: {hunter}}}, death: {death}}}"
    rules, *deals = twins("forum", ["hunter", "goon"], "hunter", more)
    games = [Game.start(rules, deal, 0) for deal in deals]
    for day, condemned in ((1, 0), (2, 8)):
        for game in games:
            for voter in (2, 3, 4, 5, 6):
                game.apply(Act(voter, "vote", (condemned,)))
        while games[0].state.tick < 2 * day + 1:
            assert_alike(*games, "public")
            for game in games:
                game.apply(Deadline())
    assert [seat.shown.role for seat in games[1].state.seats[::8]] == ["hunter", None]
