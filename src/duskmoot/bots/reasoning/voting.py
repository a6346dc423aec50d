"""A ballot against a player."""

from duskmoot.bots.reasoning.seat_knowledge import SeatKnowledge
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.messages.commands import Act, Choice, Command, Pass
from duskmoot.engine.messages.prompts import Prompt, seats_in

_AS_GOOD = 0.7
"""A bot joins a larger following against anybody whom it finds at least this fraction as suspect
as its own first choice."""
_MOST_BALLOTS = 4
"""With no news in between. Two bots can otherwise chase each other's votes for ever."""
_EXPOSED = 0.6
"""A villain gives up a teammate whom the table suspects this much."""


def ballot(knowledge: SeatKnowledge, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """A ballot that differs from the one that stands, if the bot wants to cast one now."""
    me, step = knowledge.seat, viewpoint.step
    if prompt.answered and not knowledge.public.ballots and viewpoint.ballots_are_sealed():
        return None
    if prompt.answered and knowledge.public.recent_voters.count(me) >= _MOST_BALLOTS:
        return None
    target = _target(knowledge, prompt)
    if target is None:
        abstains = prompt.can_pass and (prompt.chosen is not None or not prompt.answered)
        return Pass(me, prompt.ability, step=step) if abstains else None
    if prompt.chosen == (target,) or _would_cut_people_short(knowledge, viewpoint, target):
        return None
    return Act(me, prompt.ability, (target,), step=step)


def people_have_voted(knowledge: SeatKnowledge) -> bool:
    public = knowledge.public
    return all(seat in public.ballots for seat in public.people if seat in public.living)


def _would_cut_people_short(knowledge: SeatKnowledge, viewpoint: Viewpoint, target: int) -> bool:
    if not knowledge.public.people or people_have_voted(knowledge):
        return False
    needed = viewpoint.ends_debate_at()
    return needed is not None and knowledge.public.votes(knowledge.seat).count(target) + 1 >= needed


def _target(knowledge: SeatKnowledge, prompt: Prompt) -> int | None:
    public, offered = knowledge.public, prompt.fields[0].choices
    if knowledge.villain and (plot := _plot(knowledge, offered)) is not None:
        return plot
    state = (public.edition, public.phase, offered, prompt.can_pass, public.tied)
    if knowledge.leaning[0] != state:
        knowledge.leaning = (state, _acceptable(knowledge, prompt))
    acceptable = knowledge.leaning[1]
    if not acceptable:
        return None
    if prompt.answered:
        return max(acceptable, key=public.votes(knowledge.seat).count)
    # The town must not scatter, but the earliest voters must not decide every day either.
    return public.suspect if public.suspect in acceptable else acceptable[0]


def _acceptable(knowledge: SeatKnowledge, prompt: Prompt) -> list[int]:
    public = knowledge.public
    offered = [seat for seat in seats_in(prompt.fields[0].choices) if seat != knowledge.seat]
    appeal = appeal_to(knowledge)
    if knowledge.seat in (*public.tied, *public.nominees) and offered:
        # An abstention could only help to put it out itself.
        return [max([s for s in offered if s in public.tied] or offered, key=appeal.__getitem__)]
    bar = _AS_GOOD * max(
        [appeal[seat] for seat in public.living if seat != knowledge.seat], default=0
    )
    acceptable = [seat for seat in offered if appeal[seat] >= bar]
    if not acceptable and len(offered) > 1:
        acceptable = [seat for seat in offered if appeal[seat]]
    if not acceptable and not prompt.can_pass:
        acceptable = offered
    return sorted(acceptable, key=appeal.__getitem__, reverse=True)


def appeal_to(knowledge: SeatKnowledge) -> list[float]:
    """How much it would like to see each player voted out."""
    public = knowledge.public
    appeal = (
        _villains_appeal(knowledge) if knowledge.villain else public.appeal(knowledge.suspicions)
    )
    for friend in knowledge.partners | (knowledge.allies if knowledge.decoy else set()):
        appeal[friend] = 0
    return appeal


def _villains_appeal(knowledge: SeatKnowledge) -> list[float]:
    """A villain votes as an honest player would, but spares teammates if people may be swayed."""
    public = knowledge.public
    suspicions = public.suspicions()
    appeal = public.appeal(suspicions)
    for ally in () if public.people.isdisjoint(public.living) else knowledge.allies:
        if suspicions[ally] < _EXPOSED:
            appeal[ally] = 0
    return appeal


def _plot(knowledge: SeatKnowledge, offered: tuple[Choice, ...]) -> int | None:
    """The choice of a person on the team, or an outsider to whom the team can swing the vote."""
    public = knowledge.public
    for person in sorted(public.people & knowledge.allies):
        for target in public.ballots.get(person, ()):
            if target in offered:
                return target
    suspect = public.suspect
    if suspect != knowledge.seat and suspect not in knowledge.allies:
        return None
    team = {knowledge.seat, *knowledge.allies}.intersection(public.living)
    # A block that fails only shows who is in it, so those yet to vote count as lost.
    honest = [t for s in public.living if s not in team for t in public.ballots.get(s, (suspect,))]
    scapegoat = max([s for s in seats_in(offered) if s not in team], key=honest.count, default=None)
    if scapegoat is None or honest.count(scapegoat) + len(team) <= honest.count(suspect):
        return None
    return scapegoat
