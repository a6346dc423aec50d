"""Lines for a model to read, in which nothing that a player wrote can pass for anything else."""

import json
import re
from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from duskmoot.agents.models.situation import Situation
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.spelling import unknown
from duskmoot.engine.base.text import Argument, SeatName, Text, term
from duskmoot.rulesets import RULESETS
from duskmoot.wording import Speaker, read_catalogue
from duskmoot.wording.catalogues import languages_of

# Brackets begin our own labels and most models' control tokens. The rest break or turn a line.
_UNSAFE = re.compile("[<\\[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN = re.compile(r"none|yes|no|-?[\d.]+")
_MARK = "\ue000"


def quoted(words: str) -> str:
    """As a JSON string on one line."""
    return _UNSAFE.sub(lambda c: f"\\u{ord(c[0]):04x}", json.dumps(words, ensure_ascii=False))


def languages() -> list[str]:
    return languages_of(files("duskmoot.agents.models"))


@cache
def _catalogue(language: str) -> str:
    """Apart from the common catalogue, which every browser loads."""
    return read_catalogue(files("duskmoot.agents.models"), language)


class Wording:
    def __init__(self, situation: Situation, language: str) -> None:
        if language not in languages():
            raise DuskmootError(unknown("language", language, languages(), listed=True))
        charter = situation.rules.charter
        self.ruleset = RULESETS[charter.ruleset]
        self.names = [quoted(name) for name in situation.names]
        self.speaker = self.ruleset.speaker(self.names, charter, language)
        self._own = Speaker(_catalogue, self.names, language=language)

    def game(self, text: Text) -> str:
        """A message of the game's, on one line."""
        return " ".join(self.speaker.say(self._with_quotes(text)).split()).replace("<|", "< |")

    def own(self, key: str, **args: Argument) -> str:
        return self._own.say(Text(f"seat-{key}", args))

    def channel(self, name: str) -> str:
        return self.game(
            term("channel" if self.speaker.knows(f"channel-{name}") else "group", name)
        )

    def _with_quotes(self, text: Text) -> Text:
        """Free text in a message is somebody's name or writing, such as a will."""
        return replace(text, args={name: self._safe(text, name) for name in text.args})

    def _safe(self, text: Text, name: str) -> Argument:
        match argument := text.args[name]:
            case tuple():
                return tuple(map(self._safe_part, argument))
            case Text() | SeatName():
                return self._safe_part(argument)
            case str() if not _PLAIN.fullmatch(argument):
                # A word that is never shown only picks a variant, and has to stay as it is.
                trial = replace(text, args={**text.args, name: _MARK})
                return quoted(argument) if _MARK in self.speaker.say(trial) else argument
        return argument

    def _safe_part(self, part: Text | SeatName) -> Text | SeatName:
        if isinstance(part, Text):
            return self._with_quotes(part)
        return part if part.name is None else SeatName(part.seat, quoted(part.name))
