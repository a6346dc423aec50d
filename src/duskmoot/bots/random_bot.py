"""Random play, as the published odds assume it.

Each day the table draws one living player, and everybody else votes for them. A team draws one
victim. Every other prompt gets a uniform legal choice, never a pass.
"""

from collections.abc import Hashable

from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.chance import Dice
from duskmoot.engine.commands import Act, Command, Pass
from duskmoot.engine.offers import random_choices
from duskmoot.engine.phases import Phase
from duskmoot.engine.prompts import Prompt


class RandomBot:
    reconsiders = False

    def __init__(self, coin: str) -> None:
        self._coin = coin
        self._draw: tuple[Phase, tuple[int, ...], int] | None = None

    def dice(self, *key: Hashable) -> Dice:
        """Bots with one coin get the same dice for the same key, which is how they agree."""
        return Dice(self._coin, *key)

    def move(self, viewpoint: Viewpoint) -> Command | None:
        unanswered = []
        for prompt in viewpoint.prompts():
            if prompt.kind == "ballot":
                if ballot := self._vote(viewpoint, prompt):
                    return ballot
            elif not prompt.answered and (prompt.kind != "floor" or prompt.awaited):
                unanswered.append(prompt)
        if not unanswered:
            return None
        seat, step, prompt = viewpoint.seat, viewpoint.step, unanswered[0]
        if len(unanswered) > 1:
            # Powers come before yielding the floor, which may end the step.
            powers = [prompt for prompt in unanswered if prompt.kind != "floor"]
            prompt = self.dice(step, seat, len(powers)).pick(powers or unanswered)
        dice = self.dice(step, prompt.ability, None if prompt.kind == "team" else seat)
        return Act(seat, prompt.ability, random_choices(prompt, dice), step=step)

    def _drawn(self, phase: Phase, living: tuple[int, ...]) -> int:
        if self._draw is None or self._draw[:2] != (phase, living):
            self._draw = (phase, living, self.dice(phase, len(living)).pick(living))
        return self._draw[2]

    def _vote(self, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
        seat, step = viewpoint.seat, viewpoint.step
        drawn = self._drawn(viewpoint.phase, viewpoint.living)
        candidates = prompt.fields[0].choices
        if drawn != seat and drawn in candidates:
            ballot = Act(seat, prompt.ability, (drawn,), step=step)
            return None if prompt.chosen == (drawn,) else ballot
        if prompt.answered:
            return None
        if drawn == seat:
            return Pass(seat, prompt.ability, step=step) if prompt.can_pass else None
        return Act(seat, prompt.ability, (self.dice(step, "among").pick(candidates),), step=step)
