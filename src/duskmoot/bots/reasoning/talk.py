"""What a bot says by day: the truth when it helps the town, and lies when it is a villain."""

from collections.abc import Iterator

from duskmoot.bots.reasoning.public_knowledge import TRUSTED
from duskmoot.bots.reasoning.seat_knowledge import SeatKnowledge
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.statements import MOST_PER_PHASE
from duskmoot.engine.messages.commands import Declare, Statement

_TELLING = 1.25
"""A result is worth reporting if it moves the odds by this factor, either way."""
_CHORUS = 2
"""How many bots will make the same accusation in a free debate."""


def next_statement(knowledge: SeatKnowledge, viewpoint: Viewpoint) -> Declare | None:
    public = knowledge.public
    if public.phase.kind == "night" or public.phase.number == 0:
        return None
    has_floor = viewpoint.has_floor()
    # More accusations by others never give a silent bot something to say.
    debate = (public.edition, public.phase, has_floor)
    if (
        knowledge.silent_on == debate
        or not (has_floor or knowledge.seat in public.living)
        or not viewpoint.may_speak()
    ):
        return None
    if len(public.said_today.get(knowledge.seat, ())) < MOST_PER_PHASE:
        story = _lies(knowledge) if knowledge.villain else _truths(knowledge)
        if statement := next(story, None) or _opinion(knowledge, has_floor):
            return statement
    knowledge.silent_on = debate
    return None


def _is_close(knowledge: SeatKnowledge) -> bool:
    """Whether one wrong vote could lose the game for the town."""
    public = knowledge.public
    suspicions = public.suspicions()
    return 2 * sum([suspicions[seat] for seat in public.living]) + 2.5 >= len(public.living)


def _truths(knowledge: SeatKnowledge) -> Iterator[Declare]:
    public, me = knowledge.public, knowledge.seat
    news = []
    for seat in knowledge.findings:
        if (me, seat) not in public.reports and (report := _report(knowledge, seat)):
            news.append(report)
    if me not in public.claims and me not in public.evidence.roles:
        if not (
            public.suspect == me
            or (news and me not in public.living)
            or public.is_taken(knowledge.role, me)
            or _is_worth_it(knowledge, news)
        ):
            return
        yield Declare(me, "claim", role=knowledge.role)
    yield from news


def _report(knowledge: SeatKnowledge, seat: int) -> Declare | None:
    ratio = knowledge.evidence.ratios.get(seat, 1)
    if (
        seat == knowledge.seat
        or (ratio > 1 and seat in knowledge.partners)
        or seat in knowledge.public.evidence.settled
        or not _checks(knowledge, knowledge.role)
    ):
        return None
    if 1 / _TELLING < ratio < _TELLING:
        return None
    if role := knowledge.findings[seat]:
        return Declare(knowledge.seat, "identify", seat, role)
    return Declare(knowledge.seat, "guilty" if ratio > 1 else "innocent", seat)


def _checks(knowledge: SeatKnowledge, role: str) -> bool:
    """Whether results are the role's own. Those shared with it are left to their finder."""
    abilities = knowledge.setup.charter.roles[role].abilities
    return any(effect.purpose() == "learn" for ability in abilities for effect in ability.effects)


def _is_worth_it(knowledge: SeatKnowledge, news: list[Declare]) -> bool:
    """Whether its results are worth making itself a target for."""
    if not news:
        return False
    public, ratios = knowledge.public, knowledge.evidence.ratios
    targets = [said.target for said in news if said.target is not None]
    shown = set(public.evidence.roles.values())
    return (
        len(news) > 1
        or public.suspect in targets
        or any(ratios[seat] > 1 for seat in targets)
        or any(_guards(knowledge, role) for role in knowledge.setup.copies if role not in shown)
        or _is_close(knowledge)
    )


def _guards(knowledge: SeatKnowledge, role: str) -> bool:
    return "help" in knowledge.setup.intents[role] and not knowledge.setup.is_hostile(role)


def _lies(knowledge: SeatKnowledge) -> Iterator[Declare]:
    public, me = knowledge.public, knowledge.seat
    cover = public.claims.get(me)
    if cover is None and me not in public.evidence.roles and (role := _cover(knowledge)):
        yield Declare(me, "claim", role=role)
    told = [target for speaker, target in public.reports if speaker == me]
    results = public.nights_of_results if knowledge.decoy else public.nights
    if cover and knowledge.setup.readings(cover) and len(told) < results:
        yield from _false_result(knowledge, cover, told)


def _cover(knowledge: SeatKnowledge) -> str | None:
    """A role to claim, once the bot is in danger or a lie could win the game."""
    public, setup = knowledge.public, knowledge.setup
    bold = knowledge.decoy or (public.nights and _could_win_today(knowledge))
    if public.suspect != knowledge.seat and not bold:
        return None
    shown = list(public.evidence.roles.values())
    taken = [public.claims.get(ally) for ally in knowledge.allies]
    roles = [
        role
        for role, copies in setup.copies.items()
        if copies.most > shown.count(role) and role not in taken and setup.is_hostile(role) is False
    ]
    claimed = set(public.claims.values())
    checkers = [role for role in roles if _finds_villains(knowledge, role)]
    disputable = [role for role in checkers if role in claimed]
    dice = public.dice(knowledge.seat, "cover")
    if knowledge.decoy and checkers:
        return dice.pick(disputable or checkers)
    if public.suspect == knowledge.seat:
        scarce = [role for role in roles if setup.copies[role].most == 1 and role not in claimed]
        accusers = [
            public.claims.get(s) for s, target in public.reports if target == knowledge.seat
        ]
        options = [role for role in disputable if role in accusers] or scarce or roles
        return dice.pick(options) if options else None
    team = [
        seat for seat in public.living if seat in knowledge.allies and seat not in public.claims
    ]
    liar = max([*team, knowledge.seat], key=public.whims("liar").__getitem__)
    return dice.pick(disputable or checkers) if liar == knowledge.seat and checkers else None


def _finds_villains(knowledge: SeatKnowledge, role: str) -> bool:
    return any(each.ratio > _TELLING**4 for each in knowledge.setup.readings(role).values())


def _could_win_today(knowledge: SeatKnowledge) -> bool:
    """Whether the team needs one more wrong vote, and the table is not about to give it one."""
    living = knowledge.public.living
    team = 1 + len(knowledge.allies.intersection(living))
    return knowledge.public.suspect in knowledge.allies and 2 * team + 2 >= len(living)


def _false_result(knowledge: SeatKnowledge, cover: str, told: list[int]) -> Iterator[Declare]:
    """Clear the ally in danger, frame the likeliest scapegoat, and otherwise make friends."""
    public = knowledge.public
    fresh = [seat for seat in public.living if seat != knowledge.seat and seat not in told]
    if not fresh:
        return
    appeal = public.appeal(public.suspicions())
    rivals = [seat for seat in fresh if public.claims.get(seat) == cover]
    outsiders = [seat for seat in fresh if seat not in knowledge.allies and seat not in rivals]
    framed = any(public.reports[knowledge.seat, seat].statement == "guilty" for seat in told)
    statement: Statement = "innocent"
    target = max(fresh, key=lambda seat: (seat not in rivals, appeal[seat]))
    if outsiders and not framed and not rivals:
        statement, target = "guilty", max(outsiders, key=appeal.__getitem__)
    yield Declare(knowledge.seat, statement, target)


def _opinion(knowledge: SeatKnowledge, has_floor: bool) -> Declare | None:
    """One accusation a day, and a defence of a friend whom the table has turned on."""
    public, me = knowledge.public, knowledge.seat
    suspect = public.suspect
    mine = public.said_today.get(me, ())
    unspoken = ("defend", suspect) not in mine and (me, suspect) not in public.reports
    if suspect != me and unspoken and _would_defend(knowledge, suspect):
        return Declare(me, "defend", suspect)
    accusations = public.accused_today
    if (not has_floor and accusations.count(suspect) >= _CHORUS) or "accuse" in dict(mine):
        return None
    appeal = public.appeal(public.suspicions() if knowledge.villain else knowledge.suspicions)
    others = [seat for seat in public.living if not knowledge.is_ours(seat)]
    target = max(others, key=appeal.__getitem__, default=None)
    if target is None or (not has_floor and accusations.count(target) >= _CHORUS):
        return None
    return Declare(me, "accuse", target)


def _would_defend(knowledge: SeatKnowledge, seat: int) -> bool:
    if seat in knowledge.partners:
        return True
    if knowledge.villain:
        public, suspicions = knowledge.public, knowledge.public.suspicions()
        # It comes back on the speaker if the teammate is voted out and unmasked.
        heeded = suspicions[knowledge.seat] < TRUSTED or not public.people.isdisjoint(public.living)
        return (
            seat in knowledge.allies
            and suspicions[seat] < 0.5
            and (heeded or bool(public.nameless))
        )
    evidence = knowledge.evidence
    vouched = evidence.settled.get(seat) is False or evidence.ratios.get(seat, 1) < 1
    return vouched and knowledge.suspicions[seat] < TRUSTED
