"""Reads a ruleset's folder, and assembles the charter that a game is played by."""

from duskmoot.definitions.faults import FaultyCharterError, FaultyDefinitionError
from duskmoot.definitions.options import Option
from duskmoot.definitions.ruleset import Ruleset

__all__ = ["FaultyCharterError", "FaultyDefinitionError", "Option", "Ruleset"]
