"""Deals that no table can express. A ruleset or plug-in adds a dealer by subclassing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.tagged import Variant
from duskmoot.engine.model.rules import Rules


class Cast(NamedTuple):
    """What is dealt, before anybody holds it."""

    main: Sequence[str]
    """One role for each player, in any order."""
    secondary: Sequence[str] = ()
    assignments: Sequence[str] = ()


class Dealer(Variant, tag="dealer", tag_field="by"):
    """A setup names it as `dealer: TAG`, or as a mapping of `by: TAG` and its fields."""

    def draw(self, rules: Rules, players: int, dice: Dice) -> Cast:
        """It is asked again while the cast cannot be seated or the game is already won."""
        raise NotImplementedError

    def possible(self, rules: Rules) -> Iterable[str]:
        """Every role that it may deal."""
        raise NotImplementedError
