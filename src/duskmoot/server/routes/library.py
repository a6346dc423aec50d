"""What is the same for everybody: the server's abilities, its setups and its words."""

from functools import cache
from importlib.metadata import version
from importlib.resources import files

from litestar import get
from litestar.params import FromPath, FromQuery

from duskmoot.bots import BOTS
from duskmoot.protocol.bodies import Catalogues, Scenario, ServerInfo
from duskmoot.protocol.frames import SetupSummary
from duskmoot.protocol.schema import Schema
from duskmoot.rooms.lobby import planning, scenarios
from duskmoot.rooms.model.config import LIMITS
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.server import openapi
from duskmoot.server.routes.context import Http, service_of
from duskmoot.wording import DEFAULT_LANGUAGE, common_catalogue


@cache
def languages() -> tuple[str, ...]:
    folders = (files("duskmoot.wording") / "messages").iterdir()
    others = sorted(folder.name for folder in folders if folder.name != DEFAULT_LANGUAGE)
    return DEFAULT_LANGUAGE, *others


def spoken(language: str) -> str:
    return language if language in languages() else DEFAULT_LANGUAGE


@get("/server")
async def get_server_info(request: Http) -> ServerInfo:
    """What this server offers, and its limits."""
    config = service_of(request).config
    calls_out = bool(config.allowed_hosts)
    return ServerInfo(
        version=version("duskmoot"),
        rulesets=tuple(RULESETS),
        languages=languages(),
        bots=tuple(dict.fromkeys((DEFAULT_BOT, *BOTS))),
        limits=LIMITS,
        origin=config.origin,
        push_key=service_of(request).notifier.signer.public_key if calls_out else None,
        webhooks=calls_out,
        password_needed=config.creation_password is not None,
    )


@get("/schema/openapi.json", include_in_schema=False, sync_to_thread=True)
def get_description(request: Http) -> Schema:
    state = request.app.state
    if "description" not in state:
        state.description = openapi.describe(request.app.routes)
    description: Schema = state.description
    return description


@get("/catalogues/{language:str}", sync_to_thread=True, refuses=(404,))
def get_catalogues(language: FromPath[str], ruleset: FromQuery[str | None] = None) -> Catalogues:
    """The Fluent messages that put a `Text` into words.

    A language that the server lacks gives English.
    """
    if ruleset is not None and ruleset not in list(RULESETS):
        raise UnknownError("no-such-setup")
    read = common_catalogue if ruleset is None else RULESETS[ruleset].catalogue
    wanted = dict.fromkeys((DEFAULT_LANGUAGE, spoken(language)))
    return Catalogues(spoken(language), tuple(map(read, wanted)))


@get("/setups", sync_to_thread=True)
def list_setups() -> list[SetupSummary]:
    """The built-in setups.

    They come in the order of the rulesets, each with its standard setup first.
    """
    return [planning.summary(setup) for setup in SETUPS.headings()]


@get("/setups/{ruleset:str}/{name:str}", sync_to_thread=True)
def get_setup(ruleset: FromPath[str], name: FromPath[str], players: FromQuery[int] = 0) -> Scenario:
    """A built-in setup's roles, sides, options and night order."""
    return scenarios.of_setup(planning.built_in(f"{ruleset}/{name}"), players)


ROUTES = [get_server_info, get_description, get_catalogues, list_setups, get_setup]
