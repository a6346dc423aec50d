"""Iranian-style Mafia, and the plain days of forum Mafia."""

from duskmoot.definitions import Ruleset
from duskmoot.rulesets.mafia.flow import MafiaFlow

RULESET = Ruleset("mafia", __name__, MafiaFlow())
