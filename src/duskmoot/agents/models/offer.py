"""The models that a server's operator offers to its hosts, as `serve --models` reads them."""

from math import ceil
from pathlib import Path

from msgspec import Struct

from duskmoot import documents
from duskmoot.agents.models.settings import Model, refuse_misplaced, within

LONGEST_NAME = 40
_MOST_TOKENS = 10**15


class OfferedModel(Model, frozen=True, kw_only=True):
    service: str | None = None
    """Whom players are told that their posts go to. By default, the host of `url`."""


class Offer(Struct, frozen=True):
    models: dict[str, OfferedModel]
    tokens_per_game: int
    tokens_per_day: int
    """Of all games on all nodes, from midnight UTC."""
    rounds: int = 3
    """How often a model speaks in a free debate before it votes."""

    def __post_init__(self) -> None:
        within("tokens_per_game", self.tokens_per_game, 0, _MOST_TOKENS)
        within("tokens_per_day", self.tokens_per_day, 0, _MOST_TOKENS)
        within("rounds", self.rounds, 0, 20)
        if not all(0 < len(name) <= LONGEST_NAME for name in self.models):
            raise ValueError(f"a model's name has from 1 to {LONGEST_NAME} characters")

    def services(self) -> dict[str, str]:
        """By the model's name."""
        return {name: model.service or model.host for name, model in self.models.items()}

    def turn_seconds(self, name: str) -> int:
        """Enough for two answers, and for the work around them."""
        return ceil(2 * self.models[name].timeout) + 5

    def secrets(self) -> list[str | None]:
        """Raises `ModelError` if one is missing."""
        return [model.key(name) for name, model in self.models.items()]


NO_OFFER = Offer({}, 0, 0)


def read_offer(path: Path) -> Offer:
    """Raises `DocumentError`, or `ModelError` if a key is missing."""
    root = documents.read(path)
    for entry in root.find("models").mapping().values():
        refuse_misplaced(entry)
    offer = documents.convert(root, Offer)
    offer.secrets()
    return offer
