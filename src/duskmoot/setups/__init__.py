"""The setup language: which roles are dealt at every size of table."""

from duskmoot.setups.deals.forecast import Forecast
from duskmoot.setups.files.schema import json_schema
from duskmoot.setups.headings import Heading, heading_of
from duskmoot.setups.language.dealers import Cast, Dealer
from duskmoot.setups.language.problems import Problem, SetupError, UnreadableError
from duskmoot.setups.language.providers import Provider
from duskmoot.setups.library import Library
from duskmoot.setups.setup import ListedCast, Setup, Tally, surprise

__all__ = [
    "Cast",
    "Dealer",
    "Forecast",
    "Heading",
    "Library",
    "ListedCast",
    "Problem",
    "Provider",
    "Setup",
    "SetupError",
    "Tally",
    "UnreadableError",
    "heading_of",
    "json_schema",
    "surprise",
]
