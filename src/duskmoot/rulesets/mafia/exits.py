"""The chain of exits by day: taking somebody along, and leaving in their place."""

from duskmoot.engine.base.text import KillKind
from duskmoot.engine.mechanics.deaths import doom, take_kills
from duskmoot.engine.messages.facts import Survived
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.mafia.offers import Offer


class TakeAlong(Effect, tag="mafia-take-along"):
    """Puts the target out, whatever protects them, unless somebody stands in for them."""

    intent = "harm"
    blurb = "trait-takes-along"

    kind: KillKind

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        offer = StandInOffer(
            target.id, kill=Kill(target.id, self.kind, action.cause(), action.actor)
        )
        if table.phase.kind == "day" and offer.opens(table):
            take_kills(table)
            table.next(offer)
        else:
            offer.close(table)


class StandIn(Effect, tag="mafia-stand-in"):
    """The user leaves in the place of the player who is about to be taken along."""

    blurb = "trait-stands-in"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if offer := _standing_offer(table):
            table.drop(offer)
            kill, cause = offer.kill, action.cause("stand-in")
            table.record(Survived(kill.target, kill.kind, kill.cause, cause))
            doom(table, Kill(action.actor, kill.kind, cause, kill.killer))


class StandInOffer(Offer, tag="mafia-stand-in-offer", kw_only=True):
    window = "stand-in"
    reaction = True

    kill: Kill

    def close(self, table: Table) -> None:
        doom(table, self.kill)


def _standing_offer(table: Table) -> StandInOffer | None:
    return next((step for step in table.state.queue if isinstance(step, StandInOffer)), None)


def is_threatened(table: Table, seat: Seat) -> bool:
    offer = _standing_offer(table)
    return offer is not None and offer.seat == seat.id
