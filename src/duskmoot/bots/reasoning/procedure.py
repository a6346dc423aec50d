"""The rest of a day's business: standing, electing, nominating and motions."""

from duskmoot.bots.reasoning import talk, voting
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Command, Declare, Pass
from duskmoot.engine.messages.prompts import Prompt, seats_in
from duskmoot.engine.procedure.candidacy import STAND

_AMBITIOUS = 0.7
"""A bot this ambitious stands with nothing to tell."""
_STUBBORN = 0.85
"""A bot this contrary stays in the race against somebody who has."""
_MOST_BACKERS = 2
"""Of one candidate, who say so."""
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
            said = _canvass(mind, viewpoint, choice)
            return said or Act(me, prompt.ability, (choice,), step=step)
        word = field.choices[0 if _favours(mind, viewpoint.in_question()) else -1]
        return Act(me, prompt.ability, (word,), step=step)
    if prompt.ability == STAND:
        # Whoever will have results to tell stands, true or false.
        stands = mind.setup.learns(mind.story().role) or mind.temper.ambition > _AMBITIOUS
        return (Act if stands else Pass)(me, prompt.ability, step=step)
    choices = random_choices(prompt, mind.dice(step)) if prompt.fields else ()
    return Act(me, prompt.ability, choices, step=step)


def withdrawal(mind: Mind, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """A candidate with nothing to tell makes way for one who has results, once it has spoken."""
    public, me, learns = mind.public, mind.seat, mind.setup.learns
    informed = [seat for seat in public.today.candidates if learns(public.claims.get(seat, ""))]
    if not informed or learns(mind.story().role) or mind.temper.contrary > _STUBBORN:
        return None
    if me not in public.today.said and not viewpoint.has_floor():
        return None
    heir = max(informed, key=lambda seat: _liking(mind, seat))
    if not public.today.has_said(me, "step-down", heir) and talk.may_talk(mind, viewpoint):
        return Declare(me, "defend", heir, reason="step-down")
    return Act(me, prompt.ability, step=viewpoint.step)


def nomination(mind: Mind, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """Its suspect or, while the table has no choice, its next one."""
    today, me = mind.public.today, mind.seat
    nominees, offered = today.nominees, seats_in(prompt.fields[0].choices)
    if not nominees and _can_wait_a_day(mind):
        return None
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
    unexplained = today.stances.get(me) != choice and not today.has_said(me, "second", choice)
    if unexplained and talk.may_talk(mind, viewpoint):
        return Declare(me, "accuse", choice, reason="second")
    return Act(me, prompt.ability, (choice,), step=viewpoint.step)


def _can_wait_a_day(mind: Mind) -> bool:
    """An even table has a life to spare, and on the first day it is better spent on a check."""
    public, setup = mind.public, mind.setup
    nothing_known = len(public.living) == setup.players and not public.reports
    is_even = setup.players % 2 == 0 and setup.ends_at_parity
    return (
        nothing_known
        and is_even
        and public.phase.number == 1
        and any(map(setup.learns, setup.powers))
    )


def _canvass(mind: Mind, viewpoint: Viewpoint, choice: int) -> Declare | None:
    """Before its ballot for an office it asks for votes, or says who has its own."""
    today, me = mind.public.today, mind.seat
    if any(said.reason in ("campaign", "backing") for said in today.said.get(me, ())):
        return None
    if not talk.may_talk(mind, viewpoint):
        return None
    if choice == me:
        suspect = voting.suspect(mind)
        return None if suspect is None else Declare(me, "accuse", suspect, reason="campaign")
    backers = sum(said.reason == "backing" for said in today.about.get(choice, ()))
    speaks = not backers or (backers < _MOST_BACKERS and mind.feels_like_talking())
    return Declare(me, "defend", choice, reason="backing") if speaks else None


def _liking(mind: Mind, seat: int) -> float:
    """An office goes to a trusted player, above all one with results, or one who asks for it."""
    public = mind.public
    has_results = mind.setup.learns(public.claims.get(seat, ""))
    if seat == mind.seat and not (has_results or mind.temper.ambition > _AMBITIOUS):
        return 0
    informed = 6 if has_results else 1
    backers = 1 + sum(seat in seats for seats in public.today.backing.values())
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
