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
from duskmoot.rooms.requests.call import Call, handles, require


@handles(ActRequest, "member", "playing")
def act(call: Call, request: ActRequest) -> None:
    move(call, Act(_seat(call, request), request.ability, request.choices, step=request.step))


@handles(PassRequest, "member", "playing")
def decline(call: Call, request: PassRequest) -> None:
    move(call, Pass(_seat(call, request), request.ability, step=request.step))


@handles(WithdrawRequest, "member", "playing")
def withdraw(call: Call, request: WithdrawRequest) -> None:
    move(call, Withdraw(_seat(call, request), request.ability, step=request.step))


@handles(EditRequest, "overseer", "playing")
def edit(call: Call, request: EditRequest) -> None:
    command = Edit(request.section, request.item, request.words, request.stock, step=request.step)
    playing.apply(call.room, command, by_person=True)


@handles(OverruleRequest, "overseer", "playing")
def overrule(call: Call, request: OverruleRequest) -> None:
    command = Overrule(request.ruling, request.holds, step=request.step)
    playing.apply(call.room, command, by_person=True)


def move(call: Call, command: Act | Pass | Withdraw) -> None:
    room, member, seat = call.room, call.member, command.seat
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


def _seat(call: Call, request: Answer) -> int:
    if request.seat is not None and request.seat != call.member.seat:
        require(call.member, "overseer")
        return request.seat
    require(call.member, "player")
    assert call.member.seat is not None
    return call.member.seat
