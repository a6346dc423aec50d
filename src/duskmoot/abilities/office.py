"""Offices, which everybody sees and which pass on."""

from duskmoot.abilities.grant import Grant
from duskmoot.engine.model.definitions import DEATH, Ability, Input
from duskmoot.engine.model.parts import SeenBy, Suffrage
from duskmoot.engine.model.state import Mark
from duskmoot.engine.model.table import Table


class Office(Suffrage, tag="office"):
    """The holder's ballot has this `weight`. On leaving, they may `appoint` a successor."""

    intent = "help"

    weight: int | float = 1
    passes_on: bool = True
    seen_by: SeenBy = "all"

    def weigh(self, table: Table, mark: Mark, weight: float) -> float:
        return weight * self.weight

    def last_act(self) -> Ability | None:
        heirs = (Input(seats="not self and not decided"),)
        appoint = Ability("appoint", (Grant(self),), DEATH, heirs, public=True, blockable=False)
        return appoint if self.passes_on else None
