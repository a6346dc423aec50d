"""Asks language models for the turns that this node has leased, with no room held meanwhile."""

import asyncio
import logging
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import msgspec
from msgspec.structs import replace

from duskmoot.agents.models import Answer, Post, Situation, seat_text
from duskmoot.agents.models.answers import Schema
from duskmoot.agents.models.endpoint import Call, Endpoint, Messages
from duskmoot.agents.models.player import Turn, take_turn
from duskmoot.agents.models.schedule import Question
from duskmoot.bots import Viewpoint
from duskmoot.engine.base.errors import RefusedError, StaleCommandError
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.messages.commands import Declare
from duskmoot.rooms.chat import channels
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.updates import Projector
from duskmoot.rooms.lobby import scenarios
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Member, ModelSeat
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.play import model_turns, playing, post_cap, posting
from duskmoot.rooms.play.model_turns import Lease
from duskmoot.store import model_tokens
from duskmoot.store.rows import PostQuery, PostScope, StoreError

DAY = 24 * 60 * 60 * SECOND
POSTS_IN_A_CHANNEL = 200
TO_COMMIT = SECOND // 2
"""A turn ends so long before its lease does."""
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Leased:
    """A turn, with all that its seat knew when it fell due."""

    code: str
    seat: int
    lease: Lease
    model: ModelSeat
    question: Question
    situation: Situation
    times: list[int]
    """Of the events in its history."""
    scopes: list[PostScope]


class ModelSeats:
    def __init__(self, manager: RoomManager) -> None:
        """Raises `ModelError` if a key is missing."""
        self._manager, self._offer = manager, manager.config.models
        self._endpoints = {name: Endpoint(name, m) for name, m in self._offer.models.items()}
        self._tasks: set[asyncio.Task[None]] = set()
        self.listeners: list[Callable[[str, Call], None]] = []
        """Each is told of every call, with its model's name."""
        manager.listeners.append(self._notice)

    async def finish(self) -> None:
        """Wait until no turn is under way."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        """The leases lapse, and are handed out again."""
        for task in self._tasks:
            task.cancel()
        await self.finish()
        for endpoint in self._endpoints.values():
            await endpoint.close()

    def _notice(self, projector: Projector) -> None:
        room = projector.room
        for seat, member, model in model_turns.models(room):
            lease = model_turns.of_seat(room, seat).lease
            is_new = lease is not None and lease.revision == room.revision
            if lease and is_new and (question := model_turns.question_for(room, seat)):
                situation = _situation(room, seat, member)
                times = [room.log.time_of(event) for event in situation.history]
                scopes = channels.post_scopes(room, member)
                leased = _Leased(room.code, seat, lease, model, question, situation, times, scopes)
                task = asyncio.create_task(self._attend(leased))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _attend(self, leased: _Leased) -> None:
        try:
            turn = await self._ask(leased)
            await self._manager.change(leased.code, "model", partial(_finish, leased, turn))
        except (RefusedError, StoreError):
            # The step or the room is gone, or else the lease brings the turn back.
            pass
        except Exception:
            logger.exception("cannot take a model's turn", extra={"room": leased.code})

    async def _ask(self, leased: _Leased) -> Turn:
        model = leased.model
        # The players have been told of one service, and no other may get their posts.
        if self._offer.services().get(model.name) != model.service:
            return Turn()
        endpoint = self._endpoints[model.name]
        situation = replace(leased.situation, posts=await self._posts(leased))
        wanted = situation, model.language, endpoint.model.context, leased.question
        text = await offload(leased.code, seat_text, *wanted)
        seconds = (leased.lease.until - TO_COMMIT - self._manager.now()) / SECOND
        turn = await take_turn(endpoint, text, seconds, partial(self._call, leased, endpoint))
        for call in turn.calls:
            for listener in self.listeners:
                listener(model.name, call)
            if call.fault:
                # The reason could name a role's power.
                details = {"model": model.name, "fault": call.fault, "status": call.status}
                logger.warning("a model gave no valid answer", extra=details)
        return turn

    async def _posts(self, leased: _Leased) -> list[Post]:
        """Not the lobby's, some of which were written before anybody was told of a model."""
        store, latest = self._manager.store, PostQuery(POSTS_IN_A_CHANNEL)
        rows = [row for scope in leased.scopes for row in await store.posts(scope, latest)]
        return [
            Post(row.name, row.text, row.channel, bisect_left(leased.times, row.at))
            for row in sorted(rows, key=lambda row: row.serial)
            if channels.details_of(row).phase is not None
        ]

    async def _call(
        self,
        leased: _Leased,
        endpoint: Endpoint,
        messages: Messages,
        schema: Schema,
        seconds: float,
    ) -> Call | None:
        """The most that a call can cost is set aside first, so no two can overdraw a budget."""
        manager, offer, code = self._manager, self._offer, leased.code
        async with manager.hold(code) as live:
            if not _holds(live.room, leased):
                return None
        # No token is shorter than a byte.
        most = len(msgspec.json.encode((messages, schema))) + endpoint.model.max_tokens
        day, budgets = manager.now() // DAY, (offer.tokens_per_game, offer.tokens_per_day)
        if not await manager.store.write(model_tokens.reserve, code, day, most, *budgets):
            logger.info("a model's budget is spent", extra={"model": endpoint.name})
            return None
        call = await endpoint.call(messages, schema, seconds)
        with suppress(StoreError):
            used = call.tokens_in + call.tokens_out
            await manager.store.write(model_tokens.add, code, day, used - most)
        return call


def _situation(room: Room, seat: int, member: Member) -> Situation:
    names, notes = [player.name for player in room.players], room.personal(member).notes
    known = Situation.of(Viewpoint(room.game, seat), names, notes=notes)
    return replace(known, rules=scenarios.public_rules(room))


def _holds(room: Room, leased: _Leased) -> bool:
    seats = (seat for seat, _, _ in model_turns.models(room))
    return leased.seat in seats and model_turns.of_seat(room, leased.seat).lease == leased.lease


def _finish(leased: _Leased, turn: Turn, room: Room) -> None:
    if not _holds(room, leased):
        raise StaleCommandError("stale")
    seat, question = leased.seat, leased.question
    turns = replace(model_turns.of_seat(room, seat), lease=None)
    if room.timing.paused_at is not None:
        # Nobody can move in a pause, so it is asked again afterwards.
        model_turns.keep(room, seat, turns)
    elif turn.answer is None and not (question.is_round and turn.calls):
        model_turns.give_up(room, seat)
    else:
        progress = turns.progress.after(question)
        model_turns.keep(room, seat, replace(turns, progress=progress, ended_at=room.now))
        _carry_out(room, room.players[seat], turn.answer or Answer())


def _carry_out(room: Room, member: Member, answer: Answer) -> None:
    """The game may have moved while the model thought. What no longer fits is left out."""
    if answer.notes is not None:
        room.keep_personal(member, replace(room.personal(member), notes=answer.notes))
    for channel in channels.channels_of(room, member):
        if channel.can_write and channel.name in answer.posts:
            with suppress(RefusedError):
                if channel.name == PUBLIC:
                    post_cap.spend(room, member.seat)
                posting.post(room, member, channel.name, answer.posts[channel.name])
    for command in answer.playable(room.game):
        try:
            if not (member.muted and isinstance(command, Declare)):
                playing.apply(room, command)
        except RefusedError:
            if not isinstance(command, Declare):
                model_turns.give_up(room, command.seat)
