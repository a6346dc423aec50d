"""The chain of exits by day: taking somebody along, and leaving in their place."""

from duskmoot.engine.base.text import KillKind, Text
from duskmoot.engine.mechanics.deaths import LastAct, doom, take_kills
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import Survived
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.mafia.pauses import Offer


class TakeAlong(Effect, tag="mafia-take-along"):
    """Puts the target out, whatever protects them, unless somebody stands in for them."""

    intent = "harm"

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

    def summary(self) -> Text:
        return Text("trait-takes-along")


class StandIn(Effect, tag="mafia-stand-in"):
    """The user leaves in the place of the player who is about to be taken along."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if offer := _standing_offer(table):
            table.drop(offer)
            kill, cause = offer.kill, action.cause("stand-in")
            table.record(Survived(kill.target, kill.kind, kill.cause, cause))
            doom(table, Kill(action.actor, kill.kind, cause, kill.killer))

    def summary(self) -> Text:
        return Text("trait-stands-in")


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


class Parting(LastAct, tag="mafia-parting"):
    """A leaver's chance of a last move. It looks the same whether or not they have one."""

    timer = "pause_seconds"

    armed: bool = False

    def opens(self, table: Table) -> bool:
        return self.armed or table.flow.result(table) is None

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}", super().title(table).args)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        return super().prompts(table, seat) if self.armed else []

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        if choices is None:
            self.armed = False
        else:
            super().answer(table, seat, prompt, choices)


def pause_for_last_move(table: Table, seat: Seat) -> None:
    """Give a leaver a pause whenever, for all the table knows, they might have a last move."""
    triggers = table.state.triggers
    for place, step in enumerate(triggers):
        if type(step) is LastAct and step.seat == seat.id:
            triggers[place] = Parting(seat.id, step.ability, armed=True)
            return
    if seat.shown.role is None and (ability := _unseen_last_move(table)):
        triggers.append(Parting(seat.id, ability))


def _unseen_last_move(table: Table) -> Ability | None:
    for role, ability in table.roster.abilities:
        if DEATH in ability.windows and ability.inputs:
            shown = sum(seat.shown.role == role for seat in table.seats)
            if shown < table.state.cast.count(role):
                return ability
    return None
