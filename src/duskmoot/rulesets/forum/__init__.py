"""Mafia as the forums play it, after the Normal games of MafiaScum and Mafia Universe."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("forum", __name__)
