"""A game as its players and its host see it: commands go in, events come out."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from duskmoot.engine.base.chance import Luck, seed_hash
from duskmoot.engine.base.errors import (
    DefinitionError,
    IllegalCommandError,
    MalformedCommandError,
    RunawayError,
    StaleCommandError,
)
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.mechanics import orders
from duskmoot.engine.mechanics.ability_prompts import (
    abilities_of,
    ability_behind,
    holders,
    prompts_in,
)
from duskmoot.engine.mechanics.casting import new_seat, seat_latecomer
from duskmoot.engine.mechanics.judging import award, give_foul, score
from duskmoot.engine.mechanics.statements import declare
from duskmoot.engine.mechanics.vote_lock import LOCK_VOTES, most_enemies
from duskmoot.engine.messages.channels import Channel
from duskmoot.engine.messages.commands import (
    Act,
    AddLatecomer,
    Award,
    Choice,
    Command,
    Deadline,
    Declare,
    Foul,
    Pass,
    Remove,
    Withdraw,
)
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Dealt, Removed
from duskmoot.engine.messages.history import Feed, Viewer
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Answer, Prompt, check, is_routine
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Deal, Hand, Result, Seat, State
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import MAX_WORK_PER_COMMAND, Table
from duskmoot.engine.procedure.flow import Begin
from duskmoot.engine.views import View, Views, channels_of


class Timer(NamedTuple):
    """How long the current step should last. The engine never keeps the time itself."""

    clock: int
    """A clock that has been seen before belongs to an interrupted step, which now goes on."""
    seconds: int
    minimum: int
    main: bool
    ready: bool
    """The deadline may be brought forward, once `minimum` seconds have passed."""


class Game:
    """One game. Seats are numbered from 0."""

    def __init__(
        self, rules: Rules, state: State, events: Iterable[Event] = (), luck: Luck | None = None
    ) -> None:
        self.rules = rules
        self.state = state
        self._table = Table(rules, state, luck or Luck())
        self.events = self._table.events
        """Every event so far, secrets included. `history` gives one viewer's."""
        self.events += events
        for steps in (state.queue, state.triggers):
            steps[:] = [new for step in steps for new in step.upgraded(self._table)]
        self.wait = _wait_in(state)
        """The current step, or `None` once the game is over."""
        self._prompts: dict[int, list[Prompt]] = {}
        self._views: Views | None = None

    @classmethod
    def start(
        cls,
        rules: Rules,
        deal: Deal,
        seed: int | str,
        *,
        phase: Phase | None = None,
        luck: Luck | None = None,
    ) -> Game:
        """Seat a cast and play up to the first wait, from `phase` if one is given."""
        charter = rules.charter
        if not deal.hands:
            raise DefinitionError("a game needs at least one seat")
        hands = [rules.flow.complete(charter, hand) for hand in deal.hands]
        seats = [new_seat(charter, number, hand) for number, hand in enumerate(hands)]
        dealt = [hand.role for hand in hands] + [role for hand in hands for role in hand.secondary]
        cast = sorted(deal.possible or [*dealt, *deal.undealt], key=rules.role_order.__getitem__)
        first = phase or rules.flow.first_phase(charter)
        state = State(str(seed), seats, tuple(cast), first, deal.possible is not None, deal.bounds)
        state.undealt, state.casts = deal.undealt, deal.casts
        if charter.options.get(LOCK_VOTES):
            state.enemies = most_enemies(charter, replace(deal, hands=tuple(hands)))
        game = cls(rules, state, luck=luck)
        game._table.announce(Dealt(seed_hash(state.seed)))
        game._table.next(Begin(first))
        rules.flow.introduce(game._table)
        game._run()
        return game

    def copy(self, luck: Luck | None = None) -> Game:
        state = decode(encode(self.state), State)
        return Game(self.rules, state, self.events, luck or self._table.luck)

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def step(self) -> int:
        return self.state.step

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def living(self) -> tuple[int, ...]:
        """The seats that everybody knows to be alive."""
        if not self.state.unannounced:
            return self._table.living_ids
        return tuple(sorted((*self._table.living_ids, *self.state.unannounced)))

    def timer(self) -> Timer | None:
        wait, table = self.wait, self._table
        if wait is None:
            return None
        seconds, minimum = wait.seconds(table), wait.minimum(table)
        return Timer(wait.clock, seconds, minimum, wait.main, wait.ready(table))

    def prompts(self, seat: int) -> list[Prompt]:
        """All that a seat may do now. The list is kept for later calls; leave it be."""
        prompts = self._prompts.get(seat) if type(seat) is int else None
        if prompts is None:
            holder = self._seat(seat)
            prompts = [] if self.wait is None else prompts_in(self._table, self.wait, holder)
            self._prompts[seat] = prompts
        return prompts

    def expected(self) -> set[int]:
        """All who may have more to do in this step than to interrupt. It may give secrets away."""
        wait, table = self.wait, self._table
        if wait is None:
            return set()
        return {seat.id for seat, _ in holders(table, wait.windows, also=wait.expects(table))}

    def channels(self, seat: int) -> list[Channel]:
        return channels_of(self._table, self.wait, self._seat(seat))

    def may_speak(self, seat: int) -> bool:
        """Whether the seat may make a statement now."""
        wait, table = self.wait, self._table
        return wait is not None and table.flow.may_speak(table, self._seat(seat), wait)

    def votes_needed(self) -> int | None:
        """What the open poll asks for, where a plurality is not enough. Everybody knows it."""
        wait = self.wait
        return wait.needed(self._table) if wait and wait.counts_ballots else None

    def view(self, viewer: Viewer) -> View:
        """Its parts may be shared with other views, earlier ones too; leave them be."""
        if self._views is None:
            self._views = Views(self._table, self.wait)
        if isinstance(viewer, int):
            return self._views.of_player(self._seat(viewer), self.prompts(viewer))
        return self._views.of_onlooker(viewer == "all")

    def holds(self, condition: str, seat: int) -> bool:
        """Whether a player truly meets a condition. The answer may be a secret."""
        return self._table.holds(condition, self._seat(seat))

    def score(self, seat: int) -> dict[str, float]:
        """A player's points in a judged game, by their names. All are 0 until it is over."""
        return score(self._table, self._seat(seat))

    def history(self, viewer: Viewer) -> list[Event]:
        return Feed(viewer).extend(self.events)

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command and return its events.

        A `RefusedError` leaves the game as it was. After any other error, discard the game.
        """
        wait, table = self.wait, self._table
        if isinstance(command, Award):
            award(table, self._seat(command.seat), command.points)
            return self.events[-1:]
        if wait is None:
            raise IllegalCommandError("game-over")
        if command.step is not None and command.step != self.state.step:
            raise StaleCommandError("stale")
        known = len(self.events)
        table.work, answered = 0, None
        if isinstance(command, (Act, Pass, Withdraw)):
            answered = command.seat, self._answer(wait, command)
        elif isinstance(command, Declare):
            declare(table, wait, self._seat(command.seat), command)
            return self.events[known:]
        elif isinstance(command, Deadline):
            table.close(wait)
        elif isinstance(command, Remove):
            self._remove(self._seat(command.seat))
        elif isinstance(command, Foul):
            give_foul(table, self._seat(command.seat))
        elif isinstance(command, AddLatecomer):
            seat_latecomer(table, Hand(command.role, command.secondary, command.assignment))
        else:
            wait.amend(table, command)
        self._run()
        events = self.events[known:]
        # Only the answer's own echo, and no step or effect but the wait that goes on.
        if answered and len(events) == table.work == 1 and self.wait is wait:
            self._note_answer(wait, *answered)
        else:
            self._prompts, self._views = {}, None
        return events

    def _note_answer(self, wait: Wait, seat: int, prompt: Prompt) -> None:
        """Keep the prompts and the views that an answer has no bearing on."""
        if prompt.kind == "ballot" and not prompt.final and wait.ballots_are_independent:
            del self._prompts[seat]
        else:
            self._prompts = {}
        if prompt.final:
            self._views = None
        elif self._views is not None:
            self._views.note_answer()

    def answer_all(self, choose: Callable[[int, list[Prompt]], Answer | None]) -> bool:
        """Go once round the table, taking each seat's answer as `apply` would take its command.

        It passes over a seat that can only interrupt, and stops where the step ends. Returns
        whether the step goes on and no answer has given anybody something new to do.
        """
        wait, table, state, events = self.wait, self._table, self.state, self.events
        if wait is None:
            raise IllegalCommandError("game-over")
        step, settled = state.step, True
        for seat, abilities in holders(table, wait.windows, also=wait.expects(table)):
            prompts = prompts_in(table, wait, seat, abilities)
            if not prompts or (answer := choose(seat.id, prompts)) is None:
                continue
            prompt, choices = answer
            if prompt not in prompts:
                raise IllegalCommandError("no-such-prompt")
            known, table.work = len(events), 0
            ability = ability_behind(table, wait, seat, prompt, abilities) if abilities else None
            self._take(wait, seat, prompt, ability, choices)
            self._prompts, self._views = {}, None
            self._run()
            if state.step != step or state.result is not None:
                return False
            settled = settled and is_routine(prompts, len(events) - known)
        return settled

    def _seat(self, number: object) -> Seat:
        seats = self._table.seats
        if type(number) is not int or not 0 <= number < len(seats):
            raise MalformedCommandError("no-such-seat")
        return seats[number]

    def _remove(self, seat: Seat) -> None:
        if not seat.alive:
            raise IllegalCommandError("already-out")
        table = self._table
        table.announce(Removed(seat.id))
        table.flow.remove(table, seat)

    def _answer(self, wait: Wait, command: Act | Pass | Withdraw) -> Prompt:
        seat = self._seat(command.seat)
        prompt = self._find(seat.id, command.ability)
        abilities = () if prompt.kind == "ballot" else abilities_of(self._table, seat, wait.windows)
        ability = ability_behind(self._table, wait, seat, prompt, abilities)
        if isinstance(command, Withdraw):
            self._withdraw(wait, seat, prompt, ability)
        else:
            choices = tuple(command.choices) if isinstance(command, Act) else None
            self._take(wait, seat, prompt, ability, choices)
        return prompt

    def _take(
        self,
        wait: Wait,
        seat: Seat,
        prompt: Prompt,
        ability: Ability | None,
        choices: tuple[Choice, ...] | None,
    ) -> None:
        table = self._table
        if choices is not None:
            check(prompt, choices, len(table.seats))
        elif not prompt.can_pass:
            raise IllegalCommandError("cannot-pass")
        if ability is None:
            wait.answer(table, seat, prompt, choices)
        else:
            orders.submit(table, seat, ability, prompt, choices)

    def _withdraw(self, wait: Wait, seat: Seat, prompt: Prompt, ability: Ability | None) -> None:
        if prompt.final or not prompt.answered:
            raise IllegalCommandError("nothing-to-withdraw")
        if ability is None:
            wait.withdraw(self._table, seat, prompt)
        else:
            orders.withdraw(self._table, seat, ability)

    def _find(self, seat: int, name: object) -> Prompt:
        for prompt in self.prompts(seat):
            if prompt.ability == name:
                return prompt
        raise IllegalCommandError("no-such-prompt")

    def _run(self) -> None:
        """Work through the queue until a step has to wait or the game is over."""
        table, state = self._table, self.state
        queue = state.queue
        while state.result is None:
            table.work += 1
            if table.work > MAX_WORK_PER_COMMAND:
                raise RunawayError
            if not queue:
                table.next(Begin(table.flow.phase_after(table.charter, state.phase)))
            step = queue[0]
            if not isinstance(step, Wait):
                del queue[0]
                if step.applies(table):
                    step.run(table)
                continue
            if not (step.clock or self._opens(step)):
                continue
            if queue and queue[0] is step:
                step.review(table)
            if queue and queue[0] is step:
                if state.clock != step.clock:
                    state.clock = step.clock
                    state.step += 1
                self.wait = step
                return
        queue.clear()
        self.wait = None

    def _opens(self, wait: Wait) -> bool:
        table, state = self._table, self.state
        if not wait.opens(table):
            del state.queue[0]
            return False
        wait.clock = state.clocks = state.clocks + 1
        wait.open(table)
        return True


def _wait_in(state: State) -> Wait | None:
    queue = state.queue
    return queue[0] if queue and isinstance(queue[0], Wait) else None


def advance(rules: Rules, state: State, command: Command) -> tuple[State, list[Event]]:
    """`Game.apply` as a pure function: the given state is left as it is."""
    game = Game(rules, state).copy()
    return game.state, game.apply(command)
