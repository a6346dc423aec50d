"""What the engine asks of a ruleset. `Flow` answers for the plain game."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from duskmoot.engine.base.text import Text
    from duskmoot.engine.messages.causes import Cause
    from duskmoot.engine.messages.channels import Channel
    from duskmoot.engine.messages.commands import Choice
    from duskmoot.engine.messages.phases import Phase
    from duskmoot.engine.messages.prompts import Field
    from duskmoot.engine.model.definitions import Ability, Charter
    from duskmoot.engine.model.parts import Defence
    from duskmoot.engine.model.predicates import Measure, Predicate
    from duskmoot.engine.model.state import Action, Hand, Identity, Kill, Mark, Poll, Result, Seat
    from duskmoot.engine.model.steps import Step, Wait
    from duskmoot.engine.model.table import Table


class Hooks:
    tests: ClassVar[Mapping[str, Predicate]] = {}
    """Further bare names for conditions."""
    measures: ClassVar[Mapping[str, Measure]] = {}
    """Further amounts for comparisons."""
    public: ClassVar[Collection[str]] = ()
    """Those of both whose answers everybody knows, so that a step may depend on them."""

    def check(self, charter: Charter) -> None:
        """Raise `DefinitionError` for options that do not go together."""

    def is_symmetric(self, charter: Charter) -> bool:
        """Whether, in random play, who wins depends on neither the seating nor its memory.

        It answers for the Python. The solver looks at the shared steps for itself.
        """
        raise NotImplementedError

    # The course of a game

    def night_leads(self, charter: Charter) -> bool:
        """Whether night 1 comes before day 1."""
        if charter.begins is not None:
            return charter.begins in ("day 0", "night 1")
        return charter.options.get("first_phase") == "night"

    def first_phase(self, charter: Charter) -> Phase:
        raise NotImplementedError

    def phase_after(self, charter: Charter, phase: Phase) -> Phase:
        raise NotImplementedError

    def position(self, charter: Charter, phase: Phase) -> tuple[int, bool]:
        """A key that sorts phases in the order of play."""
        return phase.number, (phase.kind == "night") != self.night_leads(charter)

    def complete(self, charter: Charter, hand: Hand) -> Hand:
        """Fill in what a cast may leave out, such as the usual assignment for a role."""
        return hand

    def introduce(self, table: Table) -> None:
        """Hand out the starting knowledge. `table.phase` is the phase about to begin."""
        raise NotImplementedError

    def plan(self, table: Table) -> list[Step]:
        """The steps of the phase that has just begun."""
        raise NotImplementedError

    def paced(self, table: Table, seconds: int) -> int:
        """How long the main step of this phase lasts, given its usual length."""
        return seconds

    def after_action(self, table: Table) -> list[Step]:
        """What follows an immediate ability or a removal."""
        raise NotImplementedError

    def result(self, table: Table) -> Result | None:
        raise NotImplementedError

    def remove(self, table: Table, seat: Seat) -> None:
        """A player has left the game, or been put out by the host."""
        raise NotImplementedError

    # Actions

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        raise NotImplementedError

    def ordered(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...] | None
    ) -> None:
        """A player has answered an ability's prompt."""

    def action_for(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]
    ) -> Action:
        """The action that a collected choice becomes."""
        raise NotImplementedError

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        """What a team does, given its ballots."""
        raise NotImplementedError

    def landed(self, table: Table, action: Action) -> None:
        """A divertible action has found its final targets. The flow may still `fail` it."""

    def failed(self, table: Table, action: Action, cause: Cause) -> None:
        """An action has been dropped before it was carried out."""

    def circle(self, table: Table) -> list[int]:
        """Every seat, in the order in which they are neighbours."""
        return list(range(len(table.seats)))

    # Deaths and changes

    def defences(self, table: Table, kill: Kill) -> list[tuple[Defence, Mark]]:
        """What may stop a kill, in the order of use."""
        raise NotImplementedError

    def survived(self, table: Table, kill: Kill, defence: Mark) -> None:
        """A defence has stopped a kill."""

    def after_death(self, table: Table, seat: Seat, triggers: list[Step]) -> list[Step]:
        """All that a death sets off, given the player's own triggers."""
        raise NotImplementedError

    def died(self, table: Table, seat: Seat, kill: Kill) -> None:
        """A player has died, and their own triggers are queued."""

    def changed(self, table: Table, seat: Seat) -> None:
        """A player has a new role or side."""

    # What players know

    def card(self, table: Table, seat: Seat) -> Identity:
        """What a player is told about themself."""
        raise NotImplementedError

    def disclosed(self, table: Table, seat: Seat) -> Identity:
        """What everybody learns when a player's death is announced."""
        raise NotImplementedError

    def may_speak(self, table: Table, seat: Seat, wait: Wait) -> bool:
        """Whether a player may write in the public channel."""
        raise NotImplementedError

    def channels(self, table: Table, seat: Seat) -> list[Channel]:
        """The private channels that a player can read now."""
        raise NotImplementedError

    def notices(self, table: Table, viewer: Seat | None) -> list[Text]:
        """Standing information for a player, or with `None` for a spectator."""
        return []

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        """Labels on a seat, beyond the marks that the viewer can see.

        Like the channels, they are not asked for again after a mere ballot or collected choice.
        """
        return []
