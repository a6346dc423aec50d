"""What a spectator would make of the record. Bots share it: it holds no secret and no choice."""

from typing import NamedTuple

from duskmoot.bots.reasoning.knowledge import testimony
from duskmoot.bots.reasoning.knowledge.beliefs import Evidence, Quota, Tie, clearing, suspicions
from duskmoot.bots.reasoning.knowledge.grounds import Ground, grounds_in
from duskmoot.bots.reasoning.knowledge.record import Record
from duskmoot.bots.reasoning.knowledge.setup import SetupKnowledge
from duskmoot.engine.messages.events import Event

_NOTHING = Evidence()
_TURNED_IN_A_NIGHT = 0.015
_ALL_THERE_IS = 2.4
"""Where deaths show nothing, a table makes so much more of who voted how."""
_PROVEN = 0.15
_SLANDER = 5
"""Whoever is accused on a false result makes less allowance for a mistake than the table."""
_CREDIBLE = 0.3
_BORNE_OUT = 0.7
_VOUCHING = Tie(neither=1.2, second=0.6, first=1, both=1.3)
"""For a person's word that they trust somebody. A bot's follows from what is known already."""
_SURETY = Tie(neither=1, second=0.01, first=0.2, both=0.3)


class _Trusted(NamedTuple):
    convincing: set[int]
    """Those who claim a check, or a power that a liar would seldom have got away with."""
    guides: list[int]
    """Those whose claims have all but proved them, so that the table follows their votes."""
    cleared: set[int]
    """Those whom a credible report speaks for."""


class _Past(NamedTuple):
    """What earlier days say, as of one chapter and with some players' sides presumed."""

    basis: tuple[int, dict[int, bool]]
    grounds: list[Ground]
    evidence: Evidence


class PublicKnowledge(Record):
    def __init__(self, setup: SetupKnowledge, people: frozenset[int], reading: float) -> None:
        super().__init__(setup, people)
        self.rivals: dict[int, list[int]] = {}
        """By each claimant whose claim is disputed: those who dispute it."""
        self.charges: list[tuple[int, int]] = []
        """The speaker and the target of each damning report."""
        self.contested: set[int] = set()
        """Rivals for a role, and both ends of a damning report, until their sides are shown."""
        self._reading = reading if setup.flips else min(1, _ALL_THERE_IS * reading)
        self._edition = 0
        self._talk = self._claimed = Evidence()
        self._claims_weighed: object = None
        self._tied: set[int] = set()
        self._presumed: dict[int, bool] = {}
        # What follows is worked out only once it is asked for.
        self._past: _Past | None = None
        self._suspicions: list[float] = []
        self._trusted: _Trusted | None = None

    def catch_up(self, announced: list[Event]) -> None:
        for event in announced[self.heard :]:
            self.hear(event.fact)
        if self._edition != self.edition:
            self._edition, self._suspicions, self._trusted = self.edition, [], None
            if self.claims:
                self._weigh_claims()
            if self.claims or self.reports or self.defences:
                self._weigh_talk()

    def suspicions(self) -> list[float]:
        """Each player's chance of being a villain."""
        if not self._suspicions:
            self._suspicions = self._believe(_NOTHING, None)
        return self._suspicions

    def suspicions_of(self, seat: int, private: Evidence) -> list[float]:
        """As a player would have them, who also knows something in private."""
        if private.settled[seat] or seat in self._tied or not private.is_only_about(seat):
            return self._believe(private, seat)
        if self.claims and self.disputed_by(seat, private.roles.get(seat)):
            return self._believe(private, seat)
        return clearing(self.suspicions(), seat)

    def grounds(self, seat: int) -> list[Ground]:
        return [ground for ground in self._weigh_past().grounds if ground.seat == seat]

    def trusted(self) -> "_Trusted":
        if self._trusted is None:
            chances, notable = self.suspicions(), self.setup.notable
            claimants = [seat for seat, role in self.claims.items() if role in notable]
            vouching = [(one, other) for one, other, t in self._talk.ties if t.second < t.neither]
            self._trusted = _Trusted(
                {seat for seat in claimants if self._convinces(seat)},
                [seat for seat in claimants if chances[seat] < _PROVEN],
                {other for one, other in vouching if chances[one] < _CREDIBLE},
            )
        return self._trusted

    def shown_roles(self) -> tuple[str, ...]:
        roles = self.evidence.roles
        return tuple(sorted(roles.values())) if roles else ()

    def disputed_by(self, seat: int, role: str | None) -> list[int]:
        """Those whose claims cannot all be true if a seat has a role, though they could without."""
        if not self.claims or role is None or role == self.setup.plain:
            return []
        if self.claims.get(seat) == role:
            return self.rivals.get(seat, [])
        return self._find_rivals(seat, role)

    def _find_rivals(self, seat: int, role: str) -> list[int]:
        known, cards = self.evidence.roles, self.setup.cards
        if seat in known or not cards.expected(role, shown := self.shown_roles()):
            return []
        others = {s: claim for s, claim in self.claims.items() if s != seat and s not in known}
        held = (*shown, *[role] * max(1, [*others.values()].count(role)))
        return [
            other
            for other, claim in others.items()
            if not cards.expected(claim, held) and cards.expected(claim, shown)
        ]

    def is_close(self) -> bool:
        """Whether one wrong vote could lose the game for the town."""
        living = self.living
        if 2 * self.setup.most_villains + 2 < len(living):
            return False
        villains = sum(map(self.suspicions().__getitem__, living))
        return 2 * villains * self.setup.largest_share + 2.5 >= len(living)

    def _believe(self, private: Evidence, seat: int | None) -> list[float]:
        setup, secrets, claimed = self.setup, dict(private.roles), self._claimed
        if seat is not None and not self.disputed_by(seat, secrets.get(seat)):
            # Until the claims exceed the cast, a fellow holder's silence says nothing of them.
            secrets.pop(seat, None)
        if secrets and self.claims:
            claimed = testimony.weigh_claims(self, self.evidence.roles | secrets)
        prior = max(setup.villains, 0.1) / max(setup.players - setup.villains, 0.1)
        floors = {}
        if setup.converts and self.last_night > 0:
            floors = {s: _TURNED_IN_A_NIGHT * self.last_night for s in self.living if s != seat}
        for speaker, target in self.charges if seat is not None else ():
            if target == seat and not private.settled[seat]:
                private = private.copy()
                private.weigh(speaker, _SLANDER)
        sources = (self.evidence, self._talk, claimed, self._weigh_past().evidence, private)
        return suspicions([prior] * setup.players, floors, *sources)

    def _convinces(self, seat: int) -> bool:
        is_borne_out = self._claimed.ratios.get(seat, 1) < _BORNE_OUT
        weary = self.today.is_weary_of(seat)
        is_a_check = self.setup.learns(self.claims[seat]) and seat not in self.rivals
        return is_a_check or (is_borne_out and not weary)

    def _weigh_claims(self) -> None:
        state = [*self.claims.values()], [*self.evidence.roles.values()], {**self.today.unopposable}
        if self._claims_weighed == state:
            return
        self._claims_weighed = state
        self._claimed = testimony.weigh_claims(self, self.evidence.roles)
        self.rivals = {
            seat: rivals
            for seat, role in (self.claims.items() if len(self.claims) > 1 else ())
            if role != self.setup.plain and (rivals := self._find_rivals(seat, role))
        }

    def _weigh_talk(self) -> None:
        ties = [
            (one, other, testimony.tie_of(self, said))
            for (one, other, _), said in self.reports.items()
        ]
        if self.people:
            ties += [(one, other, _VOUCHING) for one, other in self.defences if one in self.people]
        ties += [(one, other, _SURETY) for one, other in self.sureties]
        self._talk = Evidence()
        self._talk.ties = ties
        self.charges = [(one, other) for one, other, tie in ties if tie.second > tie.neither]
        opposed = {*self.rivals}.union(*self.charges)
        self.contested = opposed.difference(self.evidence.settled)
        # That a player knows a report of their innocence to be true changes next to nothing.
        self._tied = opposed.union([speaker for speaker, _, _ in ties])
        self._presumed = self._presume() if self.nameless and self.verdicts else {}

    def _presume(self) -> dict[int, bool]:
        """Who is as good as shown to be a villain or not, where deaths show nothing.

        A claim holds if nobody disputes it, or if its maker was killed and their rivals were not.
        """
        killed, presumed = self.victims, dict[int, bool]()
        for (speaker, target, _), said in self.reports.items():
            if said.reason or not (role := self.claims.get(speaker)):
                continue
            rivals = self.rivals.get(speaker, [])
            if not rivals or (speaker in killed and killed.isdisjoint(rivals)):
                presumed[target] = testimony.if_honest(self, said, role).ratio > 1
                presumed |= dict.fromkeys(rivals, True)
        return presumed

    def _weigh_past(self) -> _Past:
        basis = self.chapter, self._presumed
        if self._past is None or self._past.basis != basis:
            grounds = [*grounds_in(self, self._presumed | self.evidence.settled)]
            self._past = _Past(basis, grounds, self._weigh_history(grounds))
        return self._past

    def _weigh_history(self, grounds: list[Ground]) -> Evidence:
        setup, history, living = self.setup, Evidence(), self.living
        for ground in grounds:
            history.weigh(ground.seat, ground.ratio**self._reading)
        most = setup.most_villains + setup.converts * max(0, self.last_night)
        # Where deaths show nothing, the game's going on says how many villains are left.
        most_alive = (len(living) - 1) // 2 if setup.ends_at_parity else len(living)
        unknown_dead = setup.players - len(living) - len(self.evidence.settled)
        found = sum(self.evidence.settled.values())
        doubtful = len(self.nameless - self.victims - self.evidence.settled.keys())
        may_be_gone = doubtful + found >= setup.fewest_villains
        if may_be_gone or (unknown_dead and most_alive < most):
            history.quotas.append(Quota(living, min(1, most), max(1, most_alive)))
        history.quotas.append(Quota(tuple(range(setup.players)), setup.fewest_villains, most))
        return history
