"""One's own membership."""

from msgspec.structs import replace

from duskmoot.protocol.requests import Leave, MoveSeat, Rename, Subscribe, TakePart, Unsubscribe
from duskmoot.rooms.lobby import seating
from duskmoot.rooms.model.interventions import Departed
from duskmoot.rooms.model.refusals import ForbiddenError
from duskmoot.rooms.notify import push
from duskmoot.rooms.play import playing
from duskmoot.rooms.requests.call import Call, handles, require

MAX_SUBSCRIPTIONS = 5


@handles(Rename, "member")
def rename(call: Call, request: Rename) -> None:
    if call.member.muted:
        raise ForbiddenError("muted")
    seating.rename(call.room, call.member, request.name)


@handles(TakePart, "member")
def take_part(call: Call, request: TakePart) -> None:
    room, member = call.room, call.member
    if request.part == member.part:
        return
    if request.part == "overseer":
        require(member, "host")
    if room.dealt:
        seating.unseated(member)
    member.part = "waiting" if request.part == "player" else request.part
    if request.part == "player":
        room.roster.members = [*(other for other in room.members if other is not member), member]
    if request.part == "overseer":
        playing.declare_sight(room, member)


@handles(Leave, "member")
def leave(call: Call, request: Leave) -> None:
    if call.member.seat is not None and call.room.stage == "playing":
        call.room.announce(Departed(call.member.name))
    seating.expel(call.room, call.member)


@handles(MoveSeat, "member")
def move_seat(call: Call, request: MoveSeat) -> None:
    call.invitation = seating.invite(call.member)


@handles(Subscribe, "member")
def subscribe(call: Call, request: Subscribe) -> None:
    push.check(request, call.hub.config)
    _resubscribe(call, request.endpoint, request)


@handles(Unsubscribe, "member")
def unsubscribe(call: Call, request: Unsubscribe) -> None:
    _resubscribe(call, request.endpoint)


def _resubscribe(call: Call, endpoint: str, *anew: Subscribe) -> None:
    personal = call.room.personal(call.member)
    kept = (*(s for s in personal.subscriptions if s.endpoint != endpoint), *anew)
    call.room.keep_personal(call.member, replace(personal, subscriptions=kept[-MAX_SUBSCRIPTIONS:]))
