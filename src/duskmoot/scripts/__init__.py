"""Game scripts: a fixed cast and a list of steps, played through the real engine."""

from duskmoot.scripts.reading import Script, parse_scripts, read_scripts
from duskmoot.scripts.running import Playback, play_script
from duskmoot.scripts.script_run import ScriptFailedError

__all__ = [
    "Playback",
    "Script",
    "ScriptFailedError",
    "parse_scripts",
    "play_script",
    "read_scripts",
]
