"""An arena's folder. A game counts as played once its result is there, which is written last."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from duskmoot.agents.arena.file import Arena, ModelAgent
from duskmoot.agents.arena.results import GameResult, LoggedCall
from duskmoot.agents.arena.rotation import pairing
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.records import Record, write_record

_NO_PART_OF_PLAY = ("url", "key_env", "timeout", "price")


class Folder:
    def __init__(self, path: Path, arena: Arena) -> None:
        self.path, self._arena = path, arena
        self._conditions = path / "conditions.json"
        if path.exists() and not path.is_dir():
            raise DuskmootError(f"--out must be a folder, and {path} is a file")

    def results(self) -> dict[int, GameResult]:
        """Of the games that are whole. They must have been played under the same conditions."""
        if not any((self.path / "games").glob("*.result.json")):
            return {}
        self._check_conditions()
        found = map(self._result, range(1, self._arena.games + 1))
        return {result.number: result for result in found if result is not None}

    def prepare(self) -> None:
        (self.path / "games").mkdir(parents=True, exist_ok=True)
        self.write(self._conditions, msgspec.json.format(_conditions_of(self._arena)) + b"\n")

    def save(self, result: GameResult, record: Record, calls: Iterable[LoggedCall]) -> None:
        self.write(self._file(result.number, "json"), write_record(record))
        if lines := [asdict(logged) for logged in calls]:
            flat = [line | asdict(line.pop("call")) for line in lines]
            log = msgspec.json.Encoder().encode_lines(flat)
            self.write(self._file(result.number, "calls.jsonl"), log)
        self.write(self.result_file(result.number), msgspec.json.encode(result) + b"\n")

    def write(self, file: Path, content: bytes) -> None:
        """Whole or not at all."""
        draft = self.path / f".writing-{os.getpid()}"
        draft.write_bytes(content)
        draft.replace(file)

    def result_file(self, number: int) -> Path:
        return self._file(number, "result.json")

    def _file(self, number: int, ending: str) -> Path:
        return self.path / "games" / f"{number:04}.{ending}"

    def _result(self, number: int) -> GameResult | None:
        try:
            content = self.result_file(number).read_bytes()
            result = msgspec.json.decode(content, type=GameResult)
            with self._file(number, "json").open("rb") as replay:
                replay.seek(-2, os.SEEK_END)
                is_whole = replay.read() == b"}\n"
        except (OSError, ValueError):
            return None
        seated = [seat.agent for seat in result.seats] == pairing(self._arena, number).agents
        return result if is_whole and seated and result.number == number else None

    def _check_conditions(self) -> None:
        now = msgspec.json.decode(_conditions_of(self._arena))
        try:
            then = msgspec.json.decode(self._conditions.read_bytes(), type=dict[str, Any])
        except (OSError, ValueError):
            then = {}
        if any(then.get(key) != now[key] for key in now):
            what = _difference(then, now) if then else "under unknown conditions"
            raise DuskmootError(
                f"the games in {self.path} were played {what}; choose another --out"
            )


def _difference(then: dict[str, Any], now: dict[str, Any]) -> str:
    """The first, so that it can be undone."""
    key = next(key for key in now if then.get(key) != now[key])
    if key != "agents" or not isinstance(before := then.get(key), dict):
        return _another(key, then.get(key))
    name = next(name for name in (*before, *now[key]) if before.get(name) != now[key].get(name))
    old, new = before.get(name), now[key].get(name)
    if new is None or not isinstance(old, dict):
        return f"{'with' if new is None else 'without'} the agent {name!r}"
    setting = next(each for each in (*old, *new) if old.get(each) != new.get(each))
    return f"by {name!r} {_another(setting, old.get(setting))}"


def _another(key: str, before: object) -> str:
    return f"with another `{key}`" + (f" ({before})" if isinstance(before, str | int) else "")


def _conditions_of(arena: Arena) -> bytes:
    """All that bears on how a game goes. The count of games does not, nor where a model is."""
    agents = {name: asdict(agent) for name, agent in arena.agents.items()}
    for name, agent in arena.agents.items():
        for key in _NO_PART_OF_PLAY if isinstance(agent, ModelAgent) else ():
            del agents[name][key]
    plain = {key: getattr(arena, key) for key in ("players", "seed", "rounds", "language")}
    return msgspec.json.encode({"setup": arena.setup.export(), **plain, "agents": agents})
