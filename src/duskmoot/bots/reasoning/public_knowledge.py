"""What the whole table has seen and heard. The bots of a game share one, as it holds no secret."""

from collections import Counter
from hashlib import shake_128
from operator import mul
from struct import iter_unpack

from duskmoot.bots.reasoning import clues, testimony
from duskmoot.bots.reasoning.beliefs import Evidence, Quota, clearing, suspicions
from duskmoot.bots.reasoning.levels import Level
from duskmoot.bots.reasoning.setup_knowledge import SetupKnowledge
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Statement
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import (
    Condemned,
    Died,
    PhaseBegan,
    Removed,
    Returned,
    Voted,
    Withdrew,
)
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.procedure.candidacy import Stood
from duskmoot.engine.procedure.polls import POLL_INTENTS, Elected
from duskmoot.engine.procedure.speeches import Nominated
from duskmoot.engine.procedure.ties import Tied
from duskmoot.rulesets.mafia.trial import Indicted

STRUCK_DOWN = 0.25
"""The ratio for dying otherwise than by the vote: villains seldom kill their own."""
_CHANGED_STORY = 4.0
_DISSENT = 1.6
"""The ratio for a bot that votes apart from the table, which an honest one seldom does."""
_SIDING = 2.5
"""The ratio for standing by a villain, in word or by vote."""
_VOUCHED_FOR = 0.45
TRUSTED = 0.1
_TURNED_IN_A_NIGHT = 0.015
_CLEAR_CASE = 0.7


class PublicKnowledge:
    def __init__(
        self, setup: SetupKnowledge, coin: str, people: frozenset[int], level: Level
    ) -> None:
        self.level = level
        self.setup = setup
        self.people = people
        self.heard = 0
        """How many public events it has taken in."""
        self.edition = 1
        """It goes up whenever beliefs may have changed."""
        self.phase = Phase("day", 0)
        self.nights = 0
        self.living = tuple(range(setup.players))
        self.nameless: set[int] = set()
        """The dead whose roles were not shown as they died."""
        self.evidence = Evidence()
        self.claims: dict[int, str] = {}
        self.reports: dict[tuple[int, int], Declared] = {}
        """By speaker and target."""
        self.said_today: dict[int, list[tuple[Statement, int | None]]] = {}
        """By speaker, each with its target."""
        self.accused_today: list[int] = []
        self.ballots: dict[int, tuple[int, ...]] = {}
        """Each voter's latest of the day."""
        self.recent_voters: list[int] = []
        """Each once for every ballot since the last news."""
        self.nominees: list[int] = []
        self.tied: tuple[int, ...] = ()
        """Those of a tie that is still to be settled."""
        self.electing = False
        """Candidates have stood, or ballots have been cast, for an election with no result yet."""
        self.nights_of_results = 0
        """`nights`, and an opening night too."""
        self._coin = coin
        self._opinions: dict[tuple[int, int], Declared] = {}
        self._sidings: dict[tuple[int, int], float] = {}
        """Who has stood by whom, and how suspect the latter was if it was by a vote."""
        self._cornered: set[int] = set()
        self._condemned: Counter[int] = Counter()
        self._judged = False
        self._unseen: dict[str, int] = {}
        self._removed: set[int] = set()
        self._rolls = [(0, self.living)]
        self._whims: dict[object, list[float]] = {}
        self._public: list[float] | None = None
        self._suspect: int | None = None
        self._hearsay: Evidence | None = None
        self._claimed: Evidence | None = None

    def hear(self, fact: Fact) -> None:
        self.heard += 1
        if isinstance(fact, (Voted, Withdrew)):
            self._note_ballot(fact)
        elif isinstance(fact, Declared):
            self._note_statement(fact)
        elif isinstance(fact, PhaseBegan):
            self._note_phase(fact.phase)
        elif isinstance(fact, (Condemned, Indicted)):
            self._note_verdict(fact)
        elif isinstance(fact, (Nominated, Tied, Stood, Elected)):
            self._note_procedure(fact)
        elif isinstance(fact, Removed):
            self._removed.add(fact.seat)
        elif isinstance(fact, Returned):
            self.nameless.discard(fact.seat)
            self._call_roll({*self.living, fact.seat})
        elif type(fact) in clues.CLUES:
            clues.read(self.evidence, self.setup, fact, self.living)
            if isinstance(fact, Died):
                self._note_death(fact)
            self._revise()

    def living_at(self, heard: int) -> tuple[int, ...]:
        return next(living for since, living in reversed(self._rolls) if since <= heard)

    def suspicions(self) -> list[float]:
        """Each player's chance of being a villain, as a spectator would have it."""
        if self._public is None:
            self._public = self._believe(Evidence(), None)
        return self._public

    def suspicions_of(self, seat: int, private: Evidence) -> list[float]:
        """As a player would have them, who also knows something in private."""
        if private.settled[seat] or not private.is_only_about(seat):
            return self._believe(private, seat)
        tied = [tie for tie in self._talk_and_counts().ties if seat == tie[0] or seat == tie[1]]
        if tied or self.is_taken(private.roles.get(seat), seat):
            return self._believe(private, seat)
        return clearing(self.suspicions(), seat)

    def is_taken(self, role: str | None, seat: int) -> bool:
        """Whether others' claims, if true, would leave no card of a role for a seat."""
        if role is None or role not in self.claims.values() or role not in self.setup.cards:
            return False
        holders = self.claims | self.evidence.roles | {seat: None}
        return [*holders.values()].count(role) >= self.setup.cards[role].most

    def appeal(self, suspicions: list[float]) -> list[float]:
        """How good a target for today's vote each player is."""
        appeal = list(map(mul, suspicions, self.whims()))
        for seat, times in self._condemned.items():
            # Whoever has survived the vote may do so again.
            appeal[seat] *= 0.3 ** max(0, times - 2 * (suspicions[seat] > _CLEAR_CASE))
        return appeal

    @property
    def suspect(self) -> int:
        """Whom the table would vote out on what is public."""
        if self._suspect is None:
            self._suspect = max(self.living, key=self.appeal(self.suspicions()).__getitem__)
        return self._suspect

    def whims(self, key: object = None) -> list[float]:
        """A factor near 1 for each player, the same all phase for every bot that uses the key."""
        if key not in self._whims:
            draws = shake_128(f"{self._coin}|{self.phase}|{key}".encode())
            pairs = iter_unpack("<H", draws.digest(2 * self.setup.players))
            self._whims[key] = [1 + self.level.hunch / 0xFFFF * draw for (draw,) in pairs]
        return self._whims[key]

    def lineup(self) -> list[int]:
        """The living in an order that lasts all game, for a team that cannot confer."""
        order = Dice(self._coin, "lineup").shuffled(range(self.setup.players))
        return [seat for seat in order if seat in self.living]

    def dice(self, *key: object) -> Dice:
        return Dice(self._coin, self.phase, *key)

    def votes(self, without: int | None = None) -> list[int]:
        """Each player once for every ballot against them."""
        return [seat for voter, seats in self.ballots.items() if voter != without for seat in seats]

    def _revise(self) -> None:
        self.edition += 1
        self.recent_voters = []
        self._public = self._suspect = self._hearsay = self._claimed = None

    def _believe(self, private: Evidence, seat: int | None) -> list[float]:
        setup, secrets = self.setup, dict(private.roles)
        if seat is not None and not self.is_taken(secrets.get(seat), seat):
            # Until the claims exceed the cast, a fellow holder's silence says nothing of them.
            secrets.pop(seat, None)
        if secrets:
            claimed = self._weigh_claims(self.evidence.roles | secrets)
        else:
            claimed = self._claimed = self._claimed or self._weigh_claims(self.evidence.roles)
        prior = max(setup.villains, 0.1) / max(setup.players - setup.villains, 0.1)
        floors = {}
        if setup.converts and self.nights:
            floors = {s: _TURNED_IN_A_NIGHT * self.nights for s in self.living if s != seat}
        sources = (self.evidence, self._talk_and_counts(), claimed, private)
        return suspicions([prior] * setup.players, floors, *sources)

    def _weigh_claims(self, known: dict[int, str]) -> Evidence:
        return testimony.weigh_claims(self.setup, self.claims, known, self._unseen, self._cornered)

    def _talk_and_counts(self) -> Evidence:
        if self._hearsay is None:
            setup = self.setup
            self._hearsay = hearsay = Evidence()
            opinions = dict(self._opinions)
            for person in sorted(self.people):
                for target in self.ballots.get(person, ()):
                    opinions[person, target] = Declared(person, "accuse", target)
            for (speaker, target), said in (opinions | self.reports).items():
                if speaker != target:
                    tie = testimony.tie_of(setup, said, self.claims.get(speaker))
                    hearsay.ties.append((speaker, target, tie))
            for (backer, backed), guilt in self._sidings.items():
                hearsay.weigh(backer, 1 + (_SIDING - 1) * self.evidence.settled.get(backed, guilt))
            most = setup.most_villains + setup.converts * self.nights
            if setup.players - len(self.living) >= setup.fewest_villains:
                hearsay.quotas.append(Quota(self.living, min(1, most), setup.players))
            hearsay.quotas.append(Quota(tuple(range(setup.players)), setup.fewest_villains, most))
        return self._hearsay

    def _note_phase(self, phase: Phase) -> None:
        self.phase, self.ballots, self._whims = phase, {}, {}
        self.said_today, self.accused_today, self.recent_voters = {}, [], []
        self._judged, self._suspect = False, None
        self.nominees, self.tied, self.electing = [], (), False
        self.nights_of_results += phase.kind == "night"
        self.nights += phase.kind == "night" and phase.number > 0
        if self.people or self.setup.converts:
            self._revise()

    def _note_procedure(self, fact: Nominated | Tied | Stood | Elected) -> None:
        if isinstance(fact, Nominated):
            self.nominees.append(fact.target)
        elif isinstance(fact, Tied):
            self.tied, self.ballots, self.recent_voters = fact.seats, {}, []
        else:
            self.tied, self.electing = (), isinstance(fact, Stood)

    def _note_ballot(self, fact: Voted | Withdrew) -> None:
        intent = POLL_INTENTS.get(fact.poll if isinstance(fact, Voted) else fact.ability)
        self.electing |= intent == "help"
        if isinstance(fact, Voted) and intent == "harm":
            self.ballots[fact.seat] = fact.targets
            self.recent_voters.append(fact.seat)
        elif intent == "harm":
            self.ballots.pop(fact.seat, None)
        if fact.seat in self.people:
            self._revise()

    def _note_statement(self, said: Declared) -> None:
        speaker = said.seat
        self.said_today.setdefault(speaker, []).append((said.statement, said.target))
        if said.target is None:
            role = said.role or ""
            self._unseen.setdefault(role, len(self.nameless.difference(self.evidence.roles)))
            if speaker == self.suspect:
                self._cornered.add(speaker)
            if self.claims.get(speaker, role) != role:
                self.evidence.weigh(speaker, _CHANGED_STORY)
            self.claims[speaker] = role
        elif said.statement == "defend":
            self._note_defence(speaker, said.target)
        elif said.statement != "accuse":
            self.reports[speaker, said.target] = said
        else:
            self.accused_today.append(said.target)
            if speaker not in self.people:
                # A bot accuses on what is public already, which must not be counted twice.
                return
            self._opinions[speaker, said.target] = said
        self._revise()

    def _note_defence(self, speaker: int, target: int) -> None:
        """Words that cost a villain nothing must clear nobody, or villains would never hang."""
        if (speaker, target) not in self._sidings:
            if speaker in self.people or self.suspicions()[speaker] < TRUSTED:
                self.evidence.weigh(target, _VOUCHED_FOR)
            self._sidings[speaker, target] = 0

    def _note_verdict(self, fact: Condemned | Indicted) -> None:
        """Of a trial's two votes the first tells more, since the voters may name anybody."""
        accused = fact.seats if isinstance(fact, Indicted) else (fact.seat,)
        if not self._judged and 2 * max(map(self.votes().count, accused)) >= len(self.ballots):
            public = self.suspicions()
            chief = max(accused, key=public.__getitem__)
            for voter, targets in self.ballots.items():
                if {voter, *targets}.isdisjoint(accused):
                    self._sidings[voter, chief] = public[chief]
                    if voter not in self.people:
                        self.evidence.weigh(voter, _DISSENT)
                    self._revise()
        self._judged = True
        if isinstance(fact, Condemned):
            self._condemned[fact.seat] += 1
            self.ballots, self.tied = {}, ()
            self._revise()

    def _note_death(self, death: Died) -> None:
        seat = death.seat
        if death.role is None:
            self.nameless.add(seat)
        if not self._condemned.pop(seat, 0) and seat not in self._removed:
            self.evidence.weigh(seat, STRUCK_DOWN)
        self.ballots.pop(seat, None)
        self._call_roll(set(self.living) - {seat})

    def _call_roll(self, living: set[int]) -> None:
        self.living = tuple(sorted(living))
        self._rolls.append((self.heard, self.living))
        self._revise()
