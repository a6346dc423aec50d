"""What a narrator should say and do next."""

from litestar import get
from litestar.params import FromPath

from duskmoot.server.narrator import cues, journal
from duskmoot.server.operations.call import require
from duskmoot.server.protocol.narration import Cue
from duskmoot.server.routes.context import Http, member, visit


@get("/rooms/{code:str}/cue", token="needed", refuses=(403, 409))
async def get_cue(request: Http, code: FromPath[str]) -> Cue:
    """What the narrator should say and do next.

    For the overseer of a narrated game.
    """
    async with visit(request, code) as room:
        require(member(request, room), "overseer")
        return cues.cue_for(room.game, journal.narration_of(room))


ROUTES = [get_cue]
