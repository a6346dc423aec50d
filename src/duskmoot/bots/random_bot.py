"""Random play, as the published odds assume it.

Each day the table draws one living player, and everybody else votes for them. An election has a
draw of its own, and a team draws one victim. Every other prompt gets a uniform legal choice, never
a pass.
"""

from collections.abc import Hashable
from functools import lru_cache

from duskmoot.abilities.interrupt import EndDay
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Choice, Command, Pass
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.procedure.polls import POLL_INTENTS

ENDS_A_DAY = 1
"""The percentage of steps at which it uses an ability that ends the day, or no day would last."""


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
        """Powers come first, because a ballot or yielding the floor may end the step."""
        prompts = viewpoint.prompts()
        if prompts and (day_enders := _day_enders(viewpoint.rules)):
            tempted = self.dice(viewpoint.step, viewpoint.seat, "end").hits(ENDS_A_DAY)
            prompts = [p for p in prompts if tempted or p.ability not in day_enders]
        for prompt in prompts:
            if _is_open_power(prompt):
                return self._answer(viewpoint, self._one_power(viewpoint, prompts))
        for prompt in prompts:
            if prompt.kind == "ballot" and (ballot := self._vote(viewpoint, prompt)) is not None:
                return ballot
            if prompt.kind == "floor" and prompt.awaited and not prompt.answered:
                seat, step = viewpoint.seat, viewpoint.step
                if prompt.can_pass and self.dice(step, prompt.ability, seat, "pass").hits(50):
                    return Pass(seat, prompt.ability, step=step)
                return self._answer(viewpoint, prompt)
        return None

    def _one_power(self, viewpoint: Viewpoint, prompts: list[Prompt]) -> Prompt:
        powers = prompts if len(prompts) == 1 else [p for p in prompts if _is_open_power(p)]
        if len(powers) == 1:
            return powers[0]
        return self.dice(viewpoint.step, viewpoint.seat, len(powers)).pick(powers)

    def _answer(self, viewpoint: Viewpoint, prompt: Prompt) -> Command:
        seat, step = viewpoint.seat, viewpoint.step
        if prompt.kind == "team":
            return self._answer_as_one(viewpoint, prompt)
        dice = self.dice(step, prompt.ability, seat)
        return Act(seat, prompt.ability, random_choices(prompt, dice), step=step)

    def _agreed(self, step: int, prompt: Prompt) -> tuple[Choice, ...]:
        """A team's members would all draw the same, so the last draw is kept for the next."""
        if step != self._team_step or prompt != self._team_prompt:
            self._team_step, self._team_prompt = step, prompt
            self._team_draw = random_choices(prompt, self.dice(step, prompt.ability, None))
        return self._team_draw

    def _answer_as_one(self, viewpoint: Viewpoint, prompt: Prompt) -> Command:
        step = viewpoint.step
        return Act(viewpoint.seat, prompt.ability, self._agreed(step, prompt), step=step)

    def _drawn(self, phase: Phase, living: tuple[int, ...]) -> int:
        if phase is not self._phase or living is not self._living:
            self._phase, self._living = phase, living
            self._draw = self.dice(phase, len(living)).pick(living)
        return self._draw

    def _vote(self, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
        seat, step = viewpoint.seat, viewpoint.step
        if POLL_INTENTS.get(prompt.ability, "harm") != "harm":
            return None if prompt.answered else self._answer_as_one(viewpoint, prompt)
        drawn = self._drawn(viewpoint.phase, viewpoint.living)
        candidates = prompt.fields[0].choices
        if drawn != seat and drawn in candidates:
            stands = prompt.answered and prompt.chosen == (drawn,)
            return None if stands else Act(seat, prompt.ability, (drawn,), step=step)
        if prompt.answered:
            return None
        if drawn == seat:
            return Pass(seat, prompt.ability, step=step) if prompt.can_pass else None
        return Act(seat, prompt.ability, (self.dice(step, "among").pick(candidates),), step=step)


def _is_open_power(prompt: Prompt) -> bool:
    return not prompt.answered and prompt.kind != "ballot" and prompt.kind != "floor"


@lru_cache(maxsize=64)
def _day_enders(rules: Rules) -> frozenset[str]:
    abilities = (a for role in rules.charter.roles.values() for a in role.abilities)
    return frozenset(a.name for a in abilities if any(isinstance(e, EndDay) for e in a.effects))
