"""Collect, then resolve: the steps that a night is made of."""

from collections.abc import Collection, Container
from typing import ClassVar, Literal

from duskmoot.engine.mechanics.ability_prompts import (
    holders,
    is_on_offer,
    on_offer,
    prompt_for,
    prompts_in,
    random_choices,
)
from duskmoot.engine.mechanics.contests import settle
from duskmoot.engine.mechanics.marks import deferred, fall_due
from duskmoot.engine.mechanics.natural_order import settle_naturally
from duskmoot.engine.mechanics.resolution import attempt, hinder, perform
from duskmoot.engine.mechanics.teams import is_settled
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.steps import PhaseStep, Wait
from duskmoot.engine.model.table import Table

_WHEN_READY = "end_night_when_ready"
"""The option under which all the living are asked, so that the night's length tells nothing."""
READY = "ready-for-dawn"


class Night(Wait, tag="night"):
    """Every night prompt is open at once."""

    timer = "night_seconds"
    windows: ClassVar[tuple[str, ...]] = ("night",)
    main = True

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not (table.options.get(_WHEN_READY) and seat.alive):
            return []
        said = seat.orders.get(READY)
        return [Prompt(READY, "floor", can_pass=False, answered=said is not None, chosen=said)]

    def expects(self, table: Table) -> Container[int]:
        return super().expects(table) if table.options.get(_WHEN_READY) else ()

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        seat.orders[READY] = ()

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        del seat.orders[READY]

    def ready(self, table: Table) -> bool:
        if table.options.get(_WHEN_READY):
            return all(READY in seat.orders for seat in table.living)
        # The length of such a night hints at who can act, which is why it is an option.
        return bool(table.options["end_night_early"]) and self.all_have_acted(table)

    def all_have_acted(self, table: Table) -> bool:
        return all(
            _is_done(table, seat, prompt)
            for seat in table.seats
            for prompt in prompts_in(table, self, seat)
        )

    def close(self, table: Table) -> None:
        collect(table, self.windows)


def _is_done(table: Table, seat: Seat, prompt: Prompt) -> bool:
    if prompt.kind == "team" and (poll := table.state.polls.get(prompt.ability)):
        return is_settled(table, seat, prompt, poll)
    return prompt.answered or not prompt.awaited


def collect(table: Table, windows: tuple[str, ...], unless: Collection[str] = ()) -> None:
    """Turn the choices that stand into actions: the teams' first, then each seat's in order."""
    teams: dict[str, Ability] = {}
    own: list[tuple[Seat, Ability]] = []
    for seat, abilities in holders(table, windows):
        for ability in abilities:
            is_later = unless and any(window in unless for window in ability.windows)
            if is_later or not is_on_offer(table, seat, ability):
                continue
            if ability.team is not None:
                teams[ability.name] = ability
            elif ability.timing != "standing":
                own.append((seat, ability))
    state, flow = table.state, table.flow
    for name, ability in teams.items():
        state.actions += flow.team_actions(table, ability, state.polls.pop(name, None))
    for seat, ability in own:
        choices = _final_choices(table, seat, ability)
        if choices is not None:
            state.actions.append(flow.action_for(table, seat, ability, choices))


def _final_choices(table: Table, seat: Seat, ability: Ability) -> tuple[Choice, ...] | None:
    if ability.name in seat.orders:
        return None if ability.immediate else seat.orders[ability.name]
    if ability.on_timeout == "lot" and (prompt := prompt_for(table, seat, ability)):
        return random_choices(prompt, table.dice(f"{ability.name}-timeout", seat.id))
    return None


def pending(table: Table, stage: str) -> list[Action]:
    return [
        a
        for a in table.state.actions
        if not (a.done or a.failed) and a.ability.resolves_in == stage
    ]


class Resolve(PhaseStep, tag="resolve"):
    """Carry out the collected actions of the charter's stages, from `first` through `last`."""

    first: str | None = None
    """By default, the first stage."""
    last: str | None = None
    """By default, the last stage."""
    order: Literal["stages", "natural"] = "stages"
    """In the `natural` order, an action that can block, move or bar another resolves before it,
    and only in a loop do the stages pick the first. All other actions follow, stage by stage."""

    def run(self, table: Table) -> None:
        stages = table.rules.stages(self.first, self.last)
        if self.order == "natural":
            settle_naturally(table, [a for stage in stages for a in pending(table, stage)])
        resolve_stages(table, stages)


def resolve_stages(table: Table, stages: tuple[str, ...]) -> None:
    """Those of them for which something is waiting when their turn comes."""
    due = None
    for stage in stages:
        due = _stages_due(table) if due is None else due
        if stage in due:
            resolve_stage(table, stage)
            due = None


def _stages_due(table: Table) -> set[str | None]:
    due: set[str | None] = set()
    for action in table.state.actions:
        if not action.done:
            due.add(action.ability.resolves_in)
    for trait, _, _ in deferred(table):
        due.add(trait.until)
    return due


class FallDue(PhaseStep, tag="due"):
    """Carry out the delayed effects that wait for it."""

    until: str
    """The `until` of those effects."""

    def run(self, table: Table) -> None:
        fall_due(table, self.until)


def resolve_stage(table: Table, stage: str) -> None:
    if stage in table.charter.contested:
        for action in pending(table, stage):
            hinder(table, action)
        settle(table, pending(table, stage))
    else:
        for action in pending(table, stage):
            perform(table, action)
    fall_due(table, stage)


class Moment(PhaseStep, tag="moment"):
    """Set off the abilities that need no choice and whose `when` is this moment, such as `dusk`."""

    name: str

    def run(self, table: Table) -> None:
        if self.name not in table.rules.windows:
            return
        for seat, _ in holders(table, (self.name,)):
            set_off(table, seat, self.name)


def set_off(table: Table, seat: Seat, moment: str) -> None:
    """One player's part of a `Moment`. Whatever an ability would ask is drawn by lot."""
    for ability in on_offer(table, seat, (moment,)):
        if prompt := prompt_for(table, seat, ability):
            choices = random_choices(prompt, table.dice(ability.name, seat.id))
            perform(table, attempt(table, seat, ability, choices))
