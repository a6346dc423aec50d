"""What is the same for everybody: the server's abilities, its setups and its words."""

from functools import cache
from importlib.metadata import version
from importlib.resources import files

from litestar import get
from litestar.params import FromPath, FromQuery

from duskmoot.bots import BOTS
from duskmoot.protocol.bodies import Catalogues, RulesetSummary, Scenario, ServerInfo
from duskmoot.protocol.frames import ModelInfo, SetupSummary
from duskmoot.protocol.schema import Schema
from duskmoot.rooms.lobby import planning, ruleset_list, scenarios
from duskmoot.rooms.model.config import LIMITS
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.server import openapi
from duskmoot.server.routes.context import Http, service_of
from duskmoot.wording import DEFAULT_LANGUAGE, common_catalogue
from duskmoot.wording.catalogues import languages_of, needed_beside, uncommented

LONGEST_SEARCH = 100


@cache
def languages() -> tuple[str, ...]:
    return tuple(dict.fromkeys((DEFAULT_LANGUAGE, *languages_of(files("duskmoot.wording")))))


def spoken(language: str) -> str:
    """The language of a tag such as `zh-Hans-CN`, or English if the server lacks it."""
    tags = (language, language.replace("_", "-").partition("-")[0].lower())
    return next((tag for tag in tags if tag in languages()), DEFAULT_LANGUAGE)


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
        models=tuple(ModelInfo(*model) for model in config.models.services().items()),
    )


@get("/schema/openapi.json", include_in_schema=False, sync_to_thread=True)
def get_description(request: Http) -> Schema:
    state = request.app.state
    if "description" not in state:
        state.description = openapi.describe(request.app.routes)
    description: Schema = state.description
    return description


@get("/catalogues/{language:str}", sync_to_thread=True, refuses=(404,))
def get_catalogues(
    language: FromPath[str], ruleset: FromQuery[str | None] = None, lean: FromQuery[bool] = False
) -> Catalogues:
    """The Fluent messages that put a `Text` into words.

    A language that the server lacks gives English.
    """
    if ruleset is not None and ruleset not in list(RULESETS):
        raise UnknownError("no-such-setup")
    read = common_catalogue if ruleset is None else RULESETS[ruleset].catalogue
    wanted = dict.fromkeys((DEFAULT_LANGUAGE, spoken(language)))
    english, *translation = (uncommented(read(each)) for each in wanted)
    if lean and translation:
        english = needed_beside(english, *translation)
    return Catalogues(spoken(language), (english, *translation))


@get("/rulesets", sync_to_thread=True)
def list_rulesets(
    language: FromQuery[str] = DEFAULT_LANGUAGE, called: FromQuery[str] = ""
) -> list[RulesetSummary]:
    """The games to choose from, and what each of their setups suits.

    The first is the usual choice of those who read the language, or else the best match.
    """
    return ruleset_list.listed(spoken(language), called[:LONGEST_SEARCH])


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


ROUTES = [get_server_info, get_description, get_catalogues, list_rulesets, list_setups, get_setup]
