"""Sentences in a group's language: the server's catalogues, with the bridge's own messages."""

import asyncio
import re
from collections.abc import Iterable
from functools import partial
from importlib.resources import files
from urllib.parse import urlencode

from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read
from duskmoot.bridges.text import lines_of, verbatim
from duskmoot.engine.base.text import Argument, Text, term
from duskmoot.protocol.bodies import Catalogues
from duskmoot.protocol.frames import RoomInfo
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker, common_catalogue, read_catalogue
from duskmoot.wording.catalogues import languages_of, messages_in

_PACKAGE = files("duskmoot.bridges")
LANGUAGES = languages_of(_PACKAGE)
_COMMAND = re.compile(r"!([a-z]+)")
_MENU = "bridge-menu-"
_RIGHT_TO_LEFT = ("fa",)


def spoken(tag: str | None) -> str | None:
    """The language of a tag such as `zh-CN`, if the bridge has it."""
    language = re.split("[-_]", (tag or "").lower())[0]
    return language if language in LANGUAGES else None


def own(key: str, /, **args: Argument) -> Text:
    """One of the bridge's own messages."""
    return Text(f"bridge-{key}", args)


def menu(language: str) -> dict[str, str]:
    """The commands that a platform offers by name, each with what it does."""
    speaker = Speaker(partial(read_catalogue, _PACKAGE), language=language)
    keys = messages_in(read_catalogue(_PACKAGE, DEFAULT_LANGUAGE))
    return {
        key.removeprefix(_MENU): speaker.say(Text(key)) for key in keys if key.startswith(_MENU)
    }


class Words(Speaker):
    def line(self, key: str, /, **args: Argument) -> str:
        return self.say(own(key, **args))

    def lines(self, texts: Iterable[Text]) -> list[str]:
        return [line for text in texts for line in lines_of(self.say(text))]

    def term(self, kind: str, name: str) -> str:
        return self.say(term(kind, name))

    def first(self, *keys: str) -> str | None:
        return next((self.say(Text(key)) for key in keys if self.knows(key)), None)

    def channel(self, name: str) -> str:
        return self.first(f"channel-{name}") or self.term("group", name)


class Wording:
    """Fetches each catalogue once."""

    def __init__(self, api: HttpApi, sign: str) -> None:
        self._api, self._sign = api, sign
        self._sources: dict[tuple[str | None, str], dict[str, str]] = {}
        self._loading = asyncio.Lock()

    async def words(self, language: str, room: RoomInfo | None = None) -> Words:
        key = room.ruleset if room else None, language
        if key not in self._sources:
            found = await self._fetch(*key)
            async with self._loading:
                if key not in self._sources:
                    self._sources[key] = await asyncio.to_thread(self._parsed, found, language)
        return Words(
            self._sources[key].__getitem__,
            [member.name for member in room.members if member.seat is not None] if room else (),
            language=language,
            wording=room.wording if room else None,
            isolating=True,
        )

    async def _fetch(self, ruleset: str | None, language: str) -> tuple[str, ...]:
        if ruleset is None:
            # The bridge must be able to say that the server is away.
            return common_catalogue(DEFAULT_LANGUAGE), common_catalogue(language)
        path = f"/catalogues/{language}?{urlencode({'ruleset': ruleset})}"
        return read(await self._api.call_async("GET", path, repeatable=True), Catalogues).sources

    def _parsed(self, found: tuple[str, ...], language: str) -> dict[str, str]:
        sources = {language: found[-1], DEFAULT_LANGUAGE: found[0]}
        sources = {each: f"{source}\n{self._own(each)}" for each, source in sources.items()}
        # Parsing takes a good part of a second, and is cached from here on.
        Speaker(sources.__getitem__, language=language)
        return sources

    def _own(self, language: str) -> str:
        """The catalogues write every command with `!`."""
        command = verbatim(rf"{self._sign}\1")
        if language in _RIGHT_TO_LEFT:
            command = f"\u2068{command}\u2069"
        return _COMMAND.sub(command, read_catalogue(_PACKAGE, language))
