"""Iranian-style Mafia, and the plain days of forum Mafia."""

from duskmoot.definitions import Ruleset
from duskmoot.rulesets.mafia import bombs, cards, chaos, night, parts  # noqa: F401 (named by tags)
from duskmoot.rulesets.mafia.flow import MafiaFlow

RULESET = Ruleset("mafia", __name__, MafiaFlow())
