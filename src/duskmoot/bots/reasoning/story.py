"""What a bot would have the table believe of it. An honest one's story is true.

A liar makes up a role and its results, and then talks and votes by the same rules as an honest
holder of those would. That is what keeps its story straight.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from duskmoot.bots.reasoning.knowledge import testimony
from duskmoot.bots.reasoning.knowledge.beliefs import Evidence
from duskmoot.bots.reasoning.knowledge.seat import SeatKnowledge
from duskmoot.bots.reasoning.knowledge.setup import Deed, SetupKnowledge
from duskmoot.bots.reasoning.temper import Temper
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.statements import Declared

_EARLY_BLUFF = 0.1
"""What is left of its nerve for an unforced lie, where a death would expose it."""
_CONTESTS = 0.3
"""The share of liars with nerve who dispute a claim to keep its maker on the block."""
_COUNTERS = 0.7
"""The share who answer a result against them by claiming its finder's role, and not another."""
_FRAMES = 0.4
"""The share of fresh results that a liar says are guilty."""
_BLAMES_A_BLOCK = 15
"""The percentage of nights on which it says that it was blocked, if anybody could have done so."""


class Story(NamedTuple):
    role: str
    findings: list[Declared]
    """Its results, as it would report them."""
    evidence: Evidence
    """All that it knows in private, if the story is true."""
    thwarted: frozenset[int] = frozenset()
    """The nights on which it was blocked."""


def true_story(knowledge: SeatKnowledge) -> Story:
    evidence, reports = knowledge.evidence, knowledge.night_reports()
    if reports:
        evidence = evidence.copy()
        _weigh(knowledge, evidence, knowledge.role, reports)
    findings = [*knowledge.results, *reports]
    return Story(knowledge.role, findings, evidence, frozenset(knowledge.thwarted))


class Liar:
    """A villain, or a player who wants to be voted out."""

    def __init__(self, knowledge: SeatKnowledge, temper: Temper, coin: str, nerve: float) -> None:
        self._knowledge, self._public, self._coin = knowledge, knowledge.public, coin
        setup, me = knowledge.setup, knowledge.seat
        self._temper, self._has_nerve = temper, temper.has_nerve
        # A team settles who will do the lying, which the shared coin stands for. People
        # cannot be counted on for it.
        team = sorted({me, *knowledge.allies})
        settled = Dice(coin, "liar", *team)
        bots = [seat for seat in team if seat == me or seat not in self._public.people]
        self._is_chosen = settled.pick(bots) == me and settled.hits(round(100 * nerve))
        unforced = not setup.flips or settled.hits(round(100 * _EARLY_BLUFF))
        self._contests = self._has_nerve and temper.contrary > 1 - _CONTESTS
        self._bluffs = (
            (self._is_chosen and unforced and len(team) > 1)
            or setup.is_decoy(knowledge.role)
            or (self._has_nerve and knowledge.role in setup.martyrs)
        )
        self.may_bluff = (
            self._has_nerve
            or self._is_chosen
            or self._bluffs
            or setup.plain is None
            or setup.is_hostile(knowledge.role) is None
        )
        self._is_plain = True
        """The story that it last told had no results to make up."""
        self._plain: Story | None = None

    def situation(self) -> object:
        """All that its story depends on, besides what it knows in private."""
        public, me = self._public, self._knowledge.seat
        if not self.may_bluff:
            return public.chapter
        today = public.today
        cornered = (me == today.leader or me in today.shortlist) and public.is_cornered(me)
        pressed = cornered, today.leader if self._contests and public.cornered else None
        if self._is_plain:
            return public.edition, pressed, me in public.claims
        return public.edition, pressed, len(today.said.get(me, ())), today.stances.get(me)

    def story(self, team: set[int]) -> Story:
        knowledge, me = self._knowledge, self._knowledge.seat
        role = self._public.claims.get(me) or self._cover(team)
        self._is_plain = not knowledge.setup.deed(role)
        if self._plain and self._plain.role == role:
            return self._plain
        evidence = Evidence()
        evidence.settled[me], evidence.roles[me] = False, role
        if not (deed := knowledge.setup.deed(role)):
            self._plain = Story(role, [], evidence)
            return self._plain
        nights = knowledge.setup.nights_of_deeds(role, self._public.nights)
        thwarted = frozenset([night for night in nights if self._blames_a_block(deed, night)])
        findings = list(self._findings(role, deed, [n for n in nights if n not in thwarted], team))
        _weigh(knowledge, evidence, role, findings)
        return Story(role, findings, evidence, thwarted)

    def _cover(self, team: set[int]) -> str:
        knowledge, public, setup = self._knowledge, self._public, self._knowledge.setup
        me = knowledge.seat
        if setup.is_hostile(knowledge.role) is None:
            return knowledge.role
        if setup.plain and not self.may_bluff:
            return setup.plain
        accusers = [
            public.claims.get(said.seat)
            for (_, target, _), said in public.reports.items()
            if target == me and said.statement != "innocent" and said.statement != "defend"
        ]
        pressed = self._has_nerve and (accusers or public.is_cornered(me))
        bold = self._bluffs or (self._is_chosen and public.last_night > 0 and public.is_close())
        coveted = self._coveted(team) if self._contests and public.cornered else []
        if setup.plain and not (pressed or bold or coveted):
            return setup.plain
        shown, taken = public.shown_roles(), [public.claims.get(ally) for ally in team]
        options = [
            role
            for role in _covers(setup)
            if role not in taken and testimony.is_possible(setup, role, shown)
        ]
        finders = [role for role in options if _finds_villains(setup, role)]
        counters = pressed and self._temper.contrary > 1 - _COUNTERS
        disputes = [role for role in finders if counters and role in accusers]
        if disputes := disputes or [role for role in options if role in coveted]:
            options = disputes
        elif bold and finders:
            options = [role for role in finders if role in public.claims.values()] or finders
        elif pressed or not setup.plain:
            options = [role for role in options if not public.disputed_by(me, role)]
        else:
            options = []
        if not options:
            return setup.plain or knowledge.role
        own = (*shown, knowledge.role)
        return self._dice("cover").weighted(
            {role: setup.cards.expected(role, own) + 0.01 for role in options}
        )

    def _coveted(self, team: set[int]) -> list[str]:
        """The powers that have just got somebody off the hook, unless a rival speaks up."""
        public = self._public
        if public.today.shortlist and public.setup.has_one_round:
            # Only those on trial have the floor.
            return []
        if public.setup.flips and not public.is_close():
            # The death would expose it, and villains cannot afford to trade one for one.
            return []
        return [
            public.claims[seat]
            for seat in public.cornered - team
            if seat == public.today.leader and public.claims[seat] != public.setup.plain
        ]

    def _blames_a_block(self, deed: Deed, night: int) -> bool:
        told = deed in ("check", "track") and self._knowledge.setup.tells_of_blocks
        return told and self._dice("blocked", night).hits(_BLAMES_A_BLOCK)

    def _findings(
        self, role: str, deed: Deed, nights: list[int], team: set[int]
    ) -> Iterator[Declared]:
        """What it has said stands. The other nights are filled in to fit what it has done since."""
        public, me = self._public, self._knowledge.seat
        told = {said.night: said for said in public.reports.values() if said.seat == me}
        used = {said.target for said in told.values()}
        framed = [said.target for said in told.values() if said.statement in ("guilty", "accuse")]
        # An honest finder seldom has two villains on the hook at once.
        has_room = len(framed) < public.setup.fewest_villains and {*framed}.isdisjoint(
            public.living
        )
        for night in nights:
            if night in told:
                yield told[night]
            elif night == public.last_night or me not in public.claims or not told:
                may_frame = night == public.last_night and has_room
                if said := self._invent(role, deed, night, team, used, may_frame=may_frame):
                    used.add(said.target)
                    yield said

    def _invent(
        self,
        role: str,
        deed: Deed,
        night: int,
        team: set[int],
        used: set[int | None],
        *,
        may_frame: bool,
    ) -> Declared | None:
        public, me = self._public, self._knowledge.seat
        dice, deaths = self._dice("night", night), public.nights[night].deaths
        draws = self._temper.draws(f"story {night}")
        guilty = draws[-1] < 256 * _FRAMES
        if deed == "inquest":
            dead = public.nights[night].voted_out
            verdict = Declared(me, "guilty" if guilty else "innocent", dead, night=night)
            return None if dead is None else _false_result(public.setup, role, verdict, dice)
        guilty = guilty and may_frame
        if deed in ("block", "protect"):
            guilty = deed == "block" and deaths == []
        # Nobody would spend a night on a player who has claimed a power.
        powers = [seat for seat, claim in public.claims.items() if claim in public.setup.notable]
        known = {me, *used, *powers}
        fresh = sorted({*public.nights[night].living} - known, key=lambda s: (draws[s], s))
        # An honest finder has been after a guilty player all day, and never after a clean one.
        marks = (seat for seat in fresh if seat not in team and self._could_frame(seat, night))
        if not guilty or (target := next(marks, None)) is None:
            spared = (seat for seat in fresh if public.attacks.get((me, seat), -1) < night)
            guilty, target = False, next(spared, None)
        if target is None:
            return None
        if deed == "check":
            verdict = Declared(me, "guilty" if guilty else "innocent", target, night=night)
            return _false_result(public.setup, role, verdict, dice)
        if deed == "track":
            seen = ("visited", deaths[0]) if guilty and deaths else ("stayed-home", None)
            return testimony.night_report(public, (me, role), target, night, *seen)
        shield = "healed" if public.setup.sees_victims(role) else "protected"
        reason = "blocked" if deed == "block" else shield
        return testimony.night_report(public, (me, role), target, night, reason)

    def _could_frame(self, seat: int, night: int) -> bool:
        public, me = self._public, self._knowledge.seat
        return (
            seat in public.living
            and public.today.stances.get(me, seat) == seat
            and public.defences.get((me, seat), -1) < night
        )

    def _dice(self, *key: object) -> Dice:
        return Dice(self._coin, self._knowledge.seat, *key)


def _false_result(setup: SetupKnowledge, role: str, said: Declared, dice: Dice) -> Declared | None:
    """In the form that the role's own results take."""
    assert said.target is not None
    guilty, readings = said.statement == "guilty", setup.readings(role)
    fitting = {
        result: each.villain if guilty else each.friend
        for result, each in readings.items()
        if (each.ratio > 1) == guilty
    }
    if not any(fitting.values()):
        return None
    result = dice.weighted(fitting) if len(fitting) > 1 else next(iter(fitting))
    return testimony.check_report(
        setup, said.seat, said.target, said.night, result, readings[result].ratio
    )


def _weigh(
    knowledge: SeatKnowledge, evidence: Evidence, role: str, findings: list[Declared]
) -> None:
    for said in findings:
        assert said.target is not None
        evidence.weigh(said.target, testimony.if_honest(knowledge.public, said, role).ratio)


@lru_cache(maxsize=64)
def _covers(setup: SetupKnowledge) -> list[str]:
    """The powers that a liar can keep up: with no fellows, and no results that it cannot fake."""
    return [
        role
        for role in setup.powers
        if not setup.has_company(role) and (setup.deed(role) or not setup.learns(role))
    ]


@lru_cache(maxsize=1024)
def _finds_villains(setup: SetupKnowledge, role: str) -> bool:
    if setup.deed(role) == "check":
        return any(each.ratio > testimony.TELLING**4 for each in setup.readings(role).values())
    return setup.deed(role) == "track"
