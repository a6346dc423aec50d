"""One game of an arena, with no clock: a step closes once every seat has had its turns.

Bots move first and after every turn, as in a hosted game. Talkers, which are the models and the
classes that chat, then take turns one at a time, so that each hears those before it.
"""

import asyncio
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from duskmoot.agents.arena.file import Arena, BotAgent, PythonAgent
from duskmoot.agents.arena.results import GameResult, LoggedCall, SeatResult
from duskmoot.agents.arena.rotation import pairing
from duskmoot.agents.models import Post, Situation, schedule, seat_text
from duskmoot.agents.models.answers import LONGEST_POST, tidy
from duskmoot.agents.models.endpoint import Call, Endpoint, brief
from duskmoot.agents.models.player import TRIES, is_outage, take_turn
from duskmoot.agents.models.schedule import Progress, Question
from duskmoot.agents.models.situation import plain_names
from duskmoot.bots import BOTS, Bot, Viewpoint, turns
from duskmoot.bots.own_bots import OwnBot, OwnBotError
from duskmoot.bots.stand_in import ForOneStep, stand_ins
from duskmoot.engine.base.chance import Dice, seed_hash
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.messages.commands import Command, Deadline, Declare
from duskmoot.records import Record, record_game
from duskmoot.records.record import Remark

PATIENCE_SECONDS = 120
"""How long a turn may wait for `Retry-After`, beside the time for its answers."""
MOST_PHASES = 100
"""After so many, the reasoning bot finishes a game that its players will not."""


class _Posted(NamedTuple):
    remark: Remark
    after: list[int]
    """For each seat, the length of its history at the time."""


class _Forgiven:
    """A user's bot whose faults are reported, not raised."""

    def __init__(self, bot: OwnBot, result: SeatResult, fail: Callable[[int, str], None]) -> None:
        self.own, self._result, self._fail = bot, result, fail
        self.reconsiders = bot.reconsiders

    def move(self, viewpoint: Viewpoint) -> Command | None:
        return self._tried(self.own.move, viewpoint)

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        said = self._tried(self.own.speak, viewpoint)
        return said if isinstance(said, Declare) else None

    def _tried(
        self, method: Callable[[Viewpoint], Command | None], viewpoint: Viewpoint
    ) -> Command | None:
        try:
            command = method(viewpoint)
        except OwnBotError as error:
            self._fail(viewpoint.seat, str(error))
            return None
        self._result.answers += command is not None
        return command


class Match:
    def __init__(self, arena: Arena, number: int, endpoints: Mapping[str, Endpoint]) -> None:
        self._arena = arena
        seed, agents = pairing(arena, number)
        self._deal = arena.setup.deal(arena.players, seed)
        self.game = game = Game.start(arena.setup.rules(), self._deal, seed)
        dealt = zip(agents, game.state.seats, strict=True)
        self.result = GameResult(number, [SeatResult(name, s.role, s.side) for name, s in dealt])
        self.calls: list[LoggedCall] = []
        self.in_doubt: set[str] = set()
        """The models whose last turn was lost to an outage."""
        # A user's class is given the coin, and must not find the deal in it.
        self._coin = seed_hash(f"bots {seed}")
        self._names = plain_names(arena.players)
        self._commands: list[Command] = []
        self._posts: list[_Posted] = []
        self._endpoints = {s: endpoints[a] for s, a in enumerate(agents) if a in endpoints}
        self._bots = self._seat_bots(agents)
        self._own = {s: bot.own for s, bot in self._bots.items() if isinstance(bot, _Forgiven)}
        self._talkers = frozenset((*self._endpoints, *(s for s, b in self._own.items() if b.chats)))
        self._viewpoints = [Viewpoint(game, s, self._talkers - {s}) for s in range(len(agents))]
        self._progress = dict.fromkeys(self._talkers, Progress())
        self._notes = dict.fromkeys(self._endpoints, "")
        self._spoken_to: dict[int, int] = {}
        self._failed: dict[int, int] = {}
        """This and `_spoken_to` give the step in which it last happened to a seat."""

    def _seat_bots(self, agents: list[str]) -> dict[int, Bot]:
        bots: dict[int, Bot] = {}
        built_in: dict[str, Bot] = {}
        for seat, name in enumerate(agents):
            match self._arena.agents[name]:
                case BotAgent(kind):
                    bots[seat] = built_in[kind] = built_in.get(kind) or BOTS[kind](self._coin)
                case PythonAgent(kind):
                    # One for each seat, so that it cannot pool what its seats know.
                    own = OwnBot(kind, self._coin)
                    bots[seat] = _Forgiven(own, self.result.seats[seat], self._fault_of_class)
        return bots

    async def play(self) -> None:
        game, began = self.game, time.monotonic()
        while game.result is None:
            await self._without_blocking(self._let_bots_move)
            if game.result is not None:
                break
            if turn := self._next_turn():
                await self._take(*turn)
            elif formality := self._formality():
                self._apply(formality)
            else:
                await self._without_blocking(self._close_step)
        for seat, result in enumerate(self.result.seats):
            result.won = seat in game.result.winners
        self.result.seconds = round(time.monotonic() - began, 3)

    def record(self) -> Record:
        """Only the replay says who sat where. The players knew one another by their numbers."""
        seats, arena = self.result.seats, self._arena
        shown = {plain: f"{plain} {s.agent}" for plain, s in zip(self._names, seats, strict=True)}
        record = record_game(
            self.game, self._deal, self._commands, list(shown.values()), arena.setup.export()
        )
        chat = tuple(replace(p.remark, name=shown[p.remark.name]) for p in self._posts)
        return replace(record, title=f"Arena game {self.result.number}", chat=chat)

    def _apply(self, command: Command) -> None:
        self.game.apply(command)
        self._commands.append(command)

    async def _without_blocking(self, work: Callable[[], None]) -> None:
        """A user's class may wait for a service of its own."""
        if self._own:
            await asyncio.to_thread(work)
        else:
            work()

    # Bots

    def _stood_in(self) -> set[int]:
        if self.game.state.tick > MOST_PHASES:
            return set(range(len(self._names)))
        return {seat for seat, step in self._failed.items() if step == self.game.step}

    def _close_step(self) -> None:
        step = self.game.step
        if self._talkers:
            self._let_bots_move(last_call=True)
        if self.game.result is None and self.game.step == step:
            self._apply(Deadline())

    def _let_bots_move(self, *, last_call: bool = False) -> None:
        """Until all are content, and those who have failed meanwhile have had their stand-ins."""
        game, before = self.game, None
        while game.result is None and before != (now := (game.step, self._stood_in())):
            step, failed = before = now
            seats = stand_ins(game, failed, self._talkers, self._coin)
            for seat, bot in self._bots.items():
                if seat not in self._own:
                    seats.append((bot, self._viewpoints[seat]))
                elif seat not in failed and not (seat in self._talkers and self._question(seat)):
                    seats.append((ForOneStep(bot, step), self._viewpoints[seat]))
            seats.sort(key=lambda each: each[1].seat)
            for command in turns(game, seats, last_call=last_call):
                self._apply_for_bot(command)
                if (game.step, self._stood_in()) != now:
                    break
            last_call = last_call and game.step == step

    def _apply_for_bot(self, command: Command) -> None:
        try:
            self._apply(command)
        except RefusedError as refusal:
            if not (isinstance(command, Declare) and command.seat in self._own):
                raise
            self.result.seats[command.seat].answers -= 1
            self._fault_of_class(command.seat, f"{command}: {refusal}")

    def _fault_of_class(self, seat: int, why: str) -> None:
        if self._failed.get(seat) != self.game.step:
            self._log(seat, Call([], fault="illegal", why=brief(why)))
            self._fall_back(seat)

    def _fall_back(self, seat: int) -> None:
        self._failed[seat] = self.game.step
        self.result.seats[seat].fallbacks += 1

    # Talkers

    def _question(self, seat: int) -> Question | None:
        game = self.game
        progress = self._progress[seat] = self._progress[seat].at(game)
        # One more turn, to hear a teammate who wrote after it.
        spoken_to = self._spoken_to.get(seat) == game.step and progress.turns == 1
        return schedule.next_question(game, seat, progress, self._arena.rounds, spoken_to=spoken_to)

    def _next_turn(self) -> tuple[int, Question] | None:
        """Each round is complete before the next, and all talk before any choice."""
        game, progress = self.game, self._progress
        order = Dice(self._coin, game.step).shuffled(sorted(self._talkers - self._stood_in()))
        due = [(seat, question) for seat in order if (question := self._question(seat))]
        return min(
            due,
            key=lambda t: (not t[1].is_round, progress[t[0]].rounds, progress[t[0]].turns),
            default=None,
        )

    def _formality(self) -> Command | None:
        seats = sorted(self._endpoints.keys() - self._stood_in())
        return next(filter(None, (schedule.formality(self.game, seat) for seat in seats)), None)

    async def _take(self, seat: int, question: Question) -> None:
        self._progress[seat] = self._progress[seat].after(question)
        self._spoken_to.pop(seat, None)
        if seat in self._endpoints:
            await self._ask_model(seat, question)
        else:
            await asyncio.to_thread(self._ask_class, seat, question)

    def _ask_class(self, seat: int, question: Question) -> None:
        try:
            for channel in question.channels:
                said = self._own[seat].chat(self._viewpoints[seat], channel, self._posts_for(seat))
                if text := tidy(said, LONGEST_POST):
                    self.result.seats[seat].answers += 1
                    self._post(seat, channel, text)
        except OwnBotError as error:
            self._fault_of_class(seat, str(error))

    async def _ask_model(self, seat: int, question: Question) -> None:
        endpoint, viewpoint = self._endpoints[seat], self._viewpoints[seat]
        situation = Situation.of(viewpoint, self._names, self._posts_for(seat), self._notes[seat])
        text = seat_text(situation, self._arena.language, endpoint.model.context, question)
        turn = await take_turn(endpoint, text, TRIES * endpoint.model.timeout + PATIENCE_SECONDS)
        for call in turn.calls:
            self._log(seat, call)
        self.in_doubt.discard(endpoint.name)
        if turn.answer is None:
            if all(map(is_outage, turn.calls[-TRIES:])):
                self.in_doubt.add(endpoint.name)
            if not question.is_round:
                self._fall_back(seat)
            return
        self._notes[seat] = turn.answer.notes or self._notes[seat]
        for channel, post in turn.answer.posts.items():
            self._post(seat, channel, post)
        for command in turn.answer.playable(self.game):
            self._apply(command)

    def _log(self, seat: int, call: Call) -> None:
        result, game = self.result.seats[seat], self.game
        result.count(call)
        self.calls.append(LoggedCall(seat, result.agent, str(game.phase), game.step, call))

    # Chat

    def _post(self, seat: int, channel: str, text: str) -> None:
        game, readers = self.game, None
        if channel != PUBLIC:
            seats = range(len(self._names))
            readers = tuple(s for s in seats if any(c.name == channel for c in game.channels(s)))
            if game.phase.kind == "night":
                self._spoken_to |= {reader: game.step for reader in readers if reader != seat}
        remark = Remark(len(self._commands), channel, self._names[seat], text, readers)
        self._posts.append(_Posted(remark, [len(each.history()) for each in self._viewpoints]))

    def _posts_for(self, seat: int) -> list[Post]:
        backlogs = {channel.name for channel in self.game.channels(seat) if channel.backlog}
        return [
            Post(remark.name, remark.text, remark.channel, after[seat])
            for remark, after in self._posts
            if remark.readers is None or seat in remark.readers or remark.channel in backlogs
        ]
