"""Taking another player's vote."""

from duskmoot.abilities.voice import VoteWeight
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.model.parts import Effect, Suffrage
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table

_LAST = 100


def base_weight(table: Table, seat: Seat) -> int:
    """What the player's ballot counts for by their roles alone."""
    total = 1
    for trait, mark in table.traits(seat, Suffrage):
        if mark.role is not None:
            total = trait.weigh(table, mark, total)
    return total


class StealVote(Effect, tag="steal-vote"):
    """The target's ballot counts for nothing, and the user's grows by the target's base weight."""

    intent = "hinder"

    after: int = 0
    """In phases: 0 by day for the same day, 1 at night for the next."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        gain = VoteWeight(more=base_weight(table, target), name="extra-vote")
        loss = VoteWeight(exactly=0, name="stolen-vote", seen_by="giver", rank=_LAST)
        for seat, trait in ((table.seats[action.actor], gain), (target, loss)):
            add_mark(table, seat, trait, action.cause(), after=self.after, lasts=1)

    def summary(self) -> Text:
        return Text("trait-steals-vote")
