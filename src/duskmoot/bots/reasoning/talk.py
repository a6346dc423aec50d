"""What a bot says by day: the truth when it helps the town, and lies when it is a villain."""

from collections.abc import Iterator

from duskmoot.bots.reasoning.ledger import TRUSTED
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.statements import MOST_PER_PHASE
from duskmoot.engine.messages.commands import Declare, Statement

_TELLING = 1.25
"""A result is worth reporting if it moves the odds by this factor, either way."""
_CHORUS = 2
"""How many bots will make the same accusation in a free debate."""


def next_statement(mind: Mind, viewpoint: Viewpoint) -> Declare | None:
    ledger = mind.ledger
    if ledger.phase.kind == "night" or ledger.phase.number == 0:
        return None
    has_floor = viewpoint.has_floor()
    # More accusations by others never give a silent bot something to say.
    debate = (ledger.edition, ledger.phase, has_floor)
    if mind.silent_on == debate or mind.seat not in ledger.living or not viewpoint.may_speak():
        return None
    if len(ledger.said_today.get(mind.seat, ())) < MOST_PER_PHASE:
        story = _lies(mind) if mind.villain else _truths(mind)
        if statement := next(story, None) or _opinion(mind, has_floor):
            return statement
    mind.silent_on = debate
    return None


def _is_close(mind: Mind) -> bool:
    """Whether one wrong vote could lose the game for the town."""
    ledger = mind.ledger
    public = ledger.suspicions()
    return 2 * sum([public[seat] for seat in ledger.living]) + 2.5 >= len(ledger.living)


def _truths(mind: Mind) -> Iterator[Declare]:
    ledger, me = mind.ledger, mind.seat
    news = []
    for seat in mind.findings:
        if (me, seat) not in ledger.reports and (report := _report(mind, seat)):
            news.append(report)
    if me not in ledger.claims and me not in ledger.evidence.roles:
        if not (ledger.suspect == me or ledger.is_taken(mind.role, me) or _is_worth_it(mind, news)):
            return
        yield Declare(me, "claim", role=mind.role)
    yield from news


def _report(mind: Mind, seat: int) -> Declare | None:
    ratio = mind.evidence.ratios.get(seat, 1)
    if seat == mind.seat or seat in mind.ledger.evidence.settled or not _checks(mind, mind.role):
        return None
    if 1 / _TELLING < ratio < _TELLING:
        return None
    if role := mind.findings[seat]:
        return Declare(mind.seat, "identify", seat, role)
    return Declare(mind.seat, "guilty" if ratio > 1 else "innocent", seat)


def _checks(mind: Mind, role: str) -> bool:
    """Whether results are the role's own. Those shared with it are left to their finder."""
    abilities = mind.lore.charter.roles[role].abilities
    return any(effect.purpose() == "learn" for ability in abilities for effect in ability.effects)


def _is_worth_it(mind: Mind, news: list[Declare]) -> bool:
    """Whether its results are worth making itself a target for."""
    if not news:
        return False
    ledger, ratios = mind.ledger, mind.evidence.ratios
    targets = [said.target for said in news if said.target is not None]
    shown = set(ledger.evidence.roles.values())
    return (
        len(news) > 1
        or ledger.suspect in targets
        or any(ratios[seat] > 1 for seat in targets)
        or any(_guards(mind, role) for role in mind.lore.copies if role not in shown)
        or _is_close(mind)
    )


def _guards(mind: Mind, role: str) -> bool:
    return "help" in mind.lore.intents[role] and not mind.lore.is_hostile(role)


def _lies(mind: Mind) -> Iterator[Declare]:
    ledger, me = mind.ledger, mind.seat
    cover = ledger.claims.get(me)
    if cover is None and me not in ledger.evidence.roles and (role := _cover(mind)):
        yield Declare(me, "claim", role=role)
    told = [target for speaker, target in ledger.reports if speaker == me]
    if cover and mind.lore.readings(cover) and len(told) < ledger.nights:
        yield from _false_result(mind, cover, told)


def _cover(mind: Mind) -> str | None:
    """A role to claim, once the bot is in danger or a lie could win the game."""
    ledger, lore = mind.ledger, mind.lore
    if ledger.suspect != mind.seat and not (ledger.nights and _could_win_today(mind)):
        return None
    shown = list(ledger.evidence.roles.values())
    taken = [ledger.claims.get(ally) for ally in mind.allies]
    roles = [
        role
        for role, copies in lore.copies.items()
        if copies.most > shown.count(role) and role not in taken and lore.is_hostile(role) is False
    ]
    claimed = set(ledger.claims.values())
    checkers = [role for role in roles if _finds_villains(mind, role)]
    disputable = [role for role in checkers if role in claimed]
    dice = ledger.dice(mind.seat, "cover")
    if ledger.suspect == mind.seat:
        scarce = [role for role in roles if lore.copies[role].most == 1 and role not in claimed]
        accusers = [ledger.claims.get(s) for s, target in ledger.reports if target == mind.seat]
        options = [role for role in disputable if role in accusers] or scarce or roles
        return dice.pick(options) if options else None
    team = [seat for seat in ledger.living if seat in mind.allies and seat not in ledger.claims]
    liar = max([*team, mind.seat], key=ledger.whims("liar").__getitem__)
    return dice.pick(disputable or checkers) if liar == mind.seat and checkers else None


def _finds_villains(mind: Mind, role: str) -> bool:
    return any(each.ratio > _TELLING**4 for each in mind.lore.readings(role).values())


def _could_win_today(mind: Mind) -> bool:
    """Whether the team needs one more wrong vote, and the table is not about to give it one."""
    living = mind.ledger.living
    team = 1 + len(mind.allies.intersection(living))
    return mind.ledger.suspect in mind.allies and 2 * team + 2 >= len(living)


def _false_result(mind: Mind, cover: str, told: list[int]) -> Iterator[Declare]:
    """Clear the ally in danger, frame the likeliest scapegoat, and otherwise make friends."""
    ledger = mind.ledger
    fresh = [seat for seat in ledger.living if seat != mind.seat and seat not in told]
    if not fresh:
        return
    appeal = ledger.appeal(ledger.suspicions())
    rivals = [seat for seat in fresh if ledger.claims.get(seat) == cover]
    outsiders = [seat for seat in fresh if seat not in mind.allies and seat not in rivals]
    framed = any(ledger.reports[mind.seat, seat].statement == "guilty" for seat in told)
    statement: Statement = "innocent"
    target = max(fresh, key=lambda seat: (seat not in rivals, appeal[seat]))
    if outsiders and not framed and not rivals:
        statement, target = "guilty", max(outsiders, key=appeal.__getitem__)
    yield Declare(mind.seat, statement, target)


def _opinion(mind: Mind, has_floor: bool) -> Declare | None:
    """One accusation a day, and a defence of a friend whom the table has turned on."""
    ledger, me = mind.ledger, mind.seat
    suspect = ledger.suspect
    mine = ledger.said_today.get(me, ())
    unspoken = ("defend", suspect) not in mine and (me, suspect) not in ledger.reports
    if suspect != me and unspoken and _would_defend(mind, suspect):
        return Declare(me, "defend", suspect)
    accusations = ledger.accused_today
    if (not has_floor and accusations.count(suspect) >= _CHORUS) or "accuse" in dict(mine):
        return None
    appeal = ledger.appeal(ledger.suspicions() if mind.villain else mind.suspicions)
    others = [seat for seat in ledger.living if seat != me and seat not in mind.allies]
    target = max(others, key=appeal.__getitem__, default=None)
    if target is None or (not has_floor and accusations.count(target) >= _CHORUS):
        return None
    return Declare(me, "accuse", target)


def _would_defend(mind: Mind, seat: int) -> bool:
    if mind.villain:
        ledger, public = mind.ledger, mind.ledger.suspicions()
        # It comes back on the speaker if the teammate is voted out and unmasked.
        heeded = public[mind.seat] < TRUSTED or not ledger.people.isdisjoint(ledger.living)
        return seat in mind.allies and public[seat] < 0.5 and (heeded or bool(ledger.nameless))
    evidence = mind.evidence
    vouched = evidence.settled.get(seat) is False or evidence.ratios.get(seat, 1) < 1
    return vouched and mind.suspicions[seat] < TRUSTED
