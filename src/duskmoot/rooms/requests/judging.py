"""A judge's requests. Any host may judge."""

from duskmoot.engine.messages.commands import Award, Foul
from duskmoot.protocol.requests import AwardRequest, FoulRequest
from duskmoot.rooms.play import playing
from duskmoot.rooms.requests.dispatch import RequestContext, handles


@handles(FoulRequest, "host", "playing")
def foul(context: RequestContext, request: FoulRequest) -> None:
    playing.apply(context.room, Foul(request.seat))


@handles(AwardRequest, "host", "over")
def award(context: RequestContext, request: AwardRequest) -> None:
    playing.apply(context.room, Award(request.seat, request.points))
