"""Werewolf as it is played on IRC."""

from duskmoot.definitions import Ruleset
from duskmoot.rulesets.werewolf import day, dealers, night, visions  # noqa: F401 (named by tags)
from duskmoot.rulesets.werewolf.flow import WerewolfFlow

RULESET = Ruleset("werewolf", __name__, WerewolfFlow())
