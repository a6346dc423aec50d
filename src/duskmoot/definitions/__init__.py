"""Reads a ruleset's folder, and assembles the charter that a game is played by."""

from duskmoot.definitions.faults import FaultyDefinitionError
from duskmoot.definitions.options import Option
from duskmoot.definitions.ruleset import Ruleset

__all__ = ["FaultyDefinitionError", "Option", "Ruleset"]
