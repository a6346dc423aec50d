"""The AIWolf contest game. All of it is data."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("aiwolf", __name__)
