"""An engine and self-hosted web app for hidden-role games.

The names below, and those of `duskmoot.plugin`, `duskmoot.agents.client` and
`duskmoot.agents.environment`, are the public API. All else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "SETUPS",
    "Act",
    "Bot",
    "Command",
    "Deadline",
    "Declare",
    "DuskmootError",
    "Event",
    "Field",
    "Game",
    "IllegalCommandError",
    "MalformedCommandError",
    "Pass",
    "Phase",
    "Prompt",
    "RandomBot",
    "ReasoningBot",
    "RefusedError",
    "Remove",
    "Result",
    "Setup",
    "SetupError",
    "StaleCommandError",
    "View",
    "Viewpoint",
    "Withdraw",
    "describe",
    "load_game",
    "new_game",
    "play_out",
    "save_game",
]

if TYPE_CHECKING:
    from duskmoot.api import describe, load_game, new_game, save_game
    from duskmoot.bots import Bot, RandomBot, ReasoningBot, Viewpoint, play_out
    from duskmoot.engine.base.errors import (
        DuskmootError,
        IllegalCommandError,
        MalformedCommandError,
        RefusedError,
        StaleCommandError,
    )
    from duskmoot.engine.game import Game
    from duskmoot.engine.messages.commands import (
        Act,
        Command,
        Deadline,
        Declare,
        Pass,
        Remove,
        Withdraw,
    )
    from duskmoot.engine.messages.events import Event
    from duskmoot.engine.messages.phases import Phase
    from duskmoot.engine.messages.prompts import Field, Prompt
    from duskmoot.engine.model.state import Result
    from duskmoot.engine.views import View
    from duskmoot.rulesets import SETUPS
    from duskmoot.setups import Setup, SetupError
else:
    # Every command and every client imports this package, and few of them need the whole engine.
    _HOMES = {
        "api": "describe load_game new_game save_game",
        "bots": "Bot RandomBot ReasoningBot Viewpoint play_out",
        "engine.messages.commands": "Act Command Deadline Declare Pass Remove Withdraw",
        "engine.base.errors": "DuskmootError IllegalCommandError MalformedCommandError "
        "RefusedError StaleCommandError",
        "engine.messages.events": "Event",
        "engine.game": "Game",
        "engine.messages.phases": "Phase",
        "engine.messages.prompts": "Field Prompt",
        "engine.model.state": "Result",
        "engine.views": "View",
        "rulesets": "SETUPS",
        "setups": "Setup SetupError",
    }

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                value = globals()[name] = getattr(import_module(f"{__name__}.{home}"), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
