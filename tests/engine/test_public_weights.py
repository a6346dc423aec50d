"""A view weighs a ballot only as far as everybody knows its weight."""

import pytest

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS


@pytest.mark.parametrize(("seen_by", "weights"), [("all", {0: 3}), ("holder", {})])
def test_only_a_weight_that_all_can_see_is_in_the_count(seen_by, weights):
    trait = {"is": "vote-weight", "exactly": 3, "seen_by": seen_by}
    elder = {"side": "village", "categories": ["Human"], "passives": [trait]}
    rules = RULESETS["hollow"].rules({"captain": False}, {"roles": {"elder": elder}})
    hands = tuple(map(Hand, ["elder", "werewolf", "villager", "villager"]))
    game = Game.start(rules, Deal(hands), 1, phase=Phase("day", 1))
    game.apply(Act(0, "vote", (1,)))
    for viewer in (0, 1, "public"):
        view = game.view(viewer)
        assert view.polls[0].weights == weights
        assert view.seats[0].weight == weights.get(0, 1)
