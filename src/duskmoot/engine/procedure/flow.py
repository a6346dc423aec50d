"""What a ruleset decides in Python. It overrides only where it differs from this plain game."""

from duskmoot.engine.mechanics.ability_prompts import input_field
from duskmoot.engine.mechanics.deaths import AnnounceDeaths, Deaths, put_out
from duskmoot.engine.mechanics.groups import group_channels, regroup
from duskmoot.engine.mechanics.knowledge import hand_card, true_identity
from duskmoot.engine.mechanics.marks import expire_marks
from duskmoot.engine.mechanics.orders import lapse_orders_naming
from duskmoot.engine.mechanics.resolution import attempt, fail
from duskmoot.engine.mechanics.teams import team_actions
from duskmoot.engine.mechanics.wins import CheckWin, declared_result
from duskmoot.engine.messages.causes import REMOVAL, Cause
from duskmoot.engine.messages.channels import Channel
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import CastAnnounced, PhaseBegan
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability, Charter, Shown
from duskmoot.engine.model.hooks import Hooks
from duskmoot.engine.model.parts import Defence, Muteness
from duskmoot.engine.model.state import UNKNOWN, Action, Identity, Kill, Mark, Poll, Result, Seat
from duskmoot.engine.model.steps import Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import PluralityVote
from duskmoot.engine.procedure.dying import after_death
from duskmoot.engine.procedure.night import Moment, Night, Resolve
from duskmoot.engine.procedure.sequence import has_dawn


class Begin(Step, tag="begin"):
    """Start a phase, and queue the steps that the flow plans for it."""

    phase: Phase

    def run(self, table: Table) -> None:
        state = table.state
        state.phase = self.phase
        state.tick += 1
        if self.phase.number == 0:
            state.stirred = state.tick
        state.polls, state.draws, state.actions, state.chosen = {}, {}, [], {}
        if state.kills and state.tick > 1 and has_dawn(table.rules.plans.get(self.phase.kind, ())):
            state.held, state.kills = state.kills, []
        for seat in table.seats:
            if seat.orders:
                seat.orders.clear()
        expire_marks(table)
        table.announce(PhaseBegan(self.phase))
        table.next(*table.flow.plan(table))


class Flow(Hooks):
    """A flow keeps no state: whatever it must remember goes into a `Memory` or a mark."""

    def is_symmetric(self, charter: Charter) -> bool:
        # The solver relies on it, so a subclass has to vouch for it itself.
        return type(self) is Flow

    def first_phase(self, charter: Charter) -> Phase:
        if charter.begins is not None:
            return Phase(
                "night" if charter.begins.startswith("night") else "day", int(charter.begins[-1])
            )
        return Phase("night" if self.night_leads(charter) else "day", 1)

    def phase_after(self, charter: Charter, phase: Phase) -> Phase:
        number, ends_cycle = self.position(charter, phase)
        return Phase("day" if phase.kind == "night" else "night", number + ends_cycle)

    def introduce(self, table: Table) -> None:
        self.announce_cast(table)
        for seat in table.seats:
            hand_card(table, seat)
        regroup(table)
        table.next(Moment("start"))

    def announce_cast(self, table: Table) -> None:
        if not table.state.cast_is_secret:
            table.announce(CastAnnounced(table.state.cast))

    def plan(self, table: Table) -> list[Step]:
        if (steps := table.roster.plans.get(table.state.phase.kind)) is not None:
            return list(steps)
        if table.phase.kind == "night":
            return [Moment("dusk"), Night(), Resolve(), Deaths(quietly=True)]
        return [*self.morning(table), PluralityVote()]

    def morning(self, table: Table) -> list[Step]:
        """The news of the night, if there was one."""
        if table.state.tick == 1:
            return [CheckWin()]
        return [AnnounceDeaths(), Moment("dawn"), Deaths(), CheckWin()]

    def after_action(self, table: Table) -> list[Step]:
        return [Deaths(), CheckWin()]

    def result(self, table: Table) -> Result | None:
        return declared_result(table)

    def remove(self, table: Table, seat: Seat) -> None:
        """A player is gone. Choices by them and of them lapse, and no trigger fires."""
        for action in table.state.actions:
            if action.pending and action.actor == seat.id:
                fail(table, action, Cause(REMOVAL))
        seat.orders.clear()
        lapse_orders_naming(table, seat.id)
        # Ahead of the queue and alone: the night's kills may be waiting there, still secret.
        put_out(table, Kill(seat.id, REMOVAL, Cause(REMOVAL), triggers=False))
        if not (table.state.kills or table.state.triggers or table.state.actions):
            table.next(*self.after_action(table))

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        return tuple([input_field(table, seat, ability, wanted) for wanted in ability.inputs])

    def action_for(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]
    ) -> Action:
        return attempt(table, seat, ability, choices)

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        return [] if poll is None else team_actions(table, ability, poll.votes)

    def after_death(self, table: Table, seat: Seat, triggers: list[Step]) -> list[Step]:
        return after_death(table, seat, triggers)

    def defences(self, table: Table, kill: Kill) -> list[tuple[Defence, Mark]]:
        return list(table.traits(table.seats[kill.target], Defence))

    def card(self, table: Table, seat: Seat) -> Identity:
        return true_identity(seat)

    def disclosed(self, table: Table, seat: Seat) -> Identity:
        shows = table.charter.death.shows
        if isinstance(shows, Shown):
            return Identity(
                seat.role if shows.role and table.holds(shows.role, seat) else None,
                seat.side if shows.side and table.holds(shows.side, seat) else None,
            )
        if shows is not None:
            return Identity(**{aspect: getattr(seat, aspect) for aspect in shows})
        # A plug-in's ruleset may have this option in place of a `death`.
        match table.options.get("reveal"):
            case "role":
                return Identity(seat.role, seat.side)
            case "side":
                return Identity(side=seat.side)
        return UNKNOWN

    def may_speak(self, table: Table, seat: Seat, wait: Wait) -> bool:
        if table.traits(seat, Muteness):
            return False
        if (speaker := wait.speaker()) is not None:
            return speaker == seat.id
        return seat.alive and table.phase.kind == "day"

    def channels(self, table: Table, seat: Seat) -> list[Channel]:
        return group_channels(table, seat)
