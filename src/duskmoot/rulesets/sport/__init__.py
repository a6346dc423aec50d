"""Tournament Mafia. All of it is data."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("sport", __name__)
