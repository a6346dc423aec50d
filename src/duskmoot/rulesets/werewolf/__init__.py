"""Werewolf as it is played on IRC."""

from duskmoot.definitions import Ruleset
from duskmoot.rulesets.werewolf import dealers, visions  # noqa: F401 (the data names their tags)
from duskmoot.rulesets.werewolf.flow import WerewolfFlow

RULESET = Ruleset("werewolf", __name__, WerewolfFlow())
