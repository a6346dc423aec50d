"""One's own membership."""

from msgspec.structs import replace

from duskmoot.protocol.requests import Leave, MoveSeat, Rename, Subscribe, TakePart, Unsubscribe
from duskmoot.rooms.lobby import seating
from duskmoot.rooms.model.interventions import Departed
from duskmoot.rooms.model.refusals import ForbiddenError
from duskmoot.rooms.notify import push
from duskmoot.rooms.play import playing
from duskmoot.rooms.requests.dispatch import RequestContext, handles, require

MAX_SUBSCRIPTIONS = 5


@handles(Rename, "member")
def rename(context: RequestContext, request: Rename) -> None:
    if context.member.muted:
        raise ForbiddenError("muted")
    if context.member.real:
        raise ForbiddenError("anonymous")
    seating.rename(context.room, context.member, request.name)


@handles(TakePart, "member")
def take_part(context: RequestContext, request: TakePart) -> None:
    room, member = context.room, context.member
    if request.part == member.part:
        return
    if request.part == "overseer":
        require(member, "host")
    if room.dealt:
        seating.unseated(member)
    member.part = "waiting" if request.part == "player" else request.part
    if request.part == "player":
        room.meta.members = [*(other for other in room.members if other is not member), member]
    if request.part == "overseer":
        playing.declare_sight(room, member)


@handles(Leave, "member")
def leave(context: RequestContext, request: Leave) -> None:
    if context.member.real and context.member.hosts:
        raise ForbiddenError("anonymous-host")
    if context.member.seat is not None and context.room.stage == "playing":
        context.room.announce(Departed(context.member.name))
    seating.expel(context.room, context.member)


@handles(MoveSeat, "member")
def move_seat(context: RequestContext, request: MoveSeat) -> None:
    context.invitation = seating.invite(context.member)


@handles(Subscribe, "member")
def subscribe(context: RequestContext, request: Subscribe) -> None:
    push.check(request, context.manager.config)
    _resubscribe(context, request.endpoint, request)


@handles(Unsubscribe, "member")
def unsubscribe(context: RequestContext, request: Unsubscribe) -> None:
    _resubscribe(context, request.endpoint)


def _resubscribe(context: RequestContext, endpoint: str, *anew: Subscribe) -> None:
    personal = context.room.personal(context.member)
    kept = (*(s for s in personal.subscriptions if s.endpoint != endpoint), *anew)
    context.room.keep_personal(
        context.member, replace(personal, subscriptions=kept[-MAX_SUBSCRIPTIONS:])
    )
