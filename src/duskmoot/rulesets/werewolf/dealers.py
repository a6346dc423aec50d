"""The deals of the modes that have no table."""

from collections.abc import Iterable

from msgspec import field

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.model.rules import Rules
from duskmoot.rulesets.werewolf.draws import REDEALT, draw_roles, main_roles
from duskmoot.setups import Cast, Dealer

_ANY_ROLE = "not (role:villager or role:cultist or role:thrall or role:amnesiac)"
_GUNS = ("gunner",) * 8 + ("sharpshooter",) * 4


class Random(Dealer, tag="werewolf-random"):
    def draw(self, rules: Rules, players: int, dice: Dice) -> Cast:
        size = players**1.2
        guns = dice.sample(_GUNS, dice.below(max(int(size / 4), 1)))
        assassins = ["assassin"] * dice.below(max(int(size / 8), 1))
        return Cast(draw_roles(rules, _ANY_ROLE, players, dice), guns + assassins)

    def possible(self, rules: Rules) -> Iterable[str]:
        return (*main_roles(rules, _ANY_ROLE), *_GUNS, "assassin")


class Maelstrom(Dealer, tag="werewolf-maelstrom"):
    most_guns: int = 5
    most: dict[str, int] = field(default_factory=dict)
    """Of each further secondary role."""

    def draw(self, rules: Rules, players: int, dice: Dice) -> Cast:
        secondary = dice.sample(_GUNS, dice.below(self.most_guns + 1))
        for role, most in self.most.items():
            secondary += [role] * dice.below(most + 1)
        return Cast(draw_roles(rules, REDEALT, players, dice), secondary)

    def possible(self, rules: Rules) -> Iterable[str]:
        return (*main_roles(rules, REDEALT), *_GUNS, *self.most)
