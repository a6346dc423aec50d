"""What one seat knows beyond what is public. All of it is read from what the seat was told."""

from duskmoot.abilities.briefing import PointedOut, Told
from duskmoot.abilities.inspect import Checked, Identified, Listed
from duskmoot.abilities.survey import Categorized
from duskmoot.bots.reasoning.knowledge import clues, testimony
from duskmoot.bots.reasoning.knowledge.beliefs import Evidence
from duskmoot.bots.reasoning.knowledge.public import PublicKnowledge
from duskmoot.bots.reasoning.knowledge.record import STRUCK_DOWN
from duskmoot.bots.reasoning.knowledge.setup import Reading, reading
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.clues import Partners, SoMany, Teammates, Thwarted, Token, Visits
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.facts import (
    Chose,
    GroupJoined,
    GroupLeft,
    GroupMet,
    Passed,
    RoleReceived,
    Voted,
    Withdrew,
)
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Ability


class SeatKnowledge:
    def __init__(self, seat: int, public: PublicKnowledge) -> None:
        self.seat = seat
        self.public = public
        self.setup = public.setup
        self.edition = 0
        """It goes up whenever the seat learns something."""
        self.role = self.side = ""
        self.villain = False
        self.allies: set[int] = set()
        """Those whom it knows to be on its own side."""
        self.partners: set[int] = set()
        """Those with whom it can win, whatever their side."""
        self.prey: set[int] = set()
        """Those whom a goal of its own is about."""
        self.evidence = Evidence()
        self.checked: dict[int, str | None] = {}
        """The players whom it has a result on, with the role if that was the result."""
        self.thwarted: set[int] = set()
        """The nights on which its ability did not work."""
        self.has_acted = False
        """It has used a power, whose effect the mornings may show."""
        self.token: str | None = None
        self.results: list[Declared] = []
        """What its checks have found, as it would tell the table."""
        self._visits: list[tuple[int, Visits]] = []
        self._victims: dict[Phase, tuple[int, ...]] = {}
        self._secondary: list[str] = []
        self._groups: list[str] = []
        self._choices: dict[tuple[Phase, str], dict[int, tuple[int, ...]]] = {}

    @property
    def victims(self) -> tuple[int, ...]:
        """Those whom it has been shown to be under attack now."""
        return self._victims.get(self.public.phase, ())

    def role_of(self, seat: int) -> str | None:
        """As it is known or, failing that, as it is claimed."""
        public = self.public
        known = self.evidence.roles.get(seat) or public.evidence.roles.get(seat)
        return known or self.checked.get(seat) or public.claims.get(seat)

    def ability(self, name: str) -> Ability | None:
        """Its own of that name, or else any: it may have been lent one."""
        for ability in self.setup.rules.abilities(self.role, self._secondary, self._groups, None):
            if ability.name == name:
                return ability
        return self.setup.abilities.get(name)

    def is_on_a_blind_team(self) -> bool:
        return any(self.setup.charter.groups[group].blind for group in self._groups)

    def choices(self, ability: str) -> dict[int, tuple[int, ...]]:
        """The targets that it and its group have chosen in this phase."""
        return self._choices.get((self.public.phase, ability), {})

    def last_carrier(self, ability: str) -> int | None:
        """Whose order for a team's action came last on the night before."""
        orders = self._choices.get((Phase("night", self.public.last_night - 1), ability), {})
        return next((seat for seat in reversed(orders) if orders[seat]), None)

    def team_targets(self) -> set[int]:
        """Those whom any of them has aimed anything at in this phase."""
        phase = self.public.phase
        aimed = [chosen for (when, _), chosen in self._choices.items() if when == phase]
        return {seat for chosen in aimed for targets in chosen.values() for seat in targets}

    def attempts(self, ability: str) -> dict[int, int]:
        """How often it has aimed an ability at each player before this phase."""
        counts: dict[int, int] = {}
        for (phase, name), chosen in self._choices.items():
            if name == ability and phase != self.public.phase:
                for target in chosen.get(self.seat, ()):
                    counts[target] = counts.get(target, 0) + 1
        return counts

    def night_reports(self) -> list[Declared]:
        """What its tracks say, and its blocks and saves beside the deaths."""
        if not self.has_acted:
            return []
        me, stories = self.seat, list[tuple[int, int, str, int | None]]()
        for night, (visitors, hosts) in self._visits:
            for visitor in visitors:
                stories += [(visitor, night, "visited", host) for host in hosts]
                stories += [] if hosts else [(visitor, night, "stayed-home", None)]
        for (phase, name), chosen in self._choices.items():
            if phase.kind == "night" and me in chosen and phase.number not in self.thwarted:
                ability = self.ability(name)
                purpose = self.setup.purpose(ability) if ability else None
                if purpose and (purpose.blocks or purpose.shields):
                    reason = "blocked" if purpose.blocks else "protected"
                    saved = self._victims.get(phase, ()) if purpose.shields else ()
                    for target in chosen[me]:
                        deed = "healed" if target in saved else reason
                        stories.append((target, phase.number, deed, None))
        reports = [
            testimony.night_report(self.public, (me, self.role), *story) for story in stories
        ]
        return [report for report in reports if report]

    def learn(self, event: Event) -> None:
        """A player who watches everything also learns what is not addressed to them."""
        fact, phase, addressed = event.fact, event.phase, self.seat in (event.audience or ())
        if isinstance(fact, (Voted, Chose)):
            name = fact.poll if isinstance(fact, Voted) else fact.ability
            self._choices.setdefault((phase, name), {})[fact.seat] = fact.targets
            self.has_acted = self.has_acted or fact.seat == self.seat
        elif isinstance(fact, (Withdrew, Passed)):
            self._choices.get((phase, fact.ability), {}).pop(fact.seat, None)
        elif addressed or isinstance(fact, RoleReceived):
            living = self.public.rolls.get(phase) or tuple(range(self.setup.players))
            if type(fact) in clues.CLUES:
                if addressed:
                    self._take_personally(fact, phase)
                clues.read(self.evidence, self.setup, fact, living, self.role)
            else:
                self._take_hint(fact, phase, living)
            self.evidence.settled[self.seat] = self.villain
            self.edition += 1

    def _take_personally(self, fact: Fact, phase: Phase) -> None:
        setup = self.setup
        match fact:
            case RoleReceived(_, role, side, secondary):
                if self.side != side:
                    self.allies = set()
                self.role, self.side, self._secondary = role, side, list(secondary)
                self.villain = setup.is_villain(role, side)
            case GroupMet(group, seats) | GroupJoined(group, seats):
                if group not in self._groups:
                    self._groups.append(group)
                if group in setup.couples:
                    self.partners.update({*seats} - {self.seat})
                self._recognize(f"group:{group}", seats)
            case Checked() | Identified() | Categorized():
                self._take_result(fact, phase)
            case Listed(_, seats, condition):
                self.checked |= dict.fromkeys(seats)
                self._recognize(condition, seats)
                if condition in (setup.charter.roles[self.role].wins_if or ""):
                    self.prey.update(seats)
                ratio = setup.meeting(condition).ratio
                for seat in seats:
                    self._keep(
                        testimony.check_report(
                            self.setup, self.seat, seat, None, Reading(None), ratio
                        )
                    )

    def _recognize(self, condition: str, seats: tuple[int, ...]) -> None:
        """Another hostile side is no ally."""
        if self.setup.sides_meeting(condition) == {self.side}:
            self.allies.update({*seats} - {self.seat})

    def _take_result(self, fact: Checked | Identified | Categorized, phase: Phase) -> None:
        result = reading(fact) or Reading(None)
        self.checked[fact.seat] = result.role
        ratio = clues.likelihood(self.setup, fact, self.role).ratio
        night = phase.number if phase.kind == "night" else None
        self._keep(testimony.check_report(self.setup, self.seat, fact.seat, night, result, ratio))
        if isinstance(fact, Checked) and fact.answer:
            self._name_role(fact.seat, fact.condition)

    def _name_role(self, seat: int, condition: str) -> None:
        """A yes to a question that only one role meets names that role."""
        if len(roles := self.setup.roles_meeting(condition)) == 1:
            self.checked[seat] = min(roles)

    def _keep(self, report: Declared | None) -> None:
        """Results that are only shared with it are left to their finder."""
        if report and self.setup.learns(self.role):
            self.results = [*[r for r in self.results if r.target != report.target], report]

    def _take_hint(self, fact: Fact, phase: Phase, living: tuple[int, ...]) -> None:
        if isinstance(fact, PointedOut):
            self._take_briefing(fact, phase)
        elif isinstance(fact, GroupLeft) and fact.seat == self.seat and fact.group in self._groups:
            self._groups.remove(fact.group)
        match clue := fact.clue():
            case SoMany():
                clues.read_count(self.evidence, self.setup, clue, living)
            case Teammates(seats):
                self.allies.update({*seats} - {self.seat})
                self.evidence.settled |= dict.fromkeys(seats, self.villain)
            case Partners(seats):
                self.partners.update({*seats} - {self.seat})
            case Visits():
                self._visits.append((phase.number, clue))
                self.has_acted = True
            case Thwarted():
                self.thwarted.add(phase.number)
            case Token(kind):
                self.token = kind

    def _take_briefing(self, fact: PointedOut, phase: Phase) -> None:
        for told in self.setup.charter.roles[self.role].passives:
            if isinstance(told, Told) and told.quality == fact.quality:
                attacked = told.asks == "attacked"
                if attacked:
                    self._victims[phase] = fact.seats
                for seat in fact.seats:
                    ratio = STRUCK_DOWN if attacked else self.setup.meeting(told.asks).ratio
                    self.evidence.weigh(seat, ratio)
