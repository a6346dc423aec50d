"""What is still to happen is a queue of steps, kept in the state."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from duskmoot.engine.base.errors import IllegalCommandError
from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.base.text import Text, arguments

if TYPE_CHECKING:
    from duskmoot.engine.messages.commands import Choice, Edit, Overrule
    from duskmoot.engine.messages.prompts import Prompt
    from duskmoot.engine.model.state import Seat
    from duskmoot.engine.model.table import Table


class Step(Variant, tag="step", tag_field="step"):
    """Something that happens in no time. One that never changes itself may be queued many times."""

    def run(self, table: Table) -> None:
        raise NotImplementedError


AnyStep = Step
globals().update(AnyStep=any_of(Step))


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

    clock: int = 0
    """Given when it opens. An interrupted step keeps its clock, and so the time it had left."""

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

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        """Its own prompts, apart from the abilities of its windows."""
        return []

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
