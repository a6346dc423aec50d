"""Answering prompts."""

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import Act, Edit, Overrule, Pass, Withdraw
from duskmoot.protocol.requests import (
    ActRequest,
    Answer,
    EditRequest,
    OverruleRequest,
    PassRequest,
    WithdrawRequest,
)
from duskmoot.rooms.model.interventions import ActedFor
from duskmoot.rooms.play import idling, playing
from duskmoot.rooms.requests.dispatch import RequestContext, handles, require


@handles(ActRequest, "member", "playing")
def act(context: RequestContext, request: ActRequest) -> None:
    move(context, Act(_seat(context, request), request.ability, request.choices, step=request.step))


@handles(PassRequest, "member", "playing")
def decline(context: RequestContext, request: PassRequest) -> None:
    move(context, Pass(_seat(context, request), request.ability, step=request.step))


@handles(WithdrawRequest, "member", "playing")
def withdraw(context: RequestContext, request: WithdrawRequest) -> None:
    move(context, Withdraw(_seat(context, request), request.ability, step=request.step))


@handles(EditRequest, "overseer", "playing")
def edit(context: RequestContext, request: EditRequest) -> None:
    command = Edit(request.section, request.item, request.words, request.stock, step=request.step)
    playing.apply(context.room, command, by_person=True)


@handles(OverruleRequest, "overseer", "playing")
def overrule(context: RequestContext, request: OverruleRequest) -> None:
    command = Overrule(request.ruling, request.holds, step=request.step)
    playing.apply(context.room, command, by_person=True)


def move(context: RequestContext, command: Act | Pass | Withdraw) -> None:
    room, member, seat = context.room, context.member, command.seat
    if room.timing.paused_at is not None:
        raise RefusedError("paused")
    events = playing.apply(room, command, by_person=True)
    if seat != member.seat:
        in_public = command.ability == DAY_POLL
        room.announce(ActedFor(member.name, seat if in_public else None))
        if not in_public:
            room.tell([seat], ActedFor(member.name, seat))
    elif any(event.audience is None for event in events):
        idling.heard_from(room, seat)


def _seat(context: RequestContext, request: Answer) -> int:
    if request.seat is not None and request.seat != context.member.seat:
        require(context.member, "overseer")
        return request.seat
    require(context.member, "player")
    assert context.member.seat is not None
    return context.member.seat
