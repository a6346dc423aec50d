"""The rest of a day's business: standing, electing, nominating and motions."""

from duskmoot.bots.reasoning import voting
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Command, Pass
from duskmoot.engine.messages.prompts import Prompt, seats_in
from duskmoot.engine.procedure.candidacy import STAND

_AMBITION = 25
"""The percentage of players with nothing to tell who stand all the same."""
_WORTH_A_SEAT = 0.45
"""The least that a motion must be expected to remove in villains, for each player."""
_ENOUGH_NOMINEES = 3


def answer(mind: Mind, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """What it says to a prompt about the floor, or to a ballot that puts nobody out by name."""
    if prompt.answered:
        return None
    me, step = mind.seat, viewpoint.step
    if prompt.kind == "ballot":
        field = prompt.fields[0]
        if field.kind == "seat":
            choice = max(seats_in(field.choices), key=lambda seat: _liking(mind, seat))
            return Act(me, prompt.ability, (choice,), step=step)
        word = field.choices[0 if _favours(mind, viewpoint.in_question()) else -1]
        return Act(me, prompt.ability, (word,), step=step)
    if prompt.ability == STAND:
        # Whoever will have results to tell stands, true or false.
        stands = mind.setup.learns(mind.story().role) or mind.dice("stand").hits(_AMBITION)
        return (Act if stands else Pass)(me, prompt.ability, step=step)
    choices = random_choices(prompt, mind.dice(step)) if prompt.fields else ()
    return Act(me, prompt.ability, choices, step=step)


def nomination(mind: Mind, prompt: Prompt, step: int) -> Command | None:
    """Its suspect or, while the table has no choice, its next one."""
    nominees, offered = mind.public.today.nominees, seats_in(prompt.fields[0].choices)
    choice = voting.suspect(mind, offered)
    if choice in nominees and len(set(nominees)) == 1 and mind.chances()[nominees[0]] < 0.6:
        choice = voting.suspect(mind, [seat for seat in offered if seat not in nominees])
    if choice is None or choice in nominees:
        return None
    appeal = mind.appeal()
    if (
        len(nominees) >= _ENOUGH_NOMINEES
        and 2 * max([appeal[s] for s in nominees]) > appeal[choice]
    ):
        return None
    return Act(mind.seat, prompt.ability, (choice,), step=step)


def _liking(mind: Mind, seat: int) -> float:
    """An office goes to a trusted player, above all one with results. Nobody backs themself."""
    if seat == mind.seat:
        return 0
    claim = mind.public.claims.get(seat)
    informed = 4 if claim and mind.setup.learns(claim) else 1
    backers = 1 + sum(seat in seats for seats in mind.public.today.backing.values())
    return informed * backers * (1.01 - mind.chances()[seat]) / (0.2 + mind.appeal()[seat])


def _favours(mind: Mind, seats: tuple[int, ...]) -> bool:
    public, today = mind.public, mind.public.today
    if not today.shortlist and (not seats or set(seats) >= set(public.living)):
        # It is about nobody in particular, as when the table asks the host a question.
        return mind.dice("motion").hits(85)
    if mind.seat in seats:
        return today.electing
    appeal = mind.appeal()
    villains = sum(appeal[seat] / (1 + appeal[seat]) for seat in seats)
    return (villains >= _WORTH_A_SEAT * len(seats)) != today.electing
