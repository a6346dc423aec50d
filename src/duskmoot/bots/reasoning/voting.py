"""Whom a bot goes after by day, and its ballot."""

from collections.abc import Sequence
from math import exp

from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.messages.commands import Act, Command, Pass
from duskmoot.engine.messages.prompts import Prompt, seats_in

_MOST_BALLOTS = 3
"""With no news in between. Bots could otherwise chase one another's votes for ever."""
_INERTIA = 1.25
_STRONGEST_PULL = 2.5
"""The logarithm of the most that any wagon can outweigh."""
_URGENCY = 12
"""What is added to the level's `herd` when the bot's life or the day's verdict hangs on a wagon."""
_HEARD_FROM = 0.8
"""The share of the bots that must have voted before a vote counts as stalled."""
_OWN_WORD = 0.25
"""What having defended a player today leaves of the wish to vote for them."""
_TEAM_LEAD = 8
"""The pull of the vote of a person on its team."""
_ACCEPTABLE = 0.4
"""It votes for a lone candidate who has this share of its favourite's appeal."""


def suspect(mind: Mind, among: Sequence[int] | None = None, *, stalled: bool = False) -> int | None:
    """The player whom it would vote for now, with the wagons as they stand."""
    public, me, appeal = mind.public, mind.seat, mind.appeal()
    today = public.today
    stances, wagons = today.stances, today.wagons
    if among is None:
        among = (not today.electing and today.shortlist) or public.living
    mine, support = stances.get(me), dict(wagons)
    if mine is not None:
        support[mine] -= today.weight(me)
    in_danger = support.pop(me, 0) >= 2 and mind.knowledge.role not in mind.setup.martyrs
    urgent = stalled or in_danger
    herd = (mind.temper.herd + urgent * _URGENCY) / max(4, len(public.living) - 1)
    strongest, top = _STRONGEST_PULL + urgent, 0.0
    for seat, weight in support.items():
        if weight > top and appeal[seat] and seat in among:
            top = weight
    astray = exp(-min(strongest, herd * top))
    led = _led_to(mind) if public.people else None
    accusers = [seat for seat, accused in stances.items() if accused == me] if me in wagons else ()
    best, most = None, 0.0
    for seat in among:
        pull = appeal[seat]
        if seat in support:
            pull *= exp(-min(strongest, herd * (top - support[seat])))
            if seat == mine:
                pull *= _INERTIA
            if seat == led:
                pull *= _TEAM_LEAD
            if public.defences.get((me, seat)) == public.last_night:
                pull *= _OWN_WORD
        else:
            pull *= astray
        if accusers and seat in accusers:
            pull *= mind.temper.spite
        if pull > most:
            best, most = seat, pull
    return best


def target(mind: Mind, viewpoint: Viewpoint, prompt: Prompt) -> int | None:
    """Whom it wants its ballot to name. With `None` it abstains."""
    public, offered = mind.public, seats_in(prompt.fields[0].choices)
    today, me = public.today, mind.seat
    changes = today.changes.get(me, 0)
    if prompt.chosen and (changes >= _MOST_BALLOTS or (changes and _rides_the_leader(mind))):
        return seats_in(prompt.chosen)[0]
    choice = suspect(mind, offered, stalled=prompt.answered and _is_stalled(mind, viewpoint))
    if choice is None:
        # Its own results have cleared them all, so one of those must be wrong.
        rest = [seat for seat in offered if seat != me and seat not in mind.knowledge.partners]
        if prompt.can_pass and len(offered) < len(public.living) - 1:
            return None
        return max(rest or offered, key=mind.chances().__getitem__)
    if len(offered) == 1 and prompt.can_pass and today.stances.get(me) != choice:
        appeal = mind.appeal()
        if appeal[choice] < _ACCEPTABLE * max([appeal[seat] for seat in public.living]):
            return None
    return choice


def ballot(mind: Mind, prompt: Prompt, choice: int | None, step: int) -> Command | None:
    """The ballot for its choice, unless that one stands."""
    if choice is None:
        abstains = prompt.can_pass and (prompt.chosen is not None or not prompt.answered)
        return Pass(mind.seat, prompt.ability, step=step) if abstains else None
    if prompt.chosen == (choice,):
        return None
    return Act(mind.seat, prompt.ability, (choice,), step=step)


def _rides_the_leader(mind: Mind) -> bool:
    """Only news moves a bot off the leading wagon."""
    today = mind.public.today
    choice = today.stances.get(mind.seat)
    if choice is None or today.ballots.get(mind.seat) != (choice,):
        return False
    weight = today.wagons[choice]
    return weight >= 2 and sum([other >= weight for other in today.wagons.values()]) == 1


def people_have_voted(mind: Mind) -> bool:
    public = mind.public
    return all(seat in public.today.ballots for seat in public.people if seat in public.living)


def _is_stalled(mind: Mind, viewpoint: Viewpoint) -> bool:
    """Whether the table has voted, and the day will come to nothing unless some give way."""
    public = mind.public
    bots = len(public.living) - len(public.people.intersection(public.living))
    if len(public.today.ballots) < _HEARD_FROM * bots:
        return False
    needed, votes = viewpoint.votes_needed(), public.today.votes(mind.seat)
    if needed is None:
        return False
    # While a person has yet to vote, the last ballot is theirs to cast.
    return max(map(votes.count, votes), default=0) < needed - (not people_have_voted(mind))


def _led_to(mind: Mind) -> int | None:
    if not mind.knowledge.villain:
        return None
    leaders = sorted(mind.public.people & mind.knowledge.allies)
    return next((s for s in map(mind.public.today.stances.get, leaders) if s is not None), None)
