"""Witchhunt by Chocolate Pi, rules 6.5."""

from duskmoot.definitions import Ruleset
from duskmoot.rulesets.witchhunt.flow import Witchhunt

RULESET = Ruleset("witchhunt", __name__, Witchhunt())
