"""What a bot says by day. It speaks from its story, so a liar follows the same rules."""

from duskmoot.bots.reasoning import reasons, voting
from duskmoot.bots.reasoning.knowledge.today import QUESTIONS
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.reasoning.reasons import Reason
from duskmoot.bots.viewpoint import Viewpoint
from duskmoot.engine.mechanics.statements import MOST_PER_PHASE, Declared
from duskmoot.engine.messages.commands import Declare, Statement

_SMALL_TALK = MOST_PER_PHASE - 5
"""The rest of its statements are kept for a claim and its results."""
_CHORUS = 3
"""How many will say the same thing about one player in a free debate. The others just vote."""
_DAMNING = 3
"""A result that moves the odds by this factor, either way, is a strong one."""
_KEEPS_QUIET = 0.8
"""A bot this cautious tries to get a guilty player voted out without naming its role."""
_TRUSTS_A_GUARD = 0.65
"""A bot less cautious than this comes out with its first result, if somebody can protect it."""
_ASKS_FIRST = 0.85
"""Only a bot this cautious asks another for its role: most name a power unasked."""
_LAST_RESULTS = 3
"""How many results it gives again in its last words."""
_STANDS_BY = 0.12
"""It speaks up for a cornered player who has this share of its own suspect's appeal."""


def may_talk(mind: Mind, viewpoint: Viewpoint, most: int = MOST_PER_PHASE) -> bool:
    public, me = mind.public, mind.seat
    if public.phase.kind == "night" or public.evidence.settled.get(me):
        return False
    if public.phase.number == 0:
        # There is nothing to go on yet, so it speaks only when a person has spoken to it.
        said = public.today.unanswered.get(me)
        if said is None or said.seat not in public.people:
            return False
    if len(public.today.said.get(me, ())) >= most or not viewpoint.may_speak():
        return False
    if viewpoint.has_floor():
        return True
    if public.today.decided:
        return me in public.spared
    return me in public.living and (viewpoint.in_debate() or not mind.setup.has_speeches)


def news(mind: Mind, viewpoint: Viewpoint) -> Declare | None:
    """What cannot wait: a claim, a result, or an answer."""
    public, me = mind.public, mind.seat
    today = public.today
    addressed = me in today.unanswered and today.calls_for_an_answer(me)
    if (mind.is_plain and not addressed) or public.phase.kind == "night":
        return None
    statement = None
    if me not in public.living and not viewpoint.may_speak():
        return None
    debate = public.edition, mind.told, mind.setup.has_turns and viewpoint.step
    cornered = (me == today.leader or me in today.shortlist) and public.is_cornered(me)
    if cornered or not (mind.is_plain or mind.silent_on == debate):
        statement = _come_forward(mind, viewpoint)
        if statement is None:
            mind.silent_on = debate
    if statement is None and addressed:
        statement = _answer(mind)
    return statement if statement and may_talk(mind, viewpoint) else None


def opinion(
    mind: Mind, viewpoint: Viewpoint, choice: int | None, *, has_floor: bool
) -> Declare | None:
    """What it has to say before it votes for its choice, or gives up the floor."""
    public, me = mind.public, mind.seat
    today = public.today
    if choice == me:
        # Its ballot may name nobody else.
        return None
    cornered, moves = today.leader, choice is not None and choice != today.stances.get(me)
    if cornered is not None and (cornered == me or not public.is_cornered(cornered)):
        cornered = None
    if not (has_floor or public.people or moves or cornered is not None):
        return None
    statement = _opinion(mind, choice, cornered, has_floor)
    if statement is None or (today.decided and me in public.living):
        return None
    return statement if may_talk(mind, viewpoint, _SMALL_TALK) else None


def _opinion(
    mind: Mind, choice: int | None, cornered: int | None, has_floor: bool
) -> Declare | None:
    today = mind.public.today
    moves = choice != today.stances.get(mind.seat)
    if today.remarks and not today.decided:
        reply = _take_up_a_remark(mind, choice, has_floor)
        if reply and not today.has_said(mind.seat, reply.reason, reply.target):
            return reply
    if cornered not in (None, choice) and (word := _stand_by(mind, cornered, choice, has_floor)):
        return word
    if (moves or has_floor) and not mind.is_plain and (hint := _hint(mind)):
        return hint
    if has_floor and (signal := _signal(mind)):
        return signal
    is_due = moves or (has_floor and not _has_accused(mind))
    must = has_floor or (bool(mind.public.people) and not today.said)
    if choice is not None and is_due and (accusation := _accusation(mind, choice, must=must)):
        return accusation
    if cornered != choice or not mind.setup.powers:
        cornered = None
    return _question(mind, cornered, has_floor)


def plea(mind: Mind, viewpoint: Viewpoint) -> Declare | None:
    """People expect a word from a player on trial. Neither of these is news to a bot."""
    public, me = mind.public, mind.seat
    today = public.today
    if not public.people or me not in today.shortlist or today.electing:
        return None
    has_spoken = any(said.seat == me for said in today.statements[today.round_began :])
    if has_spoken or not may_talk(mind, viewpoint):
        return None
    if (role := public.claims.get(me)) in mind.setup.notable:
        return Declare(me, "claim", role=role, reason="pressed")
    accusers = [seat for seat, target in today.stances.items() if target == me != seat]
    if not accusers:
        return None
    accuser = min(
        accusers, key=lambda seat: (today.has_said(me, "mistaken", seat), mind.appeal()[seat])
    )
    return Declare(me, "defend", accuser, reason="mistaken")


def _come_forward(mind: Mind, viewpoint: Viewpoint) -> Declare | None:
    public, me, story = mind.public, mind.seat, mind.story()
    untold = _untold(mind) if story.findings else []
    if me in public.claims or me in public.evidence.roles:
        if untold:
            return _repeat(untold[0])
        if me in public.today.gone:
            return _last_words(mind)
        blocked = public.last_night in story.thwarted and me in public.living
        if blocked and not public.today.has_said(me, "was-blocked", None):
            return Declare(me, "claim", role=story.role, reason="was-blocked")
        return None
    if not mind.setup.powers or mind.setup.is_hostile(story.role):
        return None
    if public.claims and public.disputed_by(me, story.role):
        return Declare(me, "claim", role=story.role, reason="counter")
    if _is_pressed(mind):
        return Declare(me, "claim", role=story.role, reason="pressed")
    has_floor = mind.setup.has_turns and viewpoint.has_floor()
    if story.role in mind.setup.notable and _is_worth_it(mind, untold, has_floor):
        return Declare(me, "claim", role=story.role)
    return None


def _last_words(mind: Mind) -> Declare | None:
    """A checker leaves the table its role and its results on the living, though it gave them."""
    public, me, story = mind.public, mind.seat, mind.story()
    checks = [
        said
        for said in story.findings
        if not said.reason and said.target in public.living
        if public.report_key(said) in public.reports
    ]
    if not checks or public.evidence.roles.get(me, story.role) != story.role:
        return None
    spoken = public.today.said.get(me, [])[public.today.gone[me] :]
    if not spoken and me not in public.evidence.roles:
        return Declare(me, "claim", role=story.role)
    left = (
        said for said in checks[-_LAST_RESULTS:] if all(s.target != said.target for s in spoken)
    )
    return next(map(_repeat, left), None)


def _untold(mind: Mind) -> list[Declared]:
    public, partners = mind.public, mind.knowledge.partners
    return [
        said
        for said in mind.story().findings
        if public.report_key(said) not in public.reports
        and said.target not in public.evidence.settled
        and said.target not in partners
        and (said.target in public.living or not said.reason)
    ]


def _is_pressed(mind: Mind) -> bool:
    """A plain role saves nobody, so it is named only in answer to the question."""
    public, me, today = mind.public, mind.seat, mind.public.today
    if me not in public.living or today.decided or not public.is_cornered(me):
        return False
    is_asked = me in today.unanswered and today.unanswered[me].reason == "ask-role"
    return is_asked or mind.story().role in mind.setup.notable


def _is_worth_it(mind: Mind, untold: list[Declared], has_floor: bool) -> bool:
    """Whether it should make itself a target, for its results or to narrow the suspects down."""
    public, setup, story, caution = mind.public, mind.setup, mind.story(), mind.temper.caution
    if mind.seat not in public.living or public.today.decided:
        return bool(untold)
    proves_its_side = setup.is_hostile(story.role) is False
    if public.last_night > 0 and (proves_its_side or untold) and public.is_close():
        return True
    if any(said.target not in public.living and _settles_a_doubt(mind, said) for said in untold):
        return True
    living = [seat for seat in public.living if any(said.target == seat for said in untold)]
    if not living:
        return False
    if not public.contested.isdisjoint(living):
        return True
    ratios = [story.evidence.ratios.get(seat, 1) for seat in living]
    # With one turn to speak, it cannot wait to see whether the table comes round by itself.
    if max(ratios) > _DAMNING and (has_floor or caution < _KEEPS_QUIET):
        return True
    if has_floor and public.today.electing and mind.setup.learns(story.role):
        return True
    clears = sum(ratio < 1 / _DAMNING for ratio in ratios)
    if max(ratios) > _DAMNING or clears:
        shown = (*public.shown_roles(), story.role)
        savers = setup.guards + setup.rescuers * has_floor
        guarded = sum(setup.cards.expected(role, shown) for role in savers) > 0.6
        # Where deaths show nothing, a liar who speaks later in the round would go unanswered.
        dares = caution < _TRUSTS_A_GUARD or (has_floor and not setup.flips)
        return (guarded and dares) or clears > 1 + (caution > _KEEPS_QUIET)
    return False


def _settles_a_doubt(mind: Mind, said: Declared) -> bool:
    """Whether a result on one of the dead finds a villain, or tests what the living have said."""
    public, seat = mind.public, said.target
    if seat not in public.nameless or not any(v.condemned == seat for v in public.verdicts):
        return False
    return said.statement == "guilty" or seat in public.contested


def _answer(mind: Mind) -> Declare | None:
    public, me = mind.public, mind.seat
    today = public.today
    said = today.unanswered.get(me)
    if said is None or today.decided or len(today.said.get(me, ())) >= _SMALL_TALK:
        return None
    asker, by_person = said.seat, said.seat in public.people
    moved_on = said.statement == "accuse" and today.stances.get(asker) != me
    if asker not in public.living or (moved_on and said.reason not in QUESTIONS):
        return None
    if said.reason == "ask-role":
        claim = public.claims.get(me) or public.evidence.roles.get(me)
        if claim or not mind.setup.powers or public.is_close():
            role = claim or mind.story().role
            return None if mind.setup.is_hostile(role) else Declare(me, "claim", role=role)
        return Declare(me, "accuse", asker, reason="fishing")
    answered = [s.target for s in today.said.get(me, ()) if s.reason in ("mistaken", "accused-me")]
    stung = not answered and said.reason != "wagon" and mind.feels_like_talking(0.7)
    if said.reason not in QUESTIONS and (asker in answered or not (by_person or stung)):
        return None
    choice = voting.suspect(mind)
    wary = asker in (choice, today.stances.get(me)) or mind.chances()[asker] > 0.5
    if not wary and said.reason not in QUESTIONS:
        return Declare(me, "defend", asker, reason="mistaken")
    if choice is None or not (by_person or choice != today.stances.get(me)):
        return None
    return _accusation(mind, choice, must=True)


def _take_up_a_remark(mind: Mind, choice: int | None, has_floor: bool) -> Declare | None:
    """Some bot agrees or disagrees with whatever a person says."""
    public, me = mind.public, mind.seat
    for seat, said in public.today.remarks.items():
        if seat == me or seat not in public.living:
            continue
        if seat == choice:
            reason = reasons.against(mind, seat)
            if said.statement == "accuse" and reason.name in (None, "hunch", "pressure", "agree"):
                reason = Reason("agree", said.seat)
            return _say(mind, "accuse", seat, reason)
        if mind.chances()[seat] > 0.5:
            continue
        if reason_for := reasons.in_favour_of(mind, seat):
            return _say(mind, "defend", seat, reason_for)
        if said.statement == "accuse":
            return _say(mind, "defend", seat, Reason("no-case"))
        is_new = said.statement == "claim" and not reasons.has_stood(mind, seat)
        # While it has the floor, they could not answer.
        if is_new and not has_floor and _is_yet_to_name_a_suspect(mind, seat):
            return Declare(me, "accuse", seat, reason="ask-suspect")
        if said.statement == "defend" and mind.hunches()[seat] < 1:
            return _say(mind, "defend", seat, Reason("agree", said.seat))
    return None


def _stand_by(mind: Mind, seat: int | None, choice: int | None, has_floor: bool) -> Declare | None:
    """It names its role if its results would save a player. Otherwise it may put in a word."""
    public, me = mind.public, mind.seat
    if seat is None or choice is None or public.today.stances.get(me) == seat:
        return None
    appeal = mind.appeal()
    if appeal[seat] > _STANDS_BY * appeal[choice] or mind.chances()[seat] > 0.5:
        return None
    story = mind.story()
    is_fellow = story.evidence.settled.get(seat) is False and mind.setup.has_company(story.role)
    is_cleared = not appeal[seat] and any(said.target == seat for said in _untold(mind))
    has_proof = any(s.target == choice for s in _untold(mind)) and mind.chances()[choice] > 0.6
    if (
        (is_fellow or is_cleared or has_proof)
        and me not in public.claims
        and story.role in mind.setup.powers
    ):
        return Declare(me, "claim", role=story.role)
    pleas = [s for s in public.today.about.get(seat, ()) if s.statement == "defend"]
    if any(said.seat == me for said in pleas):
        return None
    reason = reasons.in_favour_of(mind, seat) or Reason(None)
    if reason.name in (*reasons.RESULTS, "teammate"):
        return _say(mind, "defend", seat, reason)
    fresh = all(said.reason != reason.name for said in pleas)
    if fresh and (has_floor or mind.feels_like_talking(1 if reason.name else 0.4)):
        return _say(mind, "defend", seat, reason)
    return None


def _hint(mind: Mind) -> Declare | None:
    """Until it claims, it only says whom it trusts. Its death will show what that was worth."""
    public, me = mind.public, mind.seat
    if me in public.claims or not mind.setup.flips or not mind.story().findings:
        return None
    for said in _untold(mind):
        seat = said.target
        if seat in public.living and not mind.appeal()[seat] and (me, seat) not in public.defences:
            return Declare(me, "defend", seat)
    return None


def _signal(mind: Mind) -> Declare | None:
    """A team that cannot confer strikes whomever its own checker says that it trusts."""
    public, me, knowledge = mind.public, mind.seat, mind.knowledge
    for seat, role in knowledge.checked.items() if knowledge.is_on_a_blind_team() else ():
        is_news = seat not in public.claims and (me, seat) not in public.defences
        if role in mind.setup.powers and seat in public.living and is_news:
            return Declare(me, "defend", seat)
    return None


def _accusation(mind: Mind, seat: int, *, must: bool) -> Declare | None:
    today = mind.public.today
    chorus = len(today.about.get(seat, ())) >= _CHORUS
    eager = must or mind.feels_like_talking(0.4 if chorus else 1)
    if not eager and seat not in mind.public.claims and mind.seat not in mind.public.claims:
        return None
    reason = reasons.against(mind, seat)
    if today.electing and mind.seat in today.candidates and reason.name not in reasons.HARD:
        return Declare(mind.seat, "accuse", seat, reason="campaign")
    # Its ballot will say as much as a bare accusation, or one that the table has heard enough of.
    idle = reason.name is None and seat in today.about
    idle = idle or (chorus and reason.name in ("agree", "hunch"))
    idle = idle or (reason.name == "wagon" and "wagon" in today.reasons)
    if must or (eager and not idle):
        return _say(mind, "accuse", seat, reason)
    return _say(mind, "accuse", seat, reason) if reason.name in reasons.HARD else None


def _question(mind: Mind, cornered: int | None, has_floor: bool) -> Declare | None:
    """One bot asks the cornered player to claim, and one draws a silent person out."""
    public, me = mind.public, mind.seat
    today = public.today
    if cornered is not None and _should_be_asked_to_claim(mind, cornered, has_floor):
        return Declare(me, "accuse", cornered, reason="ask-role")
    if has_floor or not public.people or 2 * len(today.stances) < len(public.living):
        return None
    for person in sorted(public.people.intersection(public.living)):
        silent = person not in today.said and person not in today.ballots
        if silent and person not in today.unanswered and _is_yet_to_name_a_suspect(mind, person):
            return Declare(me, "accuse", person, reason="ask-suspect")
    return None


def _is_yet_to_name_a_suspect(mind: Mind, seat: int) -> bool:
    """They have accused nobody, by word, ballot or result, and nobody has asked them to."""
    today = mind.public.today
    has_named = seat in today.stances or any(
        said.statement == "guilty"
        or (said.statement == "identify" and said.role and mind.setup.is_hostile(said.role))
        for said in today.said.get(seat, ())
    )
    return not has_named and not _was_asked(mind, seat, "ask-suspect")


def _should_be_asked_to_claim(mind: Mind, seat: int, has_floor: bool) -> bool:
    public = mind.public
    if seat in public.claims or seat in public.evidence.settled:
        return False
    asks = mind.temper.caution > _ASKS_FIRST and "ask-role" not in public.today.reasons
    if seat not in public.people and (has_floor or not asks):
        return False
    # One who has had their turn could not answer.
    return not (has_floor and seat in public.today.said) and not _was_asked(mind, seat, "ask-role")


def _was_asked(mind: Mind, seat: int, question: str) -> bool:
    return any(said.reason == question for said in mind.public.today.about.get(seat, ()))


def _has_accused(mind: Mind) -> bool:
    said = mind.public.today.said.get(mind.seat, ())
    return any(each.statement == "accuse" and each.reason not in QUESTIONS for each in said)


def _say(mind: Mind, statement: Statement, target: int, reason: Reason) -> Declare:
    if reason.other == target:
        # Players can vote for themselves, which is no ground that can be put into words.
        reason = Reason(None)
    return Declare(mind.seat, statement, target, reason.role, reason.name, reason.other)


def _repeat(said: Declared) -> Declare:
    details = said.target, said.role, said.reason, said.other, said.night
    return Declare(said.seat, said.statement, *details)
