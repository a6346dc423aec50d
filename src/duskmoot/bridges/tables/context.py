"""What all the tables of one bridge share."""

import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from duskmoot.agents.client import AsyncRoom
from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read
from duskmoot.bridges.chat import Platform
from duskmoot.bridges.state import GroupRecord, State
from duskmoot.bridges.words import Wording, Words
from duskmoot.protocol.frames import RoomInfo
from duskmoot.wording import DEFAULT_LANGUAGE

_T = TypeVar("_T")


@dataclass(frozen=True)
class Config:
    server: str
    password: str | None = None
    """For a server that asks for one to create games."""
    language: str | None = None
    """Of groups that have chosen none. Without it, the platform's word is taken."""
    setup: str | None = None
    """What a group plays first, unless it names another."""
    setups: Path | None = None
    """A folder of the operator's own setup files."""


class Context:
    def __init__(self, config: Config, platform: Platform, state: State) -> None:
        self.config, self.platform, self.state = config, platform, state
        # A game waits for its server for as long as it takes. Commands have their own time limit.
        self.api = HttpApi(config.server, math.inf)
        self.origin = self.api.origin
        """Where people reach the server."""
        self.groups = defaultdict(GroupRecord, state.all("group", GroupRecord))
        self._wording = Wording(self.api, platform.sign)

    def room(self, code: str, token: str | None = None) -> AsyncRoom:
        return AsyncRoom(self.api, code, token)

    async def get(self, path: str, kind: type[_T]) -> _T:
        return read(await self.api.call_async("GET", path, repeatable=True), kind)

    def language(self, group: str | None, hint: str | None = None) -> str:
        chosen = self.groups[group].language if group and group in self.groups else None
        return chosen or self.config.language or hint or DEFAULT_LANGUAGE

    async def words(
        self, group: str | None, room: RoomInfo | None = None, hint: str | None = None
    ) -> Words:
        return await self._wording.words(self.language(group, hint), room)

    def save_group(self, group: str) -> None:
        self.state.put("group", group, self.groups[group])
