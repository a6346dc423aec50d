# Both type checkers and `__init__.py` read the public names from here.

from .api import describe, load_game, new_game, save_game
from .bots import Bot, RandomBot, ReasoningBot, Viewpoint, play_out
from .engine.base.errors import (
    DuskmootError,
    IllegalCommandError,
    MalformedCommandError,
    RefusedError,
    StaleCommandError,
)
from .engine.game import Game
from .engine.messages.commands import Act, Command, Deadline, Declare, Pass, Remove, Withdraw
from .engine.messages.events import Event
from .engine.messages.phases import Phase
from .engine.messages.prompts import Field, Prompt
from .engine.model.state import Result
from .engine.views import View
from .rulesets import SETUPS
from .setups import Setup, SetupError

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
