"""Why a bot suspects or trusts a player. It gives only grounds that it has really weighed."""

from collections.abc import Iterator
from typing import NamedTuple

from duskmoot.bots.reasoning.knowledge import testimony
from duskmoot.bots.reasoning.knowledge.grounds import Ground
from duskmoot.bots.reasoning.knowledge.today import NIGHT_REPORTS, QUESTIONS
from duskmoot.bots.reasoning.mind import Mind

_CONVINCED = 0.45
_TRUSTED = 0.12
_MOST_AGREEMENTS = 2
"""On one player in a day. Whoever comes later finds other words."""


class Reason(NamedTuple):
    name: str | None
    other: int | None = None
    role: str | None = None


RESULTS = frozenset({"result", "own-result"})
HARD = RESULTS | {"my-role", "lied-about-me", "rival", "impossible", "lied"}
"""The reasons that are worth saying, however quiet the bot is."""
_FROM_CLAIMS = HARD | {"reported", "shown"}
"""With one of these in mind, it would be absurd to speak of a feeling or an old vote."""


def against(mind: Mind, seat: int) -> Reason:
    """The best that nobody has given today, or else that it agrees with whoever has."""
    earlier = [
        said
        for said in mind.public.today.about.get(seat, ())
        if said.statement == "accuse" and said.reason not in QUESTIONS and said.seat != mind.seat
    ]
    given = [(said.reason, said.other) for said in earlier]
    chief = None
    for reason in _case_against(mind, seat):
        if chief and reason.name not in _FROM_CLAIMS:
            break
        room = 2 if reason.name in ("reported", "rival") else 1
        if given.count(reason[:2]) < room or reason.name in (*RESULTS, "my-role", "accused-me"):
            return reason
        chief = chief or (reason if reason.name in _FROM_CLAIMS else None)
    today = mind.public.today
    if excuse := _excuse(mind, seat):
        return Reason(excuse)
    names = [name for name, _ in given]
    if names.count("agree") < _MOST_AGREEMENTS and today.reasons[-1:] != ["agree"]:
        for said in reversed(earlier):
            if said.reason not in ("agree", "wagon") and today.stances.get(said.seat) == seat:
                return Reason("agree", said.seat)
    if chief:
        return chief
    if mind.public.yesterday.get(mind.seat) == seat:
        return Reason("still")
    return Reason(_feeling(mind, seat))


def _excuse(mind: Mind, seat: int) -> str | None:
    """For a ballot against its better judgement, while it has one and the vote is under way."""
    public, me, appeal = mind.public, mind.seat, mind.appeal()
    today = public.today
    under_way = (today.ballots or today.shortlist) and not (today.decided or today.electing)
    if not under_way or me not in public.living or seat not in today.wagons:
        return None
    if appeal[seat] * 1.6 >= max(map(appeal.__getitem__, public.living)):
        return None
    if min(today.wagons.get(me, 0), today.wagons[seat]) >= 2:
        return "survival"
    accused = any(said.seat == me for said in today.about.get(seat, ()))
    is_new = not accused and today.stances.get(me) != seat
    return "wagon" if is_new and today.wagons[seat] >= 2 else None


def _by_its_result(mind: Mind, seat: int, *, guilty: bool) -> Reason:
    """It stands by a result only on a later day, or once somebody has spoken against it."""
    me, doubted = mind.seat, False
    for_them = ("defend", "innocent")
    for said in reversed(mind.public.today.statements):
        if said.seat == me:
            is_report = said.reason in NIGHT_REPORTS or said.statement not in ("accuse", "defend")
            if is_report and said.target == seat:
                return Reason("own-result" if doubted else "result")
        elif said.reason not in QUESTIONS:
            kind = said.statement in for_them
            doubted |= (said.target == me and not kind) or (said.target == seat and kind == guilty)
            doubted |= guilty and said.seat == seat
    return Reason("own-result")


def has_stood(mind: Mind, seat: int) -> bool:
    """Whether half the table has had the chance to dispute a player's claim."""
    heard = mind.public.today.heard_since.get(seat)
    return heard is None or 2 * len(heard) > len(mind.public.living)


def _feeling(mind: Mind, seat: int) -> str | None:
    """Of the ways to say that it has no grounds, the one that the table has heard least today."""
    today = mind.public.today
    ways: list[str | None] = [None]
    if mind.hunches()[seat] > 1.5 or (today.reasons and today.reasons[-1] is None):
        ways.insert(0, "hunch")
    if seat not in today.said and mind.seat in mind.public.living and not mind.public.claims:
        ways.append("pressure")
    return min(ways, key=today.reasons.count)


def in_favour_of(mind: Mind, seat: int) -> Reason | None:
    """`None` if it has no more than a feeling."""
    public, chances = mind.public, mind.chances()
    if (finding := mind.finding_on(seat)) and finding[1] < 1 and _has_told(mind, seat):
        return _by_its_result(mind, seat, guilty=False)
    story = mind.story()
    unproven = seat not in public.evidence.settled
    if unproven and story.evidence.settled.get(seat) is False and _may_vouch(mind):
        return Reason("teammate")
    if chances[seat] < _TRUSTED:
        for said, ratio in _reports_on(mind, seat):
            if ratio < 1 and chances[said] < 0.5:
                return Reason("reported", said)
    claim = public.claims.get(seat)
    believed = claim in mind.setup.powers and chances[seat] < 0.3
    if believed and has_stood(mind, seat) and not public.disputed_by(seat, claim):
        return Reason("undisputed", role=claim)
    for ground in public.grounds(seat) if mind.level.reading else ():
        if ground.ratio < 1:
            return Reason(ground.reason, ground.other)
    return None


def _case_against(mind: Mind, seat: int) -> Iterator[Reason]:
    public, me = mind.public, mind.seat
    if public.evidence.settled.get(seat):
        yield Reason("shown")
    if public.claims or public.reports:
        if (finding := mind.finding_on(seat)) and finding[1] > 1 and _has_told(mind, seat):
            yield _by_its_result(mind, seat, guilty=True)
        yield from _faults_in_their_story(mind, seat)
        chances = mind.chances()
        for witness, ratio in _reports_on(mind, seat):
            if ratio > 1 and chances[witness] < chances[seat]:
                yield Reason("reported", witness)
    grounds = public.grounds(seat) if mind.level.reading else []
    for ground in sorted(grounds, key=lambda ground: -ground.ratio):
        if ground.ratio > 1 and ground.other != me and not _did_the_same(mind, ground):
            yield Reason(ground.reason, ground.other)
            break
    chances = mind.chances()
    if chances[seat] > _CONVINCED:
        left = [other for other in public.living if chances[other] >= _TRUSTED]
        if len(left) < min(len(public.living) - 1, sum(map(chances.__getitem__, left)) + 1.5):
            yield Reason("elimination")
    if public.today.stances.get(seat) == me and not public.today.has_said(me, "accused-me", seat):
        yield Reason("accused-me")


def _faults_in_their_story(mind: Mind, seat: int) -> Iterator[Reason]:
    public, me = mind.public, mind.seat
    for (speaker, target, _), said in public.reports.items():
        if speaker == seat and not said.reason:
            guilty = testimony.if_honest(public, said, public.claims.get(seat)).ratio > 1
            if guilty and target == me:
                yield Reason("lied-about-me")
            elif public.evidence.settled.get(target) is (not guilty):
                yield Reason("lied", target)
    if (claim := public.claims.get(seat)) is None or seat in public.evidence.roles:
        return
    if not testimony.is_possible(mind.setup, claim, public.shown_roles()):
        yield Reason("impossible", role=claim)
    chances = mind.chances()
    rivals = public.disputed_by(seat, claim)
    for rival in rivals if mind.setup.cards.free(claim, ()) == 1 else ():
        if public.claims[rival] != claim:
            yield Reason("impossible", role=claim)
        elif rival == me:
            yield Reason("my-role", role=claim)
        elif (
            me not in rivals
            and rival == min(rivals, key=mind.appeal().__getitem__)
            and (chances[rival] < chances[seat] or rival in public.living)
        ):
            yield Reason("rival", rival, claim)


def _reports_on(mind: Mind, seat: int) -> Iterator[tuple[int, float]]:
    """Each other player who has given a result on one, with what it is worth if true."""
    public = mind.public
    for (speaker, target, _), said in public.reports.items():
        if target == seat and speaker != mind.seat:
            yield speaker, testimony.if_honest(public, said, public.claims.get(speaker)).ratio


def _did_the_same(mind: Mind, ground: Ground) -> bool:
    own = mind.public.grounds(mind.seat)
    return any((each.reason, each.other) == (ground.reason, ground.other) for each in own)


def _may_vouch(mind: Mind) -> bool:
    """Somebody whose fellows are its secret first names its role."""
    return mind.seat in mind.public.claims or not mind.setup.has_company(mind.story().role)


def _has_told(mind: Mind, seat: int) -> bool:
    return any(key[:2] == (mind.seat, seat) for key in mind.public.reports)
