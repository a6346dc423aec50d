"""The mafia's meeting, and the night's second call."""

from collections.abc import Container

from duskmoot.abilities.delay import Delay
from duskmoot.abilities.notify import Notice, Notify
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics.groups import regroup
from duskmoot.engine.mechanics.resolution import attempt, fail, hinder
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Field, Prompt
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Hindrance, Trait
from duskmoot.engine.model.rules import PublishedPowers
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.actions import Acting, Actions
from duskmoot.engine.procedure.night import Moment

_COMMAND = Ability("command")
_TELL_SHOOTER = Delay((Notify("shot-cancelled"),))


class Meeting(PhaseStep, tag="mafia-meeting"):
    """The starting knowledge that the introduction day was played without."""

    def run(self, table: Table) -> None:
        regroup(table)
        table.next(Moment("start"))


class Oversight(Trait, tag="mafia-oversight"):
    """The holder approves or cancels each shot that is tagged `overseen`, unless it is at them."""

    blurb = "trait-oversees"


class Oversee(Actions, tag="mafia-oversee"):
    """The choices that depend on the night's first ones, an overseer's among them."""

    def has_use(self, roster: PublishedPowers) -> bool:
        return any(isinstance(t, Oversight) for t in roster.passives) or roster.may_use(self.window)

    def run(self, table: Table) -> None:
        table.next(Overseeing(self))


class Overseeing(Acting, tag="mafia-overseeing"):
    shots: list[tuple[int, int]] = []  # noqa: RUF012 (msgspec copies it)
    """The overseer and the action's id, for each shot that awaits a decision."""

    def opens(self, table: Table) -> bool:
        return self.rule.has_use(table.roster)

    def open(self, table: Table) -> None:
        super().open(table)
        overseers = [seat.id for seat in table.living if _can_oversee(table, seat)]
        shots = [a for a in table.state.actions if "overseen" in a.ability.tags and a.targets]
        # By target: in the shooters' order they would tell the overseer where those sit.
        for shot in sorted(shots, key=lambda action: (action.targets, action.ability.name)):
            hinder(table, shot)
            overseer = next((seat for seat in overseers if seat not in shot.targets), None)
            if shot.pending and overseer is not None:
                self.shots.append((overseer, shot.id))
                table.tell(overseer, Notice("shot-aimed", shot.targets[0]))

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        shot = self._next_shot(table, seat)
        if shot is None:
            return []
        decision = Field("decision", "word", ("approve", "cancel"))
        question = Text("prompt-command", {"target": SeatName(shot.targets[0])})
        return [Prompt(_COMMAND.name, "ability", (decision,), final=True, question=question)]

    def expects(self, table: Table) -> Container[int]:
        return [overseer for overseer, _ in self.shots]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        shot = self._next_shot(table, seat)
        assert shot is not None
        self.shots.remove((seat.id, shot.id))
        if choices == ("cancel",):
            order = attempt(table, seat, _COMMAND, (shot.targets[0],))
            if order.pending:
                fail(table, shot, order.cause("cancelled"))
                _TELL_SHOOTER.schedule(table, table.seats[shot.actor], order.cause())

    def _next_shot(self, table: Table, seat: Seat) -> Action | None:
        mine = [shot for overseer, shot in self.shots if overseer == seat.id and seat.alive]
        return next((action for action in table.state.actions if [action.id] == mine[:1]), None)


def _can_oversee(table: Table, seat: Seat) -> bool:
    return bool(table.traits(seat, Oversight)) and not any(
        trait.prevents(table, seat, _COMMAND) for trait, _ in table.traits(seat, Hindrance)
    )
