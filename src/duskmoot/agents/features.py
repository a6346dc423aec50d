"""One seat's own view as a vector of numbers from 0 to 1."""

from collections.abc import Iterator, Sequence
from typing import get_args

from duskmoot.abilities.inspect import Checked
from duskmoot.agents.turns import Turn
from duskmoot.bots import Viewpoint
from duskmoot.engine.base.text import walk
from duskmoot.engine.messages.prompts import PromptKind
from duskmoot.engine.model.definitions import Ability, Charter

_LONG_GAME = 20


class Features:
    def __init__(self, charter: Charter) -> None:
        self._roles, self._sides = list(charter.roles), list(charter.sides)
        found = (value.name for _, value, _ in walk(charter) if isinstance(value, Ability))
        self._abilities = list(dict.fromkeys(found))

    def of(self, viewpoint: Viewpoint, turn: Turn | None) -> list[float]:
        """The phase, then the prompt being answered, then each seat."""
        phase, prompt = viewpoint.phase, turn.prompt if turn else None
        return [
            phase.kind == "night",
            min(1, phase.number / _LONG_GAME),
            *_one_hot(prompt and prompt.kind, get_args(PromptKind)),
            *_one_hot(prompt and prompt.ability, self._abilities),
            *self._seats(viewpoint, turn),
        ]

    def _seats(self, viewpoint: Viewpoint, turn: Turn | None) -> Iterator[float]:
        view = viewpoint.view()
        facts = (event.fact for event in viewpoint.history())
        answers = {fact.seat: fact.answer for fact in facts if isinstance(fact, Checked)}
        ballots = {voter: named for poll in view.polls for voter, named in poll.votes.items()}
        for seat in sorted(view.seats, key=lambda seat: seat.id):
            yield from (seat.id == view.seat, seat.alive, bool(turn and seat.id in turn.choices))
            yield from _one_hot(answers.get(seat.id), (True, False))
            yield from _one_hot(seat.identity.side, self._sides)
            yield from _one_hot(seat.identity.role, self._roles)
            yield from (other in ballots.get(seat.id, ()) for other in range(len(view.seats)))


def _one_hot(value: object, among: Sequence[object]) -> list[bool]:
    return [value == each for each in among]
