"""The French village game, after Philippe des Pallières and Hervé Marly. All of it is data."""

from duskmoot.definitions import Ruleset

RULESET = Ruleset("hollow", __name__)
