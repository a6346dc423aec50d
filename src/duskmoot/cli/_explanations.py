"""Explanations as commands print them."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from msgspec import Struct

from duskmoot.cli._output import say

if TYPE_CHECKING:
    from duskmoot.engine.messages.events import Event
    from duskmoot.engine.model.definitions import Charter
    from duskmoot.records.holders import Holders


class Worded(Struct, frozen=True):
    phase: str
    topic: str
    text: str


def word_explanations(
    events: "Sequence[Event]", charter: "Charter", holders: "Holders"
) -> list[Worded]:
    from duskmoot.records import explain
    from duskmoot.rulesets import RULESETS

    speaker = RULESETS[charter.ruleset].speaker(holders.last, charter)
    names = [name for seat in range(len(holders.last)) for name in holders.of_seat(seat)]
    return [
        Worded(str(told.phase), explanation.topic, _opened(speaker.say(explanation.text), names))
        for told in holders.explained(explain(events, charter))
        for explanation in told.explanations
    ]


def _opened(sentence: str, names: Sequence[str]) -> str:
    """With a capital, unless it begins with a player's name."""
    if any(re.match(rf"{re.escape(name)}(?!\w)", sentence) for name in names):
        return sentence
    return sentence[:1].upper() + sentence[1:]


def print_explanations(explanations: list[Worded]) -> None:
    if not explanations:
        say("Nothing needs explaining: nobody died, and no action failed.\n")
    for phase, group in groupby(explanations, lambda explanation: explanation.phase):
        say(f"Why, in {phase}:")
        for explanation in group:
            say(f"  {explanation.text}")
        say()
