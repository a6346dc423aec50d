"""Checking and simulating setups."""

import asyncio

from litestar import get, post
from litestar.params import FromPath, FromQuery

from duskmoot.protocol.bodies import PlainText
from duskmoot.protocol.results import Results
from duskmoot.protocol.settings import BuiltIn
from duskmoot.protocol.studio import Balance, Draft, GameRequest, Glossary, Review, Story
from duskmoot.rooms.lobby import planning
from duskmoot.rooms.model.documents import Plan
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rulesets import RULESETS
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.routes.context import Http, room_for, service_of
from duskmoot.server.routes.reading import body
from duskmoot.server.studio import Studio
from duskmoot.server.studio.glossary import glossary_of
from duskmoot.server.studio.tasks import Seating


def _studio(request: Http) -> Studio:
    studio: Studio = request.app.state.studio
    return studio


@get("/setups/{ruleset:str}/{name:str}/text", sync_to_thread=True)
def get_setup_text(ruleset: FromPath[str], name: FromPath[str]) -> PlainText:
    """A built-in setup's file."""
    return PlainText(planning.built_in(f"{ruleset}/{name}").export())


@get("/studio/glossary/{ruleset:str}", sync_to_thread=True)
def get_glossary(ruleset: FromPath[str]) -> Glossary:
    """The names that a setup file may use with a ruleset."""
    if ruleset not in list(RULESETS):
        raise UnknownError("no-such-setup")
    return glossary_of(RULESETS[ruleset].rules())


@post("/studio/review", status_code=200, takes=Draft)
async def review_setup(request: Http) -> Review:
    """Check a setup file, and work out its course of play and what it deals at each size."""
    data = await body(request, Draft)
    studio = _studio(request)
    return await studio.review(studio.admitted(data.text), client_of(request.scope))


@post("/studio/game", status_code=200, takes=GameRequest)
async def play_setup_game(request: Http) -> Story:
    """Play one game of a setup file among bots.

    The same file, size and number give the same game.
    """
    data = await body(request, GameRequest)
    studio = _studio(request)
    studio.admitted(data.text)
    return await studio.story(data, client_of(request.scope))


@post("/studio/balance", status_code=200, takes=Draft)
async def estimate_setup_balance(
    request: Http, players: FromQuery[int] = 0, editor: FromQuery[str] = ""
) -> Balance:
    """Estimate a setup file's balance by games among bots.

    The answer comes at once, with the games played so far. Ask again every second while its
    `stage` is `playing`: games that nobody asks after are set aside.

    The size of table `players` is played first and most, and the answer waits up to half a second
    for its first games. A draft takes the place of the last one from the same `editor`, which is
    any name that others will not choose.
    """
    data = await body(request, Draft)
    studio = _studio(request)
    return await studio.simulations.ask(studio.admitted(data.text), players, editor)


@get("/rooms/{code:str}/balance", refuses=(409,))
async def estimate_lobby_balance(request: Http, code: FromPath[str]) -> Balance:
    """Estimate the balance of a lobby's cast.

    Ask again every second while the answer's `stage` is `playing`.
    """
    plan, players = await room_for(request, code).plan_to_estimate()
    return await _studio(request).simulations.ask(Seating(plan, players), players)


@get("/setups/{ruleset:str}/{name:str}/balance")
async def estimate_built_in_balance(
    request: Http, ruleset: FromPath[str], name: FromPath[str], players: FromQuery[int] = 0
) -> Balance:
    """Estimate a built-in setup's balance, at the nearest size of table that it takes.

    Ask again every second while the answer's `stage` is `playing`.
    """
    setup = planning.summary(await asyncio.to_thread(planning.built_in, f"{ruleset}/{name}"))
    players = max(setup.min_players, min(players, setup.max_players))
    seating = Seating(Plan(BuiltIn(str(setup.id))), players)
    return await _studio(request).simulations.ask(seating, players)


@get("/results")
async def get_results(request: Http, fingerprint: FromQuery[str] = "") -> Results:
    """How the games that were hosted here ended, for the `fingerprint` of a `Mix`."""
    return await service_of(request).results(fingerprint)


ROUTES = [
    get_setup_text,
    get_glossary,
    review_setup,
    play_setup_game,
    estimate_setup_balance,
    estimate_lobby_balance,
    estimate_built_in_balance,
    get_results,
]
