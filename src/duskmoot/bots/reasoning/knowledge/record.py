"""What the whole table has seen and heard, before anybody makes anything of it."""

from typing import NamedTuple

from msgspec.structs import replace

from duskmoot.bots.reasoning.knowledge import clues
from duskmoot.bots.reasoning.knowledge.beliefs import Evidence
from duskmoot.bots.reasoning.knowledge.setup import SetupKnowledge
from duskmoot.bots.reasoning.knowledge.today import NIGHT_REPORTS, QUESTIONS, Today
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.clues import OnTrial, SoMany
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import (
    Condemned,
    Died,
    NobodyCondemned,
    NobodyDied,
    PhaseBegan,
    Removed,
    Returned,
    Voted,
    Withdrew,
)
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.procedure.candidacy import Stood
from duskmoot.engine.procedure.polls import POLL_INTENTS, Elected
from duskmoot.engine.procedure.speeches import Nominated, SteppedDown
from duskmoot.engine.procedure.ties import Tied

STRUCK_DOWN = 0.12
"""The ratio for dying by night: villains seldom kill their own."""
_MURDERED = 0.05
"""Likewise, where nobody else can kill."""
_CHANGED_STORY = 4.0
_MERE_TALK = frozenset({"no-case", "mistaken", "backing", "step-down"})


class Night:
    def __init__(self, living: tuple[int, ...], killers: float, voted_out: int | None) -> None:
        self.living = living
        self.voted_out = voted_out
        """On the day before."""
        self.killers = killers
        """About how many villains there were to carry out a kill."""
        self.deaths: list[int] | None = None
        """`None` until the table has been told."""
        self.victims: list[int] = []
        """Those of them who share the credit of having been the villains' choice."""


class Verdict(NamedTuple):
    ballots: dict[int, tuple[int, ...]]
    condemned: int | None


class Record:
    def __init__(self, setup: SetupKnowledge, people: frozenset[int]) -> None:
        self.setup = setup
        self.people = people
        self.heard = 0
        """How many public events it has taken in."""
        self.edition = 1
        """It goes up with each phase, and whenever beliefs may have changed."""
        self.chapter = 1
        """Likewise, but not for talk."""
        self.phase = Phase("day", 0)
        self.today = Today(people)
        self.living = tuple(range(setup.players))
        self.rolls: dict[Phase, tuple[int, ...]] = {}
        """The living of each phase, once the night's deaths were known."""
        self.nights: dict[int, Night] = {}
        self.last_night = -1
        self.evidence = Evidence()
        """What the game itself has shown."""
        self.nameless: set[int] = set()
        """The dead whose roles were not shown as they died."""
        self.victims: set[int] = set()
        """Those of all nights."""
        self.loners: set[int] = set()
        """The dead who had no teammates, if they were villains."""
        self.claims: dict[int, str] = {}
        self.cornered: set[int] = set()
        """Those who made their claims when the table had turned on them."""
        self.unseen: dict[str, int] = {}
        """How many had died without showing a role when each role was first claimed."""
        self.reports: dict[tuple[int, int, int | None], Declared] = {}
        """By `report_key`."""
        self.verdicts: list[Verdict] = []
        self.spared: dict[int, int] = {}
        """How often each of the living has been condemned."""
        self.attacks: dict[tuple[int, int], int] = {}
        """By attacker and target: the night before their latest accusation or ballot."""
        self.defences: dict[tuple[int, int], int] = {}
        """Likewise."""
        self.sureties: list[tuple[int, int]] = []
        """Who has said that they know whom to be innocent, without a check."""
        self.last_suspects: dict[int, int] = {}
        """Whom each of those who died by night had been after."""
        self.yesterday: dict[int, int] = {}
        """The stances at the last verdict."""
        self._removed: set[int] = set()
        self._dark = False

    def hear(self, fact: Fact) -> None:
        self.heard += 1
        if isinstance(fact, Voted):
            self._note_ballot(fact)
        elif isinstance(fact, Declared):
            self._note_statement(fact)
        elif isinstance(fact, PhaseBegan):
            self._note_phase(fact.phase)
        elif type(fact) in clues.CLUES:
            clues.read(self.evidence, self.setup, fact, self.living)
            if isinstance(fact, Died):
                self._note_death(fact)
            self._turn_page()
        else:
            self._note_procedure(fact)

    def report_key(self, said: Declared) -> tuple[int, int, int | None]:
        """A second result on a player replaces the first, but each night has its own story."""
        assert said.target is not None
        night = self.last_night if said.night is None else said.night
        return said.seat, said.target, night if said.reason else None

    def is_cornered(self, seat: int) -> bool:
        """Whether the day's vote is about to fall on a player."""
        today = self.today
        if seat in today.shortlist:
            return not today.electing
        if seat != today.leader:
            return False
        living = len(self.living)
        most_voted = len(today.ballots) >= living - 1
        return most_voted or seat in self.spared or 5 * today.wagons[seat] >= 2 * living - 2

    def _turn_page(self) -> None:
        self.edition += 1
        self.chapter += 1
        self.today.changes = {}

    def _note_phase(self, phase: Phase) -> None:
        if phase.kind == "night":
            settled, setup = self.evidence.settled, self.setup
            caught = sum(settled.values()) + setup.villains / setup.players * len(self.nameless) / 2
            last = self.verdicts[-1].condemned if self.verdicts and self.today.decided else None
            self.nights[phase.number] = Night(self.living, max(1, setup.villains - caught), last)
            self.last_night, self._dark = phase.number, True
        self.phase, self.today = phase, Today(self.people)
        self.rolls[phase] = self.living
        self._turn_page()

    def _note_ballot(self, ballot: Voted) -> None:
        intent = POLL_INTENTS.get(ballot.poll)
        if intent == "harm":
            self._dark = False
            self.today.note_ballot(ballot.seat, ballot.targets)
            for target in ballot.targets:
                self.attacks[ballot.seat, target] = self.last_night
        elif intent == "help":
            self.today.electing = True
            self.today.backing[ballot.seat] = ballot.targets

    def _note_statement(self, said: Declared) -> None:
        speaker, target = said.seat, said.target
        self.today.note_statement(said)
        if target is None:
            self._note_claim(speaker, said.role or "")
        elif said.reason in NIGHT_REPORTS or said.statement not in ("accuse", "defend"):
            key = self.report_key(said)
            self.reports[key] = replace(said, night=key[2]) if said.reason else said
            self.edition += 1
            self.today.changes = {}
        elif said.statement == "defend":
            if said.reason == "teammate" and (speaker, target) not in self.sureties:
                self.sureties.append((speaker, target))
                self.edition += 1
            if said.reason not in _MERE_TALK:
                self.edition += speaker in self.people
                self.defences[speaker, target] = self.last_night
        elif said.reason not in QUESTIONS:
            self.attacks[speaker, target] = self.last_night
            self.today.pledge = (speaker, self.edition, target)

    def _note_claim(self, speaker: int, role: str) -> None:
        if self.claims.get(speaker) == role:
            return
        if speaker in self.claims:
            self.evidence.weigh(speaker, _CHANGED_STORY)
        elif role == self.setup.plain and self._has_room_for_another(role):
            # It is what anybody would have supposed.
            self.claims[speaker] = role
            return
        self.claims[speaker] = role
        self.today.heard_since[speaker] = {speaker}
        if self.setup.has_one_round and not self.today.electing:
            others = len(self.today.said.keys() - {speaker})
            self.today.unopposable[speaker] = others / max(others, len(self.living) - 1, 1)
        self.unseen.setdefault(role, len(self.nameless.difference(self.evidence.roles)))
        if self.is_cornered(speaker):
            self.cornered.add(speaker)
            self.today.escapes += [speaker] * (role in self.setup.notable)
        self.edition += 1
        if not self.today.is_weary_of(speaker) or self.setup.learns(role):
            self.today.changes = {}

    def _has_room_for_another(self, role: str) -> bool:
        holders = [*(self.claims | self.evidence.roles).values()]
        return holders.count(role) < self.setup.cards.copies[role].fewest

    def _note_death(self, death: Died) -> None:
        seat = death.seat
        if death.role is None:
            self.nameless.add(seat)
        if not self.setup.has_team(death.role, death.side):
            self.loners.add(seat)
        if not self.spared.pop(seat, 0) and seat not in self._removed and self._dark:
            self._note_victim(seat, self.nights[self.last_night])
        self.today.strike(seat)
        self.living = tuple([each for each in self.living if each != seat])
        if self._dark and self.phase.kind == "day":
            self.rolls[self.phase] = self.living

    def _note_victim(self, seat: int, night: Night) -> None:
        """The villains killed one of the night's dead, and hardly one who had been found guilty."""
        night.deaths = [*(night.deaths or ()), seat]
        ratio, reports = _MURDERED, self.reports.values()
        if not self.setup.only_one_side_kills:
            if any(said.target == seat and said.statement == "guilty" for said in reports):
                return
            ratio = STRUCK_DOWN
        for earlier in night.victims:
            self.evidence.weigh(earlier, ratio ** (-1 / len(night.victims)))
        night.victims.append(seat)
        self.victims.add(seat)
        for each in night.victims:
            self.evidence.weigh(each, ratio ** (1 / len(night.victims)))
        if seat in self.yesterday:
            self.last_suspects[seat] = self.yesterday[seat]

    def _note_procedure(self, fact: Fact) -> None:
        today = self.today
        match fact:
            case Condemned() | NobodyCondemned():
                self._note_verdict(fact.seat if isinstance(fact, Condemned) else None)
            case NobodyDied() if self._dark:
                night = self.nights[self.last_night]
                night.deaths = night.deaths or []
                self._turn_page()
            case Withdrew() if POLL_INTENTS.get(fact.ability) == "harm":
                today.ballots.pop(fact.seat, None)
                today.take_stance(fact.seat, None)
            case Nominated():
                today.nominees.append(fact.target)
            case Tied():
                today.new_round(fact.seats)
            case Stood():
                today.shortlist, today.electing, today.candidates = (), True, [*fact.seats]
            case SteppedDown() if fact.seat in today.candidates:
                today.candidates.remove(fact.seat)
            case Elected():
                today.shortlist, today.electing = (), False
            case Removed():
                self._removed.add(fact.seat)
            case Returned():
                self.nameless.discard(fact.seat)
                self.living = tuple(sorted({*self.living, fact.seat}))
                self._turn_page()
            case _:
                self._note_clue(fact)

    def _note_clue(self, fact: Fact) -> None:
        clue = fact.clue()
        if isinstance(clue, OnTrial):
            self.today.new_round(clue.seats)
        elif isinstance(clue, SoMany):
            clues.read_count(self.evidence, self.setup, clue, self.living)
            self._turn_page()

    def _note_verdict(self, condemned: int | None) -> None:
        """Of a trial's two votes the first tells more, since the voters may name anybody."""
        today = self.today
        if ballots := today.earlier_ballots or today.ballots:
            self.verdicts.append(Verdict(ballots, condemned))
            self.yesterday = dict(today.stances)
        if condemned is not None:
            self.spared[condemned] = self.spared.get(condemned, 0) + 1
        today.ballots, today.earlier_ballots, today.shortlist = {}, {}, ()
        today.decided, self._dark = True, False
        self._turn_page()
