"""An engine and self-hosted web app for hidden-role games.

The names below, and those of `duskmoot.plugin` and `duskmoot.agents.environment`, are the public
API. All else may change.
"""

from duskmoot.api import describe, load_game, new_game, save_game
from duskmoot.bots import Bot, RandomBot, ReasoningBot, Viewpoint, play_out
from duskmoot.engine.commands import Act, Command, Deadline, Declare, Pass, Remove, Withdraw
from duskmoot.engine.errors import (
    DuskmootError,
    IllegalCommandError,
    MalformedCommandError,
    RefusedError,
    StaleCommandError,
)
from duskmoot.engine.events import Event
from duskmoot.engine.game import Game
from duskmoot.engine.phases import Phase
from duskmoot.engine.prompts import Field, Prompt
from duskmoot.engine.state import Result
from duskmoot.engine.views import View
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup, SetupError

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
