"""The masquerades of Ephemeral Space as a day-and-night game. All of it is data."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("masquerade", __name__)
