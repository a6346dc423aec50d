"""What a narrator should say and do next, and the cards to print."""

from litestar import get
from litestar.params import FromPath, FromQuery

from duskmoot.protocol.narration import Cue, Deck
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.narrator import decks
from duskmoot.server.routes.context import Http, room_for


@get("/rooms/{code:str}/cue", token="needed", refuses=(403, 409))
async def get_cue(request: Http, code: FromPath[str]) -> Cue:
    """What the narrator should say and do next.

    For the overseer of a narrated game.
    """
    return await room_for(request, code).cue()


@get("/setups/{ruleset:str}/{name:str}/deck", sync_to_thread=True)
def get_setup_deck(
    ruleset: FromPath[str],
    name: FromPath[str],
    players: FromQuery[int] = 0,
    draw: FromQuery[int] = 0,
) -> Deck:
    """The cards to print for one game of a built-in setup.

    Each `draw` is another of the deals that the setup allows.
    """
    return decks.draw(planning.built_in(f"{ruleset}/{name}"), players, {}, draw)


@get("/rooms/{code:str}/deck", refuses=(409,))
async def get_room_deck(request: Http, code: FromPath[str], draw: FromQuery[int] = 0) -> Deck:
    """The cards to print for one game of a room's setup.

    They have nothing to do with the room's own deal.
    """
    return await room_for(request, code).deck(draw)


ROUTES = [get_cue, get_setup_deck, get_room_deck]
