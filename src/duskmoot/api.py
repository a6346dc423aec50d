"""Starting, saving and wording games from Python."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.base.text import Text
from duskmoot.engine.game import Game
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.state import State
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import Setup

_FORMAT = 1


class _Saved(msgspec.Struct):
    format: int
    ruleset: str
    # Left raw, because only the ruleset's import makes its parts known.
    game: msgspec.Raw


def new_game(
    setup: str | Path | Setup,
    players: int,
    *,
    seed: int | str,
    options: Mapping[str, object] | None = None,
) -> Game:
    """Deal a built-in setup, such as `mafia/standard`, or a setup file."""
    chosen = setup if isinstance(setup, Setup) else SETUPS.load(setup)
    return Game.start(chosen.rules(options), chosen.deal(players, seed, options), seed)


def save_game(game: Game) -> bytes:
    """The whole game as JSON, with every secret and the role definitions that it is played by."""
    charter = game.rules.charter
    whole = encode((charter, game.state, game.events))
    return encode(_Saved(_FORMAT, charter.ruleset, msgspec.Raw(whole)))


def load_game(data: bytes) -> Game:
    try:
        saved = decode(data, _Saved)
        if saved.format > _FORMAT:
            raise DefinitionError("this game was saved by a newer Duskmoot")
        ruleset = RULESETS.find(saved.ruleset)
        charter, state, events = decode(bytes(saved.game), tuple[Charter, State, list[Event]])
    except msgspec.DecodeError as error:
        raise DefinitionError(f"this is not a saved game: {error}") from None
    return Game(ruleset.restore(charter), state, events)


def describe(
    game: Game, what: Event | Prompt | Text, names: Sequence[str] = (), language: str = "en"
) -> str:
    """An event, a prompt's question or a refusal's `text` as a sentence."""
    charter = game.rules.charter
    text = what.fact.text() if isinstance(what, Event) else what
    speaker = RULESETS[charter.ruleset].speaker(names, charter, language)
    return speaker.say(text.text() if isinstance(text, Prompt) else text)
