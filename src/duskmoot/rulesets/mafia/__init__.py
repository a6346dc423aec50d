"""Iranian-style Mafia, and the plain days of forum Mafia."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("mafia", __name__)
