"""Effects that wait: for a later stage of the night, for the morning, or for another night."""

from msgspec.structs import replace

from duskmoot.engine.base.text import SeatCondition, Text
from duskmoot.engine.mechanics.marks import add_mark, remove_marks
from duskmoot.engine.mechanics.resolution import apply_effects, react
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import AnyEffect, Deferred, Effect, Intent
from duskmoot.engine.model.state import Action, Mark, Seat
from duskmoot.engine.model.table import Table


class Delay(Effect, tag="delay"):
    """Does `then` to the target later, and asks its conditions only then.

    It happens even if the user has died meanwhile.
    """

    then: tuple[AnyEffect, ...]
    until: str = "dawn"
    """A stage of this night, the next `dawn`, or the `until` of a later phase's step `due`."""
    nights: int = 0
    """It waits so many nights more."""
    name: str | None = None
    """With one, it is an act of its own, at the end of its stage, and a mark until then."""
    at: SeatCondition = "self"
    """Whom it falls on, asked with the target as the actor."""
    provided: SeatCondition | None = None
    """A condition that the target must meet when the time comes."""
    posthumous: bool = False
    """Otherwise it lapses if the target is out by then."""
    stacks: bool = True
    """Otherwise a second one that is due at the same time changes nothing."""
    rank: int = 0
    """Of those that fall due together, lower ranks come first."""

    def purpose(self) -> Intent:
        on_target = (e.purpose() for e in self.then if self.at == "self" and e.to is None)
        return next(on_target, "other")

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        rest = Delay(self.then, self.until)
        plain = not (self.name or self.nights or self.provided) and self.at == "self"
        if not (plain and self.until in table.charter.stages):
            for target in targets:
                self.schedule(table, target, action.cause())
        elif action.ability.resolves_in == self.until:
            apply_effects(table, action, self.then)
        else:
            # The action itself goes on, and takes its turn among the others of that stage.
            later = settled(Ability(action.ability.name, (rest,), stage=self.until))
            seats = tuple(target.id for target in targets)
            table.state.actions.append(Action(action.id, action.actor, later, seats))

    def schedule(self, table: Table, target: Seat, cause: Cause) -> None:
        lasts = 1 if self.until in table.charter.stages else None
        after = 2 * self.nights + (lasts is None)
        due, starts = Due(self, name=self.name, rank=self.rank), table.state.tick + after
        if not self.stacks and any(_is_for(mark, self, starts) for mark in target.marks):
            return
        if self.name and after:
            add_mark(table, target, due, cause, after=after, lasts=lasts)
        else:
            target.marks.append(Mark(due, starts, lasts and starts + lasts, deed=cause.deed))

    def summary(self) -> Text | None:
        if self.name:
            return Text("trait-delayed", flavour=self.name)
        return next((line for effect in self.then if (line := effect.summary())), None)


def settled(ability: Ability) -> Ability:
    """The ability of an action that is past being blocked or moved."""
    return replace(ability, blockable=False, divertible=False)


def _is_for(mark: Mark, delay: Delay, starts: int) -> bool:
    return isinstance(mark.trait, Due) and (mark.trait.delay, mark.starts) == (delay, starts)


class Due(Deferred, tag="due"):
    """What a `delay` leaves on its target."""

    delay: AnyEffect

    @property
    def _delay(self) -> Delay:
        return self.delay if isinstance(self.delay, Delay) else Delay((self.delay,))

    @property
    def until(self) -> str:
        return self._delay.until

    def turn(self, mark: Mark) -> tuple[int, str, int]:
        """The order of what the table hears must say nothing about who acted."""
        if mark.deed is None or self.name:
            return self.rank, "", mark.giver or 0
        return self.rank, mark.deed.ability, 0

    def fall_due(self, table: Table, holder: Seat, mark: Mark) -> None:
        delay, deed = self._delay, mark.deed
        remove_marks(holder, lambda other: other is mark)
        if deed is None or not (holder.alive or delay.posthumous):
            return
        if not table.holds(delay.provided, holder, table.seats[deed.actor]):
            return
        for seat in [holder] if delay.at == "self" else table.where(delay.at, holder):
            if delay.name:
                react(table, deed.actor, delay.name, delay.then, (seat.id,))
            else:
                action = Action(deed.id, deed.actor, Ability(deed.ability), (seat.id,), done=True)
                apply_effects(table, action, delay.then)
