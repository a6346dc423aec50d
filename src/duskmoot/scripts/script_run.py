"""A script's game, with the names of its players."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DuskmootError, RefusedError
from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Command
from duskmoot.engine.messages.facts import Died
from duskmoot.engine.messages.history import Viewer
from duskmoot.scripts.fixes import Fix, FixedLuck
from duskmoot.scripts.reading import Script, key_of, known_name


class ScriptFailedError(DuskmootError):
    """The script makes sense, but the game did not go as it says."""

    def __init__(self, step: Node, problem: str) -> None:
        super().__init__(str(step.error(problem)))


class ScriptRun:
    def __init__(self, script: Script) -> None:
        self.script = script
        self.names = list(script.names)
        self.speaker = script.ruleset.speaker(self.names, script.rules.charter)
        self.luck = FixedLuck()
        self._game: Game | None = None

    @property
    def game(self) -> Game:
        """Dealt when it is first needed, so that the leading fixes apply to the deal's draws."""
        if self._game is None:
            script = self.script
            self._game = Game.start(
                script.rules, script.deal, script.seed, phase=script.start, luck=self.luck
            )
        return self._game

    def rehearsal(self) -> Game:
        """A copy of the game, which uses up none of the script's fixes."""
        return self.game.copy(FixedLuck(self.luck.fixes))

    def apply(self, command: Command, step: Node) -> None:
        with self.failing_if_refused(step):
            self.game.apply(command)

    @contextmanager
    def failing_if_refused(self, step: Node) -> Iterator[None]:
        try:
            yield
        except RefusedError as refusal:
            raise ScriptFailedError(step, f"refused: {self.speaker.say(refusal.text)}") from None

    def fix(self, purpose: Node, seat: Node | None, value: Node) -> None:
        named = value.text() if value.text() in self.names else lookup(value.text(), self.names)
        as_seat = None if named is None else self.names.index(named)
        drawer = None if seat is None else self.seat(seat)
        self.luck.fixes.append(Fix(purpose.text(), drawer, value, as_seat))

    def seat(self, node: Node) -> int:
        return self.names.index(known_name(node, "seat", self.names))

    def by_seat(self, node: Node) -> list[tuple[int, Node]]:
        return [(self.seat(key_of(name, value)), value) for name, value in node.mapping().items()]

    def named(self, seats: Iterable[int]) -> list[str]:
        return [self.names[seat] for seat in seats]

    def deaths(self) -> list[int]:
        return [e.fact.seat for e in self.game.history("public") if isinstance(e.fact, Died)]

    def told(self, viewer: Viewer) -> list[str]:
        return [self.speaker.say(event.fact.text()) for event in self.game.history(viewer)]
