"""Random play, as the published odds assume it.

Each day the table draws one living player, and everybody else votes for them. An election has a
draw of its own, and a team draws one victim. Every other prompt gets a uniform legal choice, never
a pass.
"""

from collections.abc import Hashable
from typing import Protocol

from duskmoot.abilities.interrupt import EndDay
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Choice, Command, Pass
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Answer, Prompt
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.procedure.polls import POLL_INTENTS

ENDS_A_DAY = 1
"""The percentage of steps at which it uses an ability that ends the day, or no day would last."""


class Public(Protocol):
    """All that random play looks at, beside a seat's prompts. Everybody knows it."""

    @property
    def rules(self) -> Rules: ...
    @property
    def step(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def living(self) -> tuple[int, ...]: ...


class RandomBot:
    reconsiders: bool = False

    def __init__(self, coin: str) -> None:
        self._coin = coin
        self._phase: Phase | None = None
        self._living: tuple[int, ...] = ()
        self._draw = 0
        self._team_step = 0
        self._team_prompt: Prompt | None = None
        self._team_draw: tuple[Choice, ...] = ()

    def dice(self, *key: Hashable) -> Dice:
        """Bots with one coin get the same dice for the same key, which is how they agree."""
        return Dice(self._coin, *key)

    def move(self, viewpoint: Viewpoint) -> Command | None:
        seat, prompts = viewpoint.seat, viewpoint.prompts()
        if not prompts or (answer := self.choose(viewpoint, seat, prompts)) is None:
            return None
        prompt, choices = answer
        if choices is None:
            return Pass(seat, prompt.ability, step=viewpoint.step)
        return Act(seat, prompt.ability, choices, step=viewpoint.step)

    def choose(self, game: Public, seat: int, prompts: list[Prompt]) -> Answer | None:
        """Powers come first, because a ballot or yielding the floor may end the step."""
        powers = []
        for prompt in prompts:
            if not prompt.answered and prompt.kind not in ("ballot", "floor"):
                powers.append(prompt)
        if powers and (answer := self._use_one(game, seat, powers)):
            return answer
        for prompt in prompts:
            if prompt.kind == "ballot" and (answer := self._vote(game, seat, prompt)):
                return answer
            if prompt.kind == "floor" and prompt.awaited and not prompt.answered:
                if prompt.can_pass and self.dice(game.step, prompt.ability, seat, "pass").hits(50):
                    return prompt, None
                return self._answer(game.step, seat, prompt) if prompt.fields else (prompt, ())
        return None

    def _use_one(self, game: Public, seat: int, powers: list[Prompt]) -> Answer | None:
        step, day_enders = game.step, game.rules.derived(_day_enders)
        usual = [p for p in powers if p.ability not in day_enders] if day_enders else powers
        if len(usual) < len(powers) and not self.dice(step, seat, "end").hits(ENDS_A_DAY):
            powers = usual
        if len(powers) > 1:
            return self._answer(step, seat, self.dice(step, seat, len(powers)).pick(powers))
        return self._answer(step, seat, powers[0]) if powers else None

    def _answer(self, step: int, seat: int, prompt: Prompt) -> Answer:
        if prompt.kind == "team":
            return prompt, self._agreed(step, prompt)
        return prompt, random_choices(prompt, self.dice(step, prompt.ability, seat))

    def _agreed(self, step: int, prompt: Prompt) -> tuple[Choice, ...]:
        """A team's members would all draw the same, so the last draw is kept for the next."""
        if step != self._team_step or prompt != self._team_prompt:
            self._team_step, self._team_prompt = step, prompt
            self._team_draw = random_choices(prompt, self.dice(step, prompt.ability, None))
        return self._team_draw

    def _vote(self, game: Public, seat: int, prompt: Prompt) -> Answer | None:
        if POLL_INTENTS.get(prompt.ability, "harm") != "harm":
            return None if prompt.answered else (prompt, self._agreed(game.step, prompt))
        phase, living = game.phase, game.living
        if phase is not self._phase or living is not self._living:
            self._phase, self._living = phase, living
            self._draw = self.dice(phase, len(living)).pick(living)
        drawn, candidates = self._draw, prompt.fields[0].choices
        if drawn != seat and drawn in candidates:
            return None if prompt.answered and prompt.chosen == (drawn,) else (prompt, (drawn,))
        if prompt.answered:
            return None
        if drawn == seat:
            return (prompt, None) if prompt.can_pass else None
        return prompt, (self.dice(game.step, "among").pick(candidates),)


def _day_enders(charter: Charter) -> frozenset[str]:
    abilities = (a for role in charter.roles.values() for a in role.abilities)
    return frozenset(a.name for a in abilities if any(isinstance(e, EndDay) for e in a.effects))
