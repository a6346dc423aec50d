"""What is the same for everybody: the server's abilities, its setups and its words."""

from functools import cache
from importlib.metadata import version
from importlib.resources import files

from litestar import get
from litestar.params import FromPath, FromQuery

from duskmoot.bots import BOTS
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.server import planning, scenarios
from duskmoot.server.bot_turns import DEFAULT_BOT
from duskmoot.server.config import LIMITS
from duskmoot.server.protocol.bodies import Catalogues, Scenario, ServerInfo
from duskmoot.server.protocol.frames import SetupSummary
from duskmoot.server.refusals import UnknownError
from duskmoot.server.routes.context import Http, hub_of
from duskmoot.wording import DEFAULT_LANGUAGE, common_catalogue


@cache
def languages() -> tuple[str, ...]:
    folders = (files("duskmoot.wording") / "messages").iterdir()
    others = sorted(folder.name for folder in folders if folder.name != DEFAULT_LANGUAGE)
    return DEFAULT_LANGUAGE, *others


def spoken(language: str) -> str:
    return language if language in languages() else DEFAULT_LANGUAGE


@get("/server")
async def server_info(request: Http) -> ServerInfo:
    config = hub_of(request).config
    calls_out = bool(config.allowed_hosts)
    return ServerInfo(
        version=version("duskmoot"),
        rulesets=tuple(RULESETS),
        languages=languages(),
        bots=tuple(dict.fromkeys((DEFAULT_BOT, *BOTS))),
        limits=LIMITS,
        origin=config.origin,
        push_key=request.app.state.notifier.signer.public_key if calls_out else None,
        webhooks=calls_out,
    )


@get("/catalogues/{language:str}", sync_to_thread=True)
def catalogues(language: FromPath[str], ruleset: FromQuery[str | None] = None) -> Catalogues:
    if ruleset is not None and ruleset not in list(RULESETS):
        raise UnknownError("no-such-setup")
    read = common_catalogue if ruleset is None else RULESETS[ruleset].catalogue
    wanted = dict.fromkeys((DEFAULT_LANGUAGE, spoken(language)))
    return Catalogues(spoken(language), tuple(map(read, wanted)))


@get("/setups", sync_to_thread=True)
def setups() -> list[SetupSummary]:
    """In the order of the rulesets, each with its standard setup first."""
    return [planning.summary(setup) for setup in SETUPS.built_ins()]


@get("/setups/{ruleset:str}/{name:str}", sync_to_thread=True)
def scenario(ruleset: FromPath[str], name: FromPath[str], players: FromQuery[int] = 0) -> Scenario:
    """For the number of players nearest to `players` that the setup takes."""
    return scenarios.of_setup(planning.built_in(f"{ruleset}/{name}"), players)


ROUTES = [server_info, catalogues, setups, scenario]
