"""Small parts that Mafia's roles need beyond the shared ones."""

from msgspec.structs import replace

from duskmoot.abilities.grant import Label
from duskmoot.abilities.inspect import Count
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.mechanics.resolution import apply_effects, fail, refund
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Failed
from duskmoot.engine.model.parts import AnyEffect, Appearance, Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Refund(Effect, tag="mafia-refund"):
    """Gives the use back."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        refund(table, action.actor, action.ability.name)
        table.record(Failed(action.deed, Cause("refunded")))


class Preempt(Effect, tag="mafia-preempt"):
    """This is the team's one move: its other actions in the same `slot` are dropped."""

    blurb = "trait-preempts"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        side = table.seats[action.actor].side
        for other in table.state.actions:
            rival = other.ability.slot == action.ability.slot and other.pending
            if rival and action.ability.slot and table.seats[other.actor].side == side:
                fail(table, other, action.cause("preempted"))


class GuessRole(Effect, tag="mafia-guess-role"):
    """Does `then` if the user has named the target's true role."""

    stage = "guess"
    intent = "harm"
    blurb = "trait-guesses-role"

    then: tuple[AnyEffect, ...]

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if target.role in action.words:
            apply_effects(table, action, self.then)
        else:
            table.record(Failed(action.deed, Cause("wrong-guess")))


class Foretell(Count, tag="mafia-foretell"):
    """A count that leaves its user `bound` if it reaches `binding`, and otherwise `free`."""

    binding: int = 2

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        super().apply_all(table, action, targets)
        bound = len(self.meeting(table, action, self.asks, targets)) >= self.binding
        label = Label(name="bound" if bound else "free")
        add_mark(table, table.seats[action.actor], label, action.cause())


class Reversed(Appearance, tag="mafia-reversed"):
    """The named checks take the holder for mafia if they would not, and the other way round."""

    checks: tuple[str, ...]

    def seen_as(self, table: Table, seen: Seat, check: str) -> Seat:
        if check not in self.checks:
            return seen
        return replace(seen, side="citizens" if seen.side == "mafia" else "mafia")


class CalledOff(Fact, tag="mafia-called-off"):
    pass


class CallOff(Effect, tag="mafia-call-off"):
    """Ends the day with nobody voted out."""

    blurb = "trait-calls-off"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        table.announce(CalledOff())
        table.state.queue.clear()
