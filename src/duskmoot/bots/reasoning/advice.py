"""What a bot tells the people on its team about its ballot in their poll."""

from duskmoot.bots.reasoning.mind import Mind
from duskmoot.engine.base.text import Argument, SeatName, Text, term
from duskmoot.engine.messages.facts import Voted

_TRUSTED = 0.1


def on_a_ballot(mind: Mind, ballot: Voted) -> list[Text]:
    """The first bot to name a player says why, and the one who will lie says what it will claim."""
    knowledge, public, target = mind.knowledge, mind.public, ballot.targets[0]
    if not knowledge.villain:
        return []
    ballots = knowledge.choices(ballot.poll)
    alike = {voter for voter in ballots if voter != mind.seat and target in ballots[voter]}
    lines = []
    if not alike:
        lines.append(_proposal(mind, target))
    elif alike <= public.people:
        lines.append(Text("advice-follow", {"target": SeatName(target)}))
    cover = mind.story().role
    is_news = mind.seat not in public.claims and public.people.isdisjoint(ballots)
    if is_news and cover != knowledge.role and mind.setup.learns(cover):
        lines.append(Text("advice-cover", {"role": term("role", cover)}))
    return lines


def _proposal(mind: Mind, seat: int) -> Text:
    public, role = mind.public, mind.knowledge.role_of(seat)
    target: dict[str, Argument] = {"target": SeatName(seat)}
    if role and role in mind.setup.powers and role in mind.setup.notable:
        return Text("advice-power", {**target, "role": term("role", role)})
    if mind.suspicions[seat] > 0.5:
        return Text("advice-rival", target)
    if (suspect := public.yesterday.get(seat)) is not None and mind.is_ours(suspect):
        return Text("advice-trail", target)
    return Text("advice-trusted" if public.suspicions()[seat] < _TRUSTED else "advice-any", target)
