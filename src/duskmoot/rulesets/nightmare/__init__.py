"""Nightmare Vendor's Shop: six factions, tangled nights and a morning newspaper."""

from duskmoot.definitions import Ruleset
from duskmoot.rulesets.nightmare import visits  # noqa: F401 (the roles name its part)
from duskmoot.rulesets.nightmare.flow import NightmareFlow

RULESET = Ruleset("nightmare", __name__, NightmareFlow())
