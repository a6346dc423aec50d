"""Whom a bot goes after by day, and its ballot."""

from collections.abc import Sequence
from math import exp

from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.messages.commands import Act, Command, Pass
from duskmoot.engine.messages.prompts import Prompt, seats_in

_MOST_BALLOTS = 3
"""With no news in between. Bots could otherwise chase one another's votes for ever."""
_INERTIA = 1.5
_STRONGEST_PULL = 3.5
"""The logarithm of the most that any wagon can outweigh."""
_URGENCY = 16
"""What is added to the level's `herd` when the bot's life or the day's verdict hangs on a wagon."""
_HEARD_FROM = 0.8
"""The share of the bots that must have voted before a vote counts as stalled."""
_OWN_WORD = 0.1
"""What having defended a player today leaves of the wish to vote for them."""
_GUIDANCE = 3
"""The pull of a proven player's vote, beyond that of any other."""
_TEAM_LEAD = 30
"""The pull of the vote of a person on its team."""
_ACCEPTABLE = 0.2
"""It votes for a lone candidate who has this share of its favourite's appeal."""


def suspect(mind: Mind, among: Sequence[int] | None = None, *, stalled: bool = False) -> int | None:
    """The player whom it would vote for now, with the wagons as they stand."""
    public, me, appeal = mind.public, mind.seat, mind.appeal()
    today = public.today
    if among is None:
        among = (not today.electing and today.shortlist) or public.living
    if not among:
        return None
    favourite = max(among, key=appeal.__getitem__)
    if not today.wagons and me not in today.said:
        return favourite if appeal[favourite] else None
    pulls, alone = _wagon_pulls(mind, appeal, among, stalled=stalled)
    # Its favourite among the rest stands for them all.
    if favourite not in pulls:
        pulls[favourite] = appeal[favourite] * alone
    for seat, accused in today.stances.items() if me in today.wagons else ():
        if accused == me and seat in among:
            pulls[seat] = pulls.get(seat, appeal[seat] * alone) * mind.temper.spite
    for guide in public.trusted().guides if public.claims else ():
        if guide != me and (led := today.stances.get(guide)) in pulls:
            pulls[led] *= _GUIDANCE
    if me in today.stances or me in today.said or public.people:
        _lean(mind, pulls)
    best = max(pulls, key=pulls.__getitem__)
    return best if pulls[best] else None


def _wagon_pulls(
    mind: Mind, appeal: list[float], among: Sequence[int], *, stalled: bool
) -> tuple[dict[int, float], float]:
    """The appeal of those with a wagon, as its size changes it, and the factor for all others."""
    public, me, allies = mind.public, mind.seat, mind.knowledge.allies
    wagons, mine, table = public.today.wagons, public.today.stances.get(me), len(public.living) - 1
    in_danger = (against_me := wagons.get(me, 0)) >= 2 and all(
        weight - (seat == mine) <= against_me + 1 for seat, weight in wagons.items()
    )
    urgent = stalled or (in_danger and mind.knowledge.role not in mind.setup.martyrs)
    herd = (mind.temper.herd + urgent * _URGENCY) / max(4, table)
    pulls, top = {}, 0.0
    for seat, weight in wagons.items():
        if appeal[seat] and seat in among:
            others = weight - (seat == mine)
            # Its teammate can still be saved, or it believes the claim that the wagon has met.
            if seat in mind.believed or (seat in allies and 2 * others <= table):
                others = 0
            pulls[seat] = others
            top = others if others > top else top
    alone = exp(-min(_STRONGEST_PULL + urgent, herd * top))
    for seat, others in pulls.items():
        pull = exp(herd * (others - top))
        pulls[seat] = appeal[seat] * (pull if pull > alone else alone)
    return pulls, alone


def _lean(mind: Mind, pulls: dict[int, float]) -> None:
    """It is slow to go back on its word, and quick to follow a person on its team."""
    public, me = mind.public, mind.seat
    if (mine := public.today.stances.get(me)) in pulls:
        pulls[mine] *= _INERTIA
    for said in public.today.said.get(me, ()):
        if said.statement == "defend" and said.reason != "mistaken" and said.target in pulls:
            pulls[said.target] *= _OWN_WORD
    if public.people and mind.knowledge.villain:
        for person in public.people & mind.knowledge.allies:
            if (led := public.today.stances.get(person)) in pulls:
                pulls[led] *= _TEAM_LEAD


def target(mind: Mind, viewpoint: Viewpoint, prompt: Prompt) -> int | None:
    """Whom it wants its ballot to name. With `None` it abstains."""
    public = mind.public
    offered: tuple[int, ...] = prompt.fields[0].choices  # type: ignore[assignment]
    today, me = public.today, mind.seat
    speaker, edition, accused = today.pledge
    if speaker == me and edition == public.edition and accused in offered:
        return accused
    if mind.knowledge.villain and public.people and (led := _led_to(mind)) in offered:
        return led
    if mind.knowledge.villain and (victim := _winning_wagon(mind, viewpoint)) in offered:
        return victim
    if prompt.chosen and (today.changes.get(me, 0) >= _MOST_BALLOTS or _rides_the_leader(mind)):
        return seats_in(prompt.chosen)[0]
    choice = suspect(mind, offered, stalled=prompt.answered and _is_stalled(mind, viewpoint))
    if choice is None:
        # Its own results have cleared them all, so one of those must be wrong.
        rest = [seat for seat in offered if seat != me and seat not in mind.knowledge.partners]
        if prompt.can_pass and len(offered) < len(public.living) - 1:
            return None
        return max(rest or offered, key=mind.chances().__getitem__)
    has_doubts = today.stances.get(me) != choice or choice in today.escapes
    if len(offered) == 1 and prompt.can_pass and has_doubts:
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


def is_content(mind: Mind) -> bool:
    """Whether it is on the leading wagon, with no news since and nothing to say to anybody."""
    today, me = mind.public.today, mind.seat
    if mind.public.people or me in today.unanswered or today.last_voter == me:
        return False
    return _rides_the_leader(mind)


def _rides_the_leader(mind: Mind) -> bool:
    today, me = mind.public.today, mind.seat
    choice = today.stances.get(me)
    return me in today.changes and choice == today.leader and today.ballots.get(me) == (choice,)


def people_have_voted(mind: Mind) -> bool:
    public = mind.public
    return all(seat in public.today.ballots for seat in public.people if seat in public.living)


def _led_to(mind: Mind) -> int | None:
    """The choice of a person on its team, unless its own story has cleared that player."""
    leaders = sorted(mind.public.people & mind.knowledge.allies)
    choices = [seat for seat in map(mind.public.today.stances.get, leaders) if seat is not None]
    return next((seat for seat in choices if mind.appeal()[seat]), None)


def _winning_wagon(mind: Mind, viewpoint: Viewpoint) -> int | None:
    """An outsider whom the team can put out at a stroke, when that would win the game."""
    public, allies = mind.public, mind.knowledge.allies
    if not allies or 2 * len(allies) + 4 < len(public.living):
        return None
    team = {mind.seat, *allies}.intersection(public.living)
    if 2 * len(team) + 2 < len(public.living) or not (needed := viewpoint.votes_needed()):
        return None
    if not Dice(mind.coin, "block", public.phase.number).hits(round(100 * mind.level.nerve)):
        return None
    votes = [s for voter, seats in public.today.ballots.items() if voter not in team for s in seats]
    open_to_it = [seat for seat in votes if seat not in team and mind.appeal()[seat]]
    return next((seat for seat in open_to_it if votes.count(seat) + len(team) >= needed), None)


def _is_stalled(mind: Mind, viewpoint: Viewpoint) -> bool:
    """Whether the table has voted, and the day will come to nothing unless some give way."""
    public = mind.public
    bots = len(public.living) - len(public.people.intersection(public.living))
    if len(public.today.ballots) < _HEARD_FROM * bots or not (needed := viewpoint.votes_needed()):
        return False
    votes = public.today.votes(mind.seat)
    return max(map(votes.count, votes), default=0) < needed
