"""What a ruleset decides in Python. It overrides only where it differs from this plain game."""

from collections.abc import Mapping
from typing import ClassVar

from mypy_extensions import mypyc_attr

from duskmoot.engine import ballots
from duskmoot.engine.causes import REMOVAL, Cause
from duskmoot.engine.channels import Channel, group_channels
from duskmoot.engine.commands import Choice
from duskmoot.engine.day import PluralityVote
from duskmoot.engine.deaths import AnnounceDeaths, Deaths, put_out
from duskmoot.engine.facts import CastAnnounced, PhaseBegan
from duskmoot.engine.formulas import Measure, Predicate
from duskmoot.engine.groups import regroup
from duskmoot.engine.knowledge import hand_card, true_identity
from duskmoot.engine.marks import expire_marks
from duskmoot.engine.night import Moment, Night, Resolve
from duskmoot.engine.offers import input_field
from duskmoot.engine.orders import lapse_orders_naming
from duskmoot.engine.parts import Defence, Muteness
from duskmoot.engine.phases import Phase
from duskmoot.engine.prompts import Field
from duskmoot.engine.resolution import attempt
from duskmoot.engine.roles import Ability, Charter
from duskmoot.engine.state import UNKNOWN, Action, Hand, Identity, Kill, Mark, Poll, Result, Seat
from duskmoot.engine.steps import Step, Wait
from duskmoot.engine.table import Table
from duskmoot.engine.text import Text
from duskmoot.engine.wins import CheckWin, declared_result


class Begin(Step):
    """Start a phase, and queue the steps that the flow plans for it."""

    phase: Phase

    def run(self, table: Table) -> None:
        state = table.state
        state.phase = self.phase
        state.tick += 1
        if self.phase.number == 0:
            state.stirred = state.tick
        state.polls, state.draws, state.actions = {}, {}, []
        for seat in table.seats:
            if seat.orders:
                seat.orders.clear()
        expire_marks(table)
        table.announce(PhaseBegan(self.phase))
        table.next(*table.flow.plan(table))


@mypyc_attr(allow_interpreted_subclasses=True)
class Flow:
    """A flow keeps no state: whatever it must remember goes into a `Memory` or a mark."""

    tests: ClassVar[Mapping[str, Predicate]] = {}
    """Further bare names for conditions."""
    measures: ClassVar[Mapping[str, Measure]] = {}
    """Further amounts for comparisons."""

    def check(self, charter: Charter) -> None:
        """Raise `DefinitionError` for options that do not go together."""

    def is_symmetric(self, charter: Charter) -> bool:
        """Whether, in random play, who wins depends on neither the seating nor the flow's memory.

        Only then can the odds be solved exactly, so a subclass has to vouch for it itself.
        """
        return type(self) is Flow

    # The course of a game

    def night_leads(self, charter: Charter) -> bool:
        """Whether night 1 comes before day 1."""
        return charter.options.get("first_phase") == "night"

    def first_phase(self, charter: Charter) -> Phase:
        return Phase("night" if self.night_leads(charter) else "day", 1)

    def phase_after(self, charter: Charter, phase: Phase) -> Phase:
        number, ends_cycle = self.position(charter, phase)
        return Phase("day" if phase.kind == "night" else "night", number + ends_cycle)

    def position(self, charter: Charter, phase: Phase) -> tuple[int, bool]:
        """A key that sorts phases in the order of play."""
        return phase.number, (phase.kind == "night") != self.night_leads(charter)

    def complete(self, charter: Charter, hand: Hand) -> Hand:
        """Fill in what a cast may leave out, such as the usual assignment for a role."""
        return hand

    def introduce(self, table: Table) -> None:
        """Hand out the starting knowledge. `table.phase` is the phase about to begin."""
        self.announce_cast(table)
        for seat in table.seats:
            hand_card(table, seat)
        regroup(table)
        table.next(Moment("start"))

    def announce_cast(self, table: Table) -> None:
        if not table.state.cast_is_secret:
            table.announce(CastAnnounced(table.state.cast))

    def plan(self, table: Table) -> list[Step]:
        """The steps of the phase that has just begun."""
        if table.phase.kind == "night":
            return [Moment("dusk"), Night(), Resolve(), Deaths(quietly=True)]
        return [*self.morning(table), PluralityVote()]

    def morning(self, table: Table) -> list[Step]:
        """The news of the night, if there was one."""
        if table.state.tick == 1:
            return [CheckWin()]
        return [AnnounceDeaths(), Moment("dawn"), Deaths(), CheckWin()]

    def after_action(self, table: Table) -> list[Step]:
        """What follows an immediate ability or a removal."""
        return [Deaths(), CheckWin()]

    def result(self, table: Table) -> Result | None:
        return declared_result(table)

    def remove(self, table: Table, seat: Seat) -> None:
        """A player is gone. Choices by them and of them lapse, and no trigger fires."""
        seat.orders.clear()
        lapse_orders_naming(table, seat.id)
        # Ahead of the queue and alone: the night's kills may be waiting there, still secret.
        put_out(table, Kill(seat.id, REMOVAL, Cause(REMOVAL), triggers=False))
        if not (table.state.kills or table.state.triggers or table.state.actions):
            table.next(*self.after_action(table))

    # Actions

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        fields: tuple[Field, ...] = ()
        for wanted in ability.inputs:
            fields += (input_field(table, seat, ability, wanted),)
        return fields

    def ordered(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...] | None
    ) -> None:
        """A player has answered an ability's prompt."""

    def action_for(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]
    ) -> Action:
        """The action that a collected choice becomes."""
        return attempt(table, seat, ability, choices)

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        """What a team does: its most named target, by lot among equals, from the lowest voter."""
        top = ballots.leaders(ballots.totals(table, poll)) if poll else ()
        if poll is None or not top:
            return []
        target = top[0] if len(top) == 1 else table.dice(ability.name).pick(top)
        actor = min([voter for voter, targets in poll.votes.items() if target in targets])
        return [attempt(table, table.seats[actor], ability, (target,))]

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
        return list(table.traits(table.seats[kill.target], Defence))

    def survived(self, table: Table, kill: Kill, defence: Mark) -> None:
        """A defence has stopped a kill."""

    def died(self, table: Table, seat: Seat, kill: Kill) -> None:
        """A player has died, and their own triggers are queued."""

    def changed(self, table: Table, seat: Seat) -> None:
        """A player has a new role or side."""

    # What players know

    def card(self, table: Table, seat: Seat) -> Identity:
        """What a player is told about themself."""
        return true_identity(seat)

    def disclosed(self, table: Table, seat: Seat) -> Identity:
        """What everybody learns when a player's death is announced."""
        match table.options.get("reveal"):
            case "role":
                return Identity(seat.role, seat.side)
            case "side":
                return Identity(side=seat.side)
        return UNKNOWN

    def may_speak(self, table: Table, seat: Seat, wait: Wait) -> bool:
        """Whether a player may write in the public channel."""
        if not seat.alive or table.phase.kind == "night" or table.traits(seat, Muteness):
            return False
        return wait.speaker() in (None, seat.id)

    def channels(self, table: Table, seat: Seat) -> list[Channel]:
        """The private channels that a player can read now."""
        return group_channels(table, seat)

    def notices(self, table: Table, viewer: Seat | None) -> list[Text]:
        """Standing information for a player, or with `None` for a spectator."""
        return []

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        """Labels on a seat, beyond the marks that the viewer can see.

        Like the channels, they are not asked for again after a mere ballot or collected choice.
        """
        return []
