"""Answering prompts."""

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import Act, Edit, Overrule, Pass, Withdraw
from duskmoot.protocol.requests import (
    ActRequest,
    EditRequest,
    OverruleRequest,
    PassRequest,
    WithdrawRequest,
)
from duskmoot.rooms.model.interventions import ActedFor
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.table_options import IN_THE_THREAD
from duskmoot.rooms.play import idling, playing
from duskmoot.rooms.requests.dispatch import RequestContext, handles, require


@handles(ActRequest, "member", "playing")
def act(context: RequestContext, request: ActRequest) -> None:
    move(
        context,
        Act(seat_meant(context, request.seat), request.ability, request.choices, step=request.step),
    )


@handles(PassRequest, "member", "playing")
def decline(context: RequestContext, request: PassRequest) -> None:
    move(context, Pass(seat_meant(context, request.seat), request.ability, step=request.step))


@handles(WithdrawRequest, "member", "playing")
def withdraw(context: RequestContext, request: WithdrawRequest) -> None:
    move(context, Withdraw(seat_meant(context, request.seat), request.ability, step=request.step))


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
    if room.meta.resolver and seat == member.seat and _is_ballot(room, command):
        raise RefusedError("vote-in-the-thread")
    events = playing.apply(room, command, by_person=True)
    if room.meta.resolver:
        # Every move is entered for somebody, and a notice of each would count the night's powers.
        return
    if seat != member.seat:
        in_public = command.ability == DAY_POLL
        room.announce(ActedFor(member.name, seat if in_public else None))
        if not in_public:
            room.tell([seat], ActedFor(member.name, seat))
    elif any(event.audience is None for event in events):
        idling.heard_from(room, seat)


def _is_ballot(room: Room, command: Act | Pass | Withdraw) -> bool:
    prompts = room.game.prompts(command.seat)
    return any(p.ability == command.ability and p.kind in IN_THE_THREAD for p in prompts)


def seat_meant(context: RequestContext, named: int | None) -> int:
    """The sender's own seat, or the one that an overseer names."""
    if named is not None and named != context.member.seat:
        require(context.member, "overseer")
        return named
    require(context.member, "player")
    assert context.member.seat is not None
    return context.member.seat
