"""The day's ballot."""

from duskmoot.bots.reasoning.mind import Mind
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


def ballot(mind: Mind, viewpoint: Viewpoint, prompt: Prompt) -> Command | None:
    """A ballot that differs from the one that stands, if the bot wants to cast one now."""
    me, step, field = mind.seat, viewpoint.step, prompt.fields[0]
    if field.kind != "seat":
        # A motion, such as asking the host a question. Its first answer is in favour.
        return None if prompt.answered else Act(me, prompt.ability, field.choices[:1], step=step)
    if prompt.answered and mind.ledger.recent_voters.count(me) >= _MOST_BALLOTS:
        return None
    target = _target(mind, prompt)
    if target is None:
        abstains = prompt.can_pass and (prompt.chosen is not None or not prompt.answered)
        return Pass(me, prompt.ability, step=step) if abstains else None
    if prompt.chosen == (target,) or _would_cut_people_short(mind, viewpoint, target):
        return None
    return Act(me, prompt.ability, (target,), step=step)


def people_have_voted(mind: Mind) -> bool:
    ledger = mind.ledger
    return all(seat in ledger.ballots for seat in ledger.people if seat in ledger.living)


def _would_cut_people_short(mind: Mind, viewpoint: Viewpoint, target: int) -> bool:
    if not mind.ledger.people or people_have_voted(mind):
        return False
    needed = viewpoint.ends_debate_at()
    return needed is not None and mind.ledger.votes(mind.seat).count(target) + 1 >= needed


def _target(mind: Mind, prompt: Prompt) -> int | None:
    ledger, offered = mind.ledger, prompt.fields[0].choices
    if mind.villain and (plot := _plot(mind, offered)) is not None:
        return plot
    state = (ledger.edition, ledger.phase, offered, prompt.can_pass)
    if mind.leaning[0] != state:
        mind.leaning = (state, _acceptable(mind, prompt))
    acceptable = mind.leaning[1]
    if not acceptable:
        return None
    if prompt.answered:
        return max(acceptable, key=ledger.votes(mind.seat).count)
    # The town must not scatter, but the earliest voters must not decide every day either.
    return ledger.suspect if ledger.suspect in acceptable else acceptable[0]


def _acceptable(mind: Mind, prompt: Prompt) -> list[int]:
    ledger = mind.ledger
    offered = [seat for seat in seats_in(prompt.fields[0].choices) if seat != mind.seat]
    appeal = _villains_appeal(mind) if mind.villain else ledger.appeal(mind.suspicions)
    bar = _AS_GOOD * max([appeal[seat] for seat in ledger.living if seat != mind.seat], default=0)
    acceptable = [seat for seat in offered if appeal[seat] >= bar]
    if not acceptable and len(offered) > 1:
        acceptable = [seat for seat in offered if appeal[seat]]
    if not acceptable and not prompt.can_pass:
        acceptable = offered
    return sorted(acceptable, key=appeal.__getitem__, reverse=True)


def _villains_appeal(mind: Mind) -> list[float]:
    """A villain votes as an honest player would, but spares teammates if people may be swayed."""
    ledger = mind.ledger
    public = ledger.suspicions()
    appeal = ledger.appeal(public)
    for ally in () if ledger.people.isdisjoint(ledger.living) else mind.allies:
        if public[ally] < _EXPOSED:
            appeal[ally] = 0
    return appeal


def _plot(mind: Mind, offered: tuple[Choice, ...]) -> int | None:
    """The choice of a person on the team, or an outsider to whom the team can swing the vote."""
    ledger = mind.ledger
    for person in sorted(ledger.people & mind.allies):
        for target in ledger.ballots.get(person, ()):
            if target in offered:
                return target
    suspect = ledger.suspect
    if suspect != mind.seat and suspect not in mind.allies:
        return None
    team = {mind.seat, *mind.allies}.intersection(ledger.living)
    # A block that fails only shows who is in it, so those yet to vote count as lost.
    honest = [t for s in ledger.living if s not in team for t in ledger.ballots.get(s, (suspect,))]
    scapegoat = max([s for s in seats_in(offered) if s not in team], key=honest.count, default=None)
    if scapegoat is None or honest.count(scapegoat) + len(team) <= honest.count(suspect):
        return None
    return scapegoat
