"""What the steps that take time have in common, as they are written and while they are open."""

from typing import TYPE_CHECKING

from duskmoot.engine.base.text import Argument, Text
from duskmoot.engine.model.steps import PhaseStep, Wait
from duskmoot.engine.model.table import Table

USUAL_SECONDS = 45
"""The length of a step whose ruleset has no option for it."""


class TimedStep(PhaseStep, tag="timed-step", kw_only=True):
    title: str | None = None
    """What clients call it. Its message is `step-TITLE`."""
    seconds: int | None = None
    """How long it lasts. By default, as the host's options say."""
    minimum: int = 0
    """The seconds that pass even if everybody has answered."""
    window: tuple[str, ...] = ()
    """Abilities whose `when` is one of these are on offer."""
    main: bool | None = None
    """It is the long part of its phase. By default, free talk and the night's actions are."""


class OpenStep(Wait, tag="open-step"):
    """A `TimedStep` under way. It keeps its definition in a field `rule`."""

    if TYPE_CHECKING:

        @property
        def rule(self) -> TimedStep: ...

    @property
    def windows(self) -> tuple[str, ...]:  # type: ignore[override]
        return self.rule.window

    @property
    def label(self) -> str:
        return self.rule.title or self.usual_title()

    @property
    def main(self) -> bool:  # type: ignore[override]
        return self.usually_main() if self.rule.main is None else self.rule.main

    def usually_main(self) -> bool:
        return False

    def usual_title(self) -> str:
        return self.tag

    def details(self, table: Table) -> dict[str, Argument]:
        """What its title may mention."""
        return {}

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.label}", self.details(table))

    def seconds(self, table: Table) -> int:
        seconds = self.rule.seconds or self.usual_seconds(table)
        return table.flow.paced(table, seconds) if self.main else seconds

    def usual_seconds(self, table: Table) -> int:
        return int(table.options.get(self.timer, USUAL_SECONDS))

    def minimum(self, table: Table) -> int:
        return min(self.rule.minimum, self.seconds(table))
