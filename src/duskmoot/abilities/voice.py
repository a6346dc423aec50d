"""A player's say by day: speech and the weight of a vote."""

from duskmoot.engine.base.text import Text, quantity
from duskmoot.engine.model.parts import Muteness, Suffrage
from duskmoot.engine.model.state import Mark
from duskmoot.engine.model.table import Table


class Muted(Muteness, tag="muted"):
    """The holder may not speak in public, but still votes and acts."""

    intent = "hinder"


class Voteless(Suffrage, tag="voteless"):
    """The holder casts no ballot."""

    intent = "hinder"

    def may_vote(self) -> bool:
        return False

    def weigh(self, table: Table, mark: Mark, weight: float) -> float:
        return 0


class VoteWeight(Suffrage, tag="vote-weight"):
    """The holder's ballot counts `exactly` so much, or so much `more`."""

    exactly: int | float | None = None
    more: int | float = 0

    def weigh(self, table: Table, mark: Mark, weight: float) -> float:
        return (weight if self.exactly is None else self.exactly) + self.more

    def summary(self) -> Text:
        weight = (1 if self.exactly is None else self.exactly) + self.more
        return Text("trait-vote-weight", {"weight": quantity(weight)})
