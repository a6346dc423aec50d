"""What it means to answer a prompt with "no one", in a script or a typed command."""

from duskmoot.engine.base.spelling import fold
from duskmoot.engine.messages.commands import Act, Pass
from duskmoot.engine.messages.prompts import Prompt

NO_ONE = ("noone", "nobody")
"""As folded names."""


def declined(seat: int, prompt: Prompt, answer: str) -> Act | Pass | None:
    """A pass, or an empty answer where only that is allowed. `None` if the words name a choice."""
    said = fold(answer)
    offered = (fold(str(choice)) for field in prompt.fields for choice in field.choices)
    if said not in NO_ONE or said in offered:
        return None
    if prompt.can_pass or any(field.fewest for field in prompt.fields):
        return Pass(seat, prompt.ability)
    return Act(seat, prompt.ability)
