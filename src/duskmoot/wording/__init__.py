"""Turns the engine's `Text` into sentences, from Project Fluent catalogues."""

from duskmoot.wording.catalogues import (
    DEFAULT_LANGUAGE,
    common_catalogue,
    read_catalogue,
    ruleset_catalogue,
)
from duskmoot.wording.speaker import Speaker

__all__ = ["DEFAULT_LANGUAGE", "Speaker", "common_catalogue", "read_catalogue", "ruleset_catalogue"]
