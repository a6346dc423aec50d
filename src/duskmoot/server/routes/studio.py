"""Checking and simulating setups. `protocol.studio` lists the routes."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from duskmoot.engine.errors import RefusedError
from duskmoot.server import planning
from duskmoot.server.protocol.bodies import Copy
from duskmoot.server.protocol.studio import Balance, Draft, Review
from duskmoot.server.routes.context import Http, visit
from duskmoot.server.studio import Studio
from duskmoot.server.studio.tasks import Seating


def _studio(request: Http) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


@get("/setups/{ruleset:str}/{name:str}/text", sync_to_thread=True)
def setup_text(ruleset: FromPath[str], name: FromPath[str]) -> Copy:
    return Copy(planning.built_in(f"{ruleset}/{name}").export())


@post("/studio/review", status_code=200)
async def review(request: Http, data: JSONBody[Draft]) -> Review:
    studio = _studio(request)
    return await studio.review(studio.admitted(data.text))


@post("/studio/balance", status_code=200)
async def balance(request: Http, data: JSONBody[Draft]) -> Balance:
    studio = _studio(request)
    return studio.simulations.ask(studio.admitted(data.text))


@get("/rooms/{code:str}/balance")
async def lobby_balance(request: Http, code: FromPath[str]) -> Balance:
    async with visit(request, code) as room:
        if room.dealt or room.outlook.mix is None:
            raise RefusedError("no-estimate")
        return _studio(request).simulations.ask(Seating(room.plan, room.outlook.mix.players))


ROUTES = [setup_text, review, balance, lobby_balance]
