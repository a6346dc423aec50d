"""A game in which many act at once, as a sequence of single picks by one seat at a time."""

from dataclasses import dataclass, field

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Choice, Deadline, Pass
from duskmoot.engine.messages.prompts import Field, Prompt


@dataclass
class Turn:
    """One seat's answer to one prompt, as far as it has got."""

    seat: int
    prompt: Prompt
    picked: list[list[Choice]] = field(default_factory=lambda: [[]])
    """By field. The last is the one being filled."""

    @property
    def field(self) -> Field | None:
        fields = self.prompt.fields
        return fields[len(self.picked) - 1] if len(self.picked) <= len(fields) else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(choice for part in self.picked for choice in part)

    @property
    def offered(self) -> list[Choice]:
        taken = self.choices if self.prompt.distinct else self.picked[-1]
        return (
            [choice for choice in self.field.choices if choice not in taken] if self.field else []
        )

    @property
    def may_confirm(self) -> bool:
        return self.field is None or len(self.picked[-1]) >= self.field.fewest


class Turns:
    """Each prompt is put once in each step, in seat order. Then the step's deadline comes."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._asked: set[tuple[int, int, str]] = set()
        self.turn = self._next()

    def decline(self) -> None:
        """Pass or, where the prompt allows no pass, let its time run out."""
        if self.turn is not None and self.turn.prompt.can_pass:
            self.game.apply(Pass(self.turn.seat, self.turn.prompt.ability))
        self.turn = self._next()

    def pick(self, choice: Choice) -> None:
        if (turn := self.turn) is not None and (current := turn.field) is not None:
            turn.picked[-1].append(choice)
            if len(turn.picked[-1]) == current.most:
                self.confirm()

    def confirm(self) -> None:
        """Close the field being filled, and send the answer if it was the last."""
        if (turn := self.turn) is not None:
            turn.picked.append([])
            if turn.field is None:
                self.game.apply(Act(turn.seat, turn.prompt.ability, turn.choices))
                self.turn = self._next()

    def _next(self) -> Turn | None:
        game = self.game
        while game.result is None:
            for seat in range(len(game.state.seats)):
                for prompt in game.prompts(seat):
                    key = (game.step, seat, prompt.ability)
                    if not (prompt.kind == "floor" or prompt.answered or key in self._asked):
                        self._asked.add(key)
                        return Turn(seat, prompt)
            game.apply(Deadline())
        return None
