"""Chinese Werewolf. All of it is data."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("langrensha", __name__)
