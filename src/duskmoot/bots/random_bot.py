"""Random play, as the published odds assume it.

Each day the table draws one living player, and everybody else votes for them. A team draws one
victim. Every other prompt gets a uniform legal choice, never a pass.
"""

from collections.abc import Hashable

from mypy_extensions import mypyc_attr

from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.chance import Dice
from duskmoot.engine.commands import Act, Command, Pass
from duskmoot.engine.offers import random_choices
from duskmoot.engine.phases import Phase
from duskmoot.engine.prompts import Prompt


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomBot:
    reconsiders: bool = False

    def __init__(self, coin: str) -> None:
        self._coin = coin
        self._phase: Phase | None = None
        self._living: tuple[int, ...] = ()
        self._draw = 0

    def dice(self, *key: Hashable) -> Dice:
        """Bots with one coin get the same dice for the same key, which is how they agree."""
        return Dice(self._coin, *key)

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """Powers come first, because a ballot or yielding the floor may end the step."""
        prompts = viewpoint.prompts()
        if not prompts:
            return None
        if powers := [p for p in prompts if not p.answered and p.kind not in ("ballot", "floor")]:
            return self._answer(viewpoint, powers)
        for prompt in prompts:
            if prompt.kind == "ballot" and (ballot := self._vote(viewpoint, prompt)):
                return ballot
            if prompt.kind == "floor" and prompt.awaited and not prompt.answered:
                return self._answer(viewpoint, [prompt])
        return None

    def _answer(self, viewpoint: Viewpoint, prompts: list[Prompt]) -> Command:
        seat, step, prompt = viewpoint.seat, viewpoint.step, prompts[0]
        if len(prompts) > 1:
            prompt = self.dice(step, seat, len(prompts)).pick(prompts)
        dice = self.dice(step, prompt.ability, None if prompt.kind == "team" else seat)
        return Act(seat, prompt.ability, random_choices(prompt, dice), step=step)

    def _drawn(self, phase: Phase, living: tuple[int, ...]) -> int:
        if phase is not self._phase or living is not self._living:
            self._phase, self._living = phase, living
            self._draw = self.dice(phase, len(living)).pick(living)
        return self._draw

    def _vote(self, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
        seat, step = viewpoint.seat, viewpoint.step
        drawn = self._drawn(viewpoint.phase, viewpoint.living)
        candidates = prompt.fields[0].choices
        if drawn != seat and drawn in candidates:
            ballot = (drawn,)
            return None if prompt.chosen == ballot else Act(seat, prompt.ability, ballot, step=step)
        if prompt.answered:
            return None
        if drawn == seat:
            return Pass(seat, prompt.ability, step=step) if prompt.can_pass else None
        return Act(seat, prompt.ability, (self.dice(step, "among").pick(candidates),), step=step)
