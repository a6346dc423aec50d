"""Users' own bots, named as `module:Class`."""

import importlib
import inspect
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.base.errors import DuskmootError, RefusedError
from duskmoot.engine.base.spelling import unknown
from duskmoot.engine.messages.commands import Act, Command, Declare, Pass, Withdraw
from duskmoot.engine.messages.prompts import check

_T = TypeVar("_T")
MOST_MOVES_IN_A_STEP = 100


class OwnBotError(DuskmootError):
    """A user's bot cannot be loaded, has raised an error, or has made an illegal move."""


def is_own(name: str) -> bool:
    return ":" in name


def own_class(name: str, folders: Sequence[Path] = ()) -> type:
    """Its module may be installed, or lie in one of the folders or the current one."""
    for folder in (*folders, Path()):
        # At the end, so that a stray file there cannot stand in for a library.
        if (place := str(folder.absolute())) not in sys.path:
            sys.path.append(place)
    return _imported(name)


@cache
def _imported(name: str) -> type:
    module_name, _, class_name = (part.strip() for part in name.partition(":"))
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), class_name)):
        raise OwnBotError(f"a bot of your own is named like mybots:Mine, not {name!r}")
    importlib.invalidate_caches()
    module = _guarded(f"cannot import {module_name}", lambda: importlib.import_module(module_name))
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    if class_name not in classes:
        raise OwnBotError(f"{module_name}: {unknown('class', class_name, classes)}")
    if not callable(getattr(classes[class_name], "move", None)):
        raise OwnBotError(f"{name} is not a bot: it has no method `move`")
    return classes[class_name]


def _guarded(what: str, work: Callable[[], _T]) -> _T:
    try:
        return work()
    except (Exception, SystemExit) as error:
        raise OwnBotError(f"{what}: {type(error).__name__}: {error}") from error


class OwnBot:
    """Holds a user's bot to its own seat and its prompts. Every fault is an `OwnBotError`."""

    def __init__(self, name: str, coin: str) -> None:
        kind = own_class(name)
        self._name = name
        self._bot: Any = _guarded(
            f"cannot make {name}",
            lambda: kind(coin) if inspect.signature(kind).parameters else kind(),
        )
        self.reconsiders = bool(getattr(self._bot, "reconsiders", False))
        self.chats = hasattr(self._bot, "chat")
        self._step = 0
        self._moves: dict[int, int] = {}

    def move(self, viewpoint: Viewpoint) -> Command | None:
        return self._checked(viewpoint, self._call("move", viewpoint))

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        said = self._call("speak", viewpoint) if hasattr(self._bot, "speak") else None
        command = self._checked(viewpoint, said)
        if command is None or isinstance(command, Declare):
            return command
        raise OwnBotError(f"{self._name}.speak gave {command}, which is no statement")

    def chat(self, viewpoint: Viewpoint, channel: str, posts: Sequence[object]) -> str:
        said = self._call("chat", viewpoint, channel, posts)
        if said is None or isinstance(said, str):
            return said or ""
        raise OwnBotError(f"{self._name}.chat gave {said!r}, which is no text")

    def _call(self, method: str, *arguments: object) -> object:
        work = getattr(self._bot, method)
        return _guarded(f"{self._name}.{method} failed", lambda: work(*arguments))

    def _checked(self, viewpoint: Viewpoint, command: object) -> Command | None:
        if command is None:
            return None
        seat = viewpoint.seat
        if not isinstance(command, Act | Pass | Withdraw | Declare) or command.seat != seat:
            raise OwnBotError(f"{self._name} gave {command!r}, which is no move of seat {seat}")
        if self._step != viewpoint.step:
            self._step, self._moves = viewpoint.step, {}
        self._moves[seat] = self._moves.get(seat, 0) + 1
        if self._moves[seat] > MOST_MOVES_IN_A_STEP:
            raise OwnBotError(f"{self._name} never stops; `move` must give None to wait")
        if why := _objection(viewpoint, command):
            raise OwnBotError(f"{self._name} made an illegal move, {command}: {why}")
        return command


def _objection(viewpoint: Viewpoint, command: Act | Pass | Withdraw | Declare) -> str | None:
    if command.step not in (None, viewpoint.step):
        return "its step is over"
    if isinstance(command, Declare):
        return None if viewpoint.may_speak() else "it may not speak now"
    prompt = next((p for p in viewpoint.prompts() if p.ability == command.ability), None)
    if prompt is None:
        return "it has no such prompt"
    if isinstance(command, Pass):
        return None if prompt.can_pass else "it cannot pass"
    if isinstance(command, Withdraw):
        return None if prompt.answered and not prompt.final else "there is nothing to take back"
    if not isinstance(command.choices, tuple | list):
        return "its choices are no tuple"
    try:
        check(prompt, tuple(command.choices), viewpoint.players)
    except RefusedError as refusal:
        return str(refusal)
    return None
