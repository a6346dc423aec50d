"""Reading an arena file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from duskmoot import documents
from duskmoot.agents.models.settings import Model, Price, refuse_misplaced, within
from duskmoot.agents.models.wording import languages
from duskmoot.bots import BOTS
from duskmoot.bots.own_bots import OwnBot, own_class
from duskmoot.documents import DocumentError, Node
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.lab.experiment import known_name
from duskmoot.lab.simulation import require_playable
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup

MOST_GAMES = 1_000_000
MOST_AGENTS = 100
LONGEST_NAME = 60


class ModelAgent(Model, frozen=True, kw_only=True):
    price: Price | None = None


class BotAgent(Struct, frozen=True):
    bot: str


class PythonAgent(Struct, frozen=True):
    python: str


Agent = ModelAgent | BotAgent | PythonAgent


class _Numbers(Struct, frozen=True):
    games: int
    players: int | None = None
    rounds: int = 2
    parallel: int = 4


_RANGES = {"games": (1, MOST_GAMES), "rounds": (0, 20), "parallel": (1, 256)}
_KINDS: dict[str, type[Agent]] = {"model": ModelAgent, "bot": BotAgent, "python": PythonAgent}


@dataclass(frozen=True)
class Arena:
    setup: Setup
    players: int
    games: int
    seed: str
    agents: dict[str, Agent]
    rounds: int = 2
    """Of talk, in a free debate."""
    parallel: int = 4
    language: str = "en"


def read_arena(path: Path) -> Arena:
    """Raises `DocumentError`, with the line. The files that it names may lie beside it."""
    root = documents.read(path)
    keys = ("setup", "id", "seed", "language", "agents", *_Numbers.__struct_fields__)
    given = root.fields(keys, required=("setup", "games", "agents"))
    counts = {key: given[key] for key in _Numbers.__struct_fields__ if key in given}
    numbers = documents.convert(root.holding(counts), _Numbers)
    for key, limits in _RANGES.items():
        with _blaming(given.get(key, root)):
            within(key, getattr(numbers, key), *limits)
    setup = _setup(given["setup"], given.get("id"), path.parent)
    with _blaming(given.get("players", root)):
        players = _players(setup, numbers.players)
    language = given["language"].text() if "language" in given else "en"
    if (spoken := lookup(language, languages())) is None:
        raise given["language"].error(unknown("language", language, languages(), listed=True))
    seed = _seed(given["seed"]) if "seed" in given else "0"
    agents = _agents(given["agents"], path.parent)
    return Arena(
        setup, players, numbers.games, seed, agents, numbers.rounds, numbers.parallel, spoken
    )


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    try:
        yield
    except (DuskmootError, ValueError, OSError) as error:
        raise node.error(str(error).partition("\n")[0]) from None


def _setup(source: Node, id: Node | None, folder: Path) -> Setup:
    name, masquerade = source.text(), id.text() if id else None
    with _blaming(source):
        return SETUPS.load(folder / name if (folder / name).exists() else name, masquerade)


def _players(setup: Setup, players: int | None) -> int:
    fewest, most = setup.min_players, setup.max_players
    if players is None and fewest != most:
        raise DuskmootError(f"the key 'players' is missing; {setup.name} takes {fewest} to {most}")
    players = fewest if players is None else players
    require_playable(setup, players)
    return players


def _seed(node: Node) -> str:
    """A number is the same seed however it is written."""
    text = node.text()
    with suppress(DocumentError):
        return str(node.integer())
    return text


def _agents(node: Node, folder: Path) -> dict[str, Agent]:
    if not 0 < len(node.mapping()) <= MOST_AGENTS:
        raise node.error(f"an arena takes from 1 to {MOST_AGENTS} agents")
    agents: dict[str, Agent] = {}
    for written, entry in node.mapping().items():
        name = written.strip()
        if not 0 < len(name) <= LONGEST_NAME:
            raise entry.error(f"an agent's name has from 1 to {LONGEST_NAME} characters")
        if name in agents:
            raise entry.error(f"the agent {name!r} is repeated")
        agents[name] = _agent(entry, folder)
    return agents


def _agent(node: Node, folder: Path) -> Agent:
    written = set(map(fold, node.value)) if isinstance(node.value, dict) else set()
    kinds = [kind for key, kind in _KINDS.items() if key in written]
    if written and not kinds:
        # For the error of a misspelled key.
        node.fields(key for kind in _KINDS.values() for key in kind.__struct_fields__)
    if len(kinds) != 1:
        raise node.error(
            "an agent has just one of the keys `model`, `bot` and `python`, as in {bot: reasoning}"
        )
    refuse_misplaced(node)
    agent = documents.convert(node, kinds[0])
    with _blaming(node):
        if isinstance(agent, BotAgent):
            return BotAgent(known_name("bot", agent.bot, BOTS))
        if isinstance(agent, PythonAgent):
            own_class(agent.python, [folder])
            OwnBot(agent.python, "trial")
    return agent
