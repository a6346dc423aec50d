"""Explanations as commands print them."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec import Struct

from duskmoot.cli._output import say

if TYPE_CHECKING:
    from duskmoot.engine.events import Event
    from duskmoot.engine.roles import Charter
    from duskmoot.wording import Speaker


class Worded(Struct, frozen=True):
    phase: str
    topic: str
    text: str


def word_explanations(
    events: "Sequence[Event]", charter: "Charter", speaker: "Speaker"
) -> list[Worded]:
    from duskmoot.records import explain

    return [
        Worded(str(told.phase), explanation.topic, speaker.say(explanation.text))
        for told in explain(events, charter)
        for explanation in told.explanations
    ]


def print_explanations(explanations: list[Worded]) -> None:
    if not explanations:
        say("Nothing needs explaining: nobody died, and no action failed.\n")
    for phase, group in groupby(explanations, lambda explanation: explanation.phase):
        say(f"Why, in {phase}:")
        for explanation in group:
            say(f"  {explanation.text}")
        say()
