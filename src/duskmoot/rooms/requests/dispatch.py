"""Who may ask what and when, and how a request becomes one committed change."""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from duskmoot.engine.base.errors import RefusedError, StaleCommandError
from duskmoot.engine.base.text import Text
from duskmoot.protocol.frames import Done, Envelope, Stage
from duskmoot.protocol.settings import Input
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.model.documents import Member, StepTime
from duskmoot.rooms.model.refusals import ForbiddenError
from duskmoot.rooms.model.room import Room
from duskmoot.store.rows import RepeatedError

_R = TypeVar("_R", bound=Input)
Standing = Literal["member", "player", "host", "overseer"]
"""`host` includes co-hosts."""

_TOO_LATE_OR_SOON: dict[Stage, str] = {
    "lobby": "not-started",
    "playing": "under-way",
    "over": "game-over",
    "expired": "lobby-expired",
}


@dataclass
class RequestContext:
    manager: RoomManager
    room: Room
    member: Member
    invitation: str | None = None
    remarks: list[Text] = field(default_factory=list)

    def step_time(self, step: int) -> StepTime:
        """The time of the current step, if that is the one that the caller means."""
        if step != self.room.game.step or self.room.timing.current is None:
            raise StaleCommandError("stale")
        return self.room.timing.current


Handler = Callable[[RequestContext, _R], Awaitable[None] | None]


class _Rule(NamedTuple):
    handler: Handler[Any]
    by: Standing
    stage: Stage | None


_RULES: dict[type[Input], _Rule] = {}


def handles(
    kind: type[_R], by: Standing, stage: Stage | None = None
) -> Callable[[Handler[_R]], Handler[_R]]:
    """Register the handler of a request, with who may send it and in which stage."""

    def register(handler: Handler[_R]) -> Handler[_R]:
        _RULES[kind] = _Rule(handler, by, stage)
        return handler

    return register


def require(member: Member, standing: Standing) -> None:
    allowed = {
        "member": True,
        "player": member.seat is not None,
        "host": member.hosts,
        "overseer": member.part == "overseer" and member.hosts,
    }
    if not allowed[standing]:
        raise ForbiddenError(f"{standing}s-only")


def require_stage(room: Room, stage: Stage | None) -> None:
    if stage not in (None, room.stage):
        raise RefusedError(_TOO_LATE_OR_SOON[room.stage])


async def dispatch(context: RequestContext, request: Input) -> None:
    rule = _RULES[type(request)]
    require(context.member, rule.by)
    require_stage(context.room, rule.stage)
    if inspect.isawaitable(outcome := rule.handler(context, request)):
        await outcome


async def perform(manager: RoomManager, code: str, token_digest: str, envelope: Envelope) -> Done:
    """Carry out a request and return once it is committed. Raises `RefusedError`."""
    sender: int | None = None

    async def operation(room: Room) -> Done:
        nonlocal sender
        context = RequestContext(manager, room, room.holder(token_digest))
        sender = room.draft.member = context.member.own_id
        room.draft.request_id = envelope.id
        await dispatch(context, envelope.request)
        return Done(envelope.id, context.invitation, tuple(context.remarks))

    try:
        return await manager.change(code, str(envelope.request.__struct_config__.tag), operation)
    except RepeatedError:
        return Done(envelope.id)
    except RefusedError:
        # What was carried out the first time may well be illegal the second.
        if sender is not None and await manager.store.committed(code, sender, envelope.id):
            return Done(envelope.id)
        raise
