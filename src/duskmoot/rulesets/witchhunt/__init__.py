"""Witchhunt by Chocolate Pi, rules 6.5."""

from duskmoot.plugin import Ruleset
from duskmoot.rulesets.witchhunt import day, night  # noqa: F401 (the data names their tags)
from duskmoot.rulesets.witchhunt.flow import Witchhunt

RULESET = Ruleset("witchhunt", __name__, Witchhunt())
