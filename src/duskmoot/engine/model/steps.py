"""What is still to happen is a queue of steps, kept in the state."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, ClassVar

from duskmoot.engine.base.errors import IllegalCommandError
from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.base.text import SeatCondition, Text, arguments

if TYPE_CHECKING:
    from duskmoot.engine.messages.commands import Choice, Edit, Overrule
    from duskmoot.engine.messages.prompts import Prompt
    from duskmoot.engine.model.rules import PublishedPowers
    from duskmoot.engine.model.state import Seat
    from duskmoot.engine.model.table import Table


class Step(Variant, tag="step", tag_field="step"):
    """Something that happens in no time. One that never changes itself may be queued many times."""

    def run(self, table: Table) -> None:
        raise NotImplementedError

    def applies(self, table: Table) -> bool:
        """Asked when its turn comes. Otherwise it is skipped."""
        return True

    def unskippable(self) -> list[Step]:
        """What must still happen of it when an ability ends the day."""
        return []

    def upgraded(self, table: Table) -> list[Step]:
        """What takes its place when a stored game is loaded."""
        return [self]


class PhaseStep(Step, tag="phase-step", kw_only=True, rename={"only": "if", "source": "from"}):
    """A step that `phases` can list. It is shared between games, and never changes."""

    only: SeatCondition | None = None
    """A condition on the game. It may ask only what everybody knows."""
    name: str | None = None
    """What a setup calls it in order to change it. By default, its kind."""

    def applies(self, table: Table) -> bool:
        if self.only is None:
            return True
        anyone = table.seats[0]
        return table.rules.holds[self.only](table, anyone, anyone)

    def has_use(self, roster: PublishedPowers) -> bool:
        """Otherwise it could do nothing with this cast, and is left out of the phase's plan."""
        return True

    def known_as(self) -> str:
        """To its designer, in messages and diagrams."""
        return self.name or self.tag

    def inlined(self) -> tuple[PhaseStep, ...] | None:
        """Its `steps`, if it is a group that only stands for them."""
        return None


AnyStep = Step
AnyPhaseStep = PhaseStep
globals().update(AnyStep=any_of(Step), AnyPhaseStep=any_of(PhaseStep))


class Wait(Step, tag="wait", kw_only=True):
    """A step that takes time. Everybody sees its title and its timer.

    Whether it opens, how long it lasts and when it is ready must therefore follow from public
    facts. Steps put in front of an open one interrupt it, and it goes on after them.
    """

    timer: ClassVar[str] = "decision_seconds"
    """The host option that holds its length."""
    windows: ClassVar[tuple[str, ...]] = ()
    """Abilities whose `when` is one of these are on offer."""
    main: ClassVar[bool] = False
    """It is the long part of its phase, the one that a calendar deadline ends."""
    reaction: ClassVar[bool] = False
    """It asks a player to react to somebody's fate."""
    ballots_are_independent: ClassVar[bool] = False
    """One seat's ballot changes no other seat's prompts, so those need not be worked out again."""

    clock: int = 0
    """Given when it opens. An interrupted step keeps its clock, and so the time it had left."""

    @property
    def label(self) -> str:
        """What views and scripts call it."""
        return self.tag

    @property
    def counts_ballots(self) -> bool:
        return False

    def opens(self, table: Table) -> bool:
        return True

    def open(self, table: Table) -> None:
        pass

    def title(self, table: Table) -> Text:
        """By default every field is an argument, so a step that holds a secret overrides this."""
        return Text(f"step-{self.tag}", arguments(self))

    def seconds(self, table: Table) -> int:
        return table.number(self.timer)

    def minimum(self, table: Table) -> int:
        """The seconds that must pass even if it is ready sooner."""
        return 0

    def speaker(self) -> int | None:
        """The seat that has the floor alone."""
        return None

    def needed(self, table: Table) -> int | None:
        """The votes that decide something, where the rules make that public."""
        return None

    def notices(self, table: Table) -> list[Text]:
        """What everybody should have before them while it lasts."""
        return []

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        """Its own prompts, apart from the abilities of its windows."""
        return []

    def expects(self, table: Table) -> Container[int]:
        """Whom a batch must ask. For the rest of the step, others can at most interrupt in it."""
        return range(len(table.seats))

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        """Take checked choices for one of its own prompts, or `None` for a pass."""
        raise NotImplementedError

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        """Forget the answer to one of its own prompts that is not final."""
        raise NotImplementedError

    def amend(self, table: Table, command: Edit | Overrule) -> None:
        """Take a host's change to the draft that this step holds."""
        raise IllegalCommandError("no-draft")

    def review(self, table: Table) -> None:
        """Called after every change while it is the current step. It may end itself here."""

    def ready(self, table: Table) -> bool:
        """Whether whoever keeps the time may bring the deadline forward."""
        return False

    def close(self, table: Table) -> None:
        """Called once, at the deadline or from `Table.close`."""
