"""What one seat knows beyond what is public. All of it is read from the seat's own history."""

from collections import Counter

from duskmoot.abilities.briefing import PointedOut, Told
from duskmoot.abilities.inspect import Checked, Identified, Listed
from duskmoot.abilities.survey import Categorized
from duskmoot.bots.reasoning import clues
from duskmoot.bots.reasoning.beliefs import Evidence
from duskmoot.bots.reasoning.public_knowledge import STRUCK_DOWN, PublicKnowledge
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.facts import (
    Chose,
    GroupJoined,
    GroupLeft,
    GroupMet,
    RoleReceived,
    Voted,
    Withdrew,
)
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Ability
from duskmoot.rulesets.werewolf.totems import TotemDrawn
from duskmoot.rulesets.witchhunt.coven import ReservesShown

_LIKELY = 0.6
"""A decoy takes whoever is this suspect for a villain of its side."""


class SeatKnowledge:
    def __init__(self, seat: int, public: PublicKnowledge) -> None:
        self.seat = seat
        self.public = public
        self.setup = public.setup
        self.history: list[Event] = []
        self.role = ""
        self.villain = False
        self.allies: set[int] = set()
        """The fellow villains that a villain knows of."""
        self.partners: set[int] = set()
        """Those with whom it can win, whatever their side."""
        self.decoy = False
        """It is a villain who knows no other, and serves them best by drawing the table's fire."""
        self.evidence = Evidence()
        self.findings: dict[int, str | None] = {}
        """The players whom it has a result on, with the role if that was the result."""
        self.drawn: str | None = None
        self.silent_on: object = None
        """The state of the debate in which it last found nothing to say."""
        self.leaning: tuple[object, list[int]] = (None, [])
        """Whom it would vote for, best first, with the state of the vote in which it found so."""
        self._victims: dict[Phase, tuple[int, ...]] = {}
        self._secondary: list[str] = []
        self._groups: list[str] = []
        self._choices: dict[tuple[Phase, str], dict[int, tuple[int, ...]]] = {}
        self._read = self._heard = self._edition = 0
        self._suspicions: list[float] = []

    def catch_up(self) -> None:
        if unread := self.history[self._read :]:
            self._read += len(unread)
            public, heard = self.public, self._heard
            for event in unread:
                if event.audience is None:
                    heard += 1
                    if heard > public.heard:
                        public.hear(event.fact)
                elif event.audience:
                    self._learn(event.fact, event.phase, heard, self.seat in event.audience)
            self._heard = heard
            if self.decoy:
                self.allies = {s for s, odds in enumerate(self.suspicions) if odds > _LIKELY}
                self.allies.discard(self.seat)
            elif self.villain and not self.partners <= self.allies:
                # With a partner from outside, it wins only over its own team's bodies.
                self.allies = set(self.partners)

    @property
    def victims(self) -> tuple[int, ...]:
        """Those whom it has been shown to be under attack now."""
        return self._victims.get(self.public.phase, ())

    def is_ours(self, seat: int) -> bool:
        return seat == self.seat or seat in self.allies or seat in self.partners

    @property
    def suspicions(self) -> list[float]:
        """Each player's chance of being a villain."""
        if self._edition != self.public.edition:
            self._edition = self.public.edition
            self._suspicions = self.public.suspicions_of(self.seat, self.evidence)
        return self._suspicions

    def role_of(self, seat: int) -> str | None:
        """As it is known or, failing that, as it is claimed."""
        public = self.public
        known = self.evidence.roles.get(seat) or public.evidence.roles.get(seat)
        return known or self.findings.get(seat) or public.claims.get(seat)

    def ability(self, name: str) -> Ability | None:
        """Its own of that name, or else any: it may have been lent one."""
        own = self.setup.rules.abilities(self.role, self._secondary, self._groups, None)
        return next((a for a in own if a.name == name), self.setup.abilities.get(name))

    def choices(self, ability: str) -> dict[int, tuple[int, ...]]:
        """The targets that it and its group have chosen in this phase."""
        return self._choices.get((self.public.phase, ability), {})

    def attempts(self, ability: str) -> Counter[int]:
        """How often it has aimed an ability at each player before this phase."""
        return Counter(
            target
            for (phase, name), chosen in self._choices.items()
            if name == ability and phase != self.public.phase
            for target in chosen.get(self.seat, ())
        )

    def _learn(self, fact: Fact, phase: Phase, heard: int, addressed: bool) -> None:
        """A player who watches everything also learns what is not addressed to them."""
        if isinstance(fact, (Voted, Chose)):
            name = fact.poll if isinstance(fact, Voted) else fact.ability
            self._choices.setdefault((phase, name), {})[fact.seat] = fact.targets
        elif isinstance(fact, Withdrew):
            self._choices.get((phase, fact.ability), {}).pop(fact.seat, None)
        elif addressed and isinstance(fact, PointedOut):
            self._take_briefing(fact, phase)
        elif addressed:
            self._take_personally(fact)
        if type(fact) in clues.CLUES and (addressed or isinstance(fact, RoleReceived)):
            living = self.public.living_at(heard)
            clues.read(self.evidence, self.setup, fact, living, self.role)
            self.evidence.settled[self.seat] = self.villain
            self._edition, self.silent_on, self.leaning = 0, None, (None, [])

    def _take_briefing(self, fact: PointedOut, phase: Phase) -> None:
        passives = self.setup.charter.roles[self.role].passives
        for told in passives:
            if isinstance(told, Told) and told.quality == fact.quality:
                attacked = told.asks == "attacked"
                if attacked:
                    self._victims[phase] = fact.seats
                for seat in fact.seats:
                    ratio = STRUCK_DOWN if attacked else self.setup.meeting(told.asks).ratio
                    self.evidence.weigh(seat, ratio)
                self._edition, self.silent_on, self.leaning = 0, None, (None, [])

    def _take_personally(self, fact: Fact) -> None:
        match fact:
            case RoleReceived(_, role, side, secondary):
                self.role, self._secondary = role, list(secondary)
                self.villain = self.setup.charter.sides[side].hostile
                self.decoy = self.villain and self.setup.is_decoy(role)
            case GroupMet(group, seats) | GroupJoined(group, seats):
                self._meet(group, seats)
            case ReservesShown(seats):
                self.allies.update(seat for seat in seats if seat != self.seat)
            case GroupLeft(group, self.seat) if group in self._groups:
                self._groups.remove(group)
            case Identified(seat, role, None, None):
                self.findings[seat] = role
            case Checked(seat) | Identified(seat) | Categorized(seat):
                self.findings[seat] = None
            case Listed(_, seats, condition):
                self.findings |= dict.fromkeys(seats)
                if self.villain and not self.setup.meeting(condition).friend:
                    self.allies.update(seats if self.setup.meeting(condition).villain else ())
            case TotemDrawn(kind):
                self.drawn = kind

    def _meet(self, group: str, seats: tuple[int, ...]) -> None:
        if group not in self._groups:
            self._groups.append(group)
        if group in self.setup.couples:
            self.partners.update(seat for seat in seats if seat != self.seat)
        villains, friends = self.setup.meeting(f"group:{group}")
        if villains and not friends:
            self.allies.update(seat for seat in seats if seat != self.seat)
