"""The rest of a day's business: standing, electing, nominating and motions."""

from duskmoot.bots.reasoning import voting
from duskmoot.bots.reasoning.seat_knowledge import SeatKnowledge
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Command, Pass
from duskmoot.engine.messages.prompts import Prompt, seats_in
from duskmoot.engine.procedure.candidacy import STAND
from duskmoot.engine.procedure.polls import POLL_INTENTS

_AMBITION = 25
"""The percentage of players with nothing to tell who stand all the same."""
_WORTH_A_SEAT = 0.5
"""The least that a motion must be expected to remove in villains, for each player."""


def answer(knowledge: SeatKnowledge, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """What it says now to a ballot, or to a prompt about the floor."""
    if prompt.kind == "ballot":
        return _ballot(knowledge, viewpoint, prompt)
    if prompt.kind != "floor" or prompt.answered:
        return None
    step = viewpoint.step
    if prompt.ability == STAND:
        return _candidacy(knowledge, prompt, step)
    choices = random_choices(prompt, knowledge.public.dice(step)) if prompt.fields else ()
    return Act(knowledge.seat, prompt.ability, choices, step=step)


def _ballot(knowledge: SeatKnowledge, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """Its ballot in any poll, by what it means to be named there."""
    field = prompt.fields[0]
    if field.kind == "seat" and POLL_INTENTS.get(prompt.ability, "harm") == "harm":
        return voting.ballot(knowledge, viewpoint, prompt)
    if prompt.answered:
        return None
    if field.kind == "seat":
        choice = max(seats_in(field.choices), key=lambda seat: _liking(knowledge, seat))
        return Act(knowledge.seat, prompt.ability, (choice,), step=viewpoint.step)
    in_favour, against = field.choices[0], field.choices[-1]
    answer = in_favour if _favours(knowledge, viewpoint.in_question()) else against
    return Act(knowledge.seat, prompt.ability, (answer,), step=viewpoint.step)


def _candidacy(knowledge: SeatKnowledge, prompt: Prompt, step: int) -> Command:
    """Whoever will have results to tell stands, and so does one of each team of villains."""
    me, public = knowledge.seat, knowledge.public
    if knowledge.villain:
        team = sorted({me, *knowledge.allies}.intersection(public.living))
        stands = me == max(team, key=public.whims("liar").__getitem__, default=None)
    else:
        informed = "learn" in knowledge.setup.intents[knowledge.role]
        stands = informed or public.dice(me, "stand").hits(_AMBITION)
    return (Act if stands else Pass)(me, prompt.ability, step=step)


def nomination(knowledge: SeatKnowledge, prompt: Prompt, step: int) -> Command | None:
    """Its suspect, unless a worse one is up already and the table has a choice."""
    appeal, nominees = voting.appeal_to(knowledge), set(knowledge.public.nominees)
    offered = seats_in(prompt.fields[0].choices)
    fresh = [seat for seat in offered if seat not in nominees and not knowledge.is_ours(seat)]
    suspect = max(fresh, key=appeal.__getitem__, default=None)
    rivals = [appeal[seat] for seat in nominees if not knowledge.is_ours(seat)]
    if suspect is None or (len(nominees) > 1 and max(rivals, default=0) >= appeal[suspect]):
        return None
    return Act(knowledge.seat, prompt.ability, (suspect,), step=step)


def _liking(knowledge: SeatKnowledge, seat: int) -> float:
    """A table at which everybody voted for themself would elect nobody."""
    if seat == knowledge.seat:
        return 0
    public = knowledge.public
    trust = 1 - (public.suspicions() if knowledge.villain else knowledge.suspicions)[seat]
    return (knowledge.is_ours(seat) + trust + 1e-6) * public.whims("office")[seat]


def _favours(knowledge: SeatKnowledge, seats: tuple[int, ...]) -> bool:
    public = knowledge.public
    if not public.tied and (not seats or set(seats) >= set(public.living)):
        # It is about nobody in particular, as when the table asks the host a question.
        return True
    if any(map(knowledge.is_ours, seats)):
        return public.electing
    if knowledge.villain:
        return not public.electing
    villains = sum(knowledge.suspicions[seat] for seat in seats)
    return (villains >= _WORTH_A_SEAT * len(seats)) != public.electing
