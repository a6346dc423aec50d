"""The course of a game of Mafia."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics.deaths import DEATHS, AnnounceDeaths, put_out
from duskmoot.engine.mechanics.knowledge import hand_card
from duskmoot.engine.mechanics.marks import appearance
from duskmoot.engine.mechanics.resolution import attempt, fail
from duskmoot.engine.mechanics.wins import CHECK_WIN
from duskmoot.engine.messages.causes import REMOVAL, Cause
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.predicates import Predicate
from duskmoot.engine.model.state import UNKNOWN, Action, Identity, Kill, Poll, Seat
from duskmoot.engine.model.steps import Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import Moment
from duskmoot.rulesets.mafia import night
from duskmoot.rulesets.mafia.bombs import Bombs
from duskmoot.rulesets.mafia.chaos import Handshake
from duskmoot.rulesets.mafia.delays import FallDue
from duskmoot.rulesets.mafia.exits import is_threatened, pause_for_last_move
from duskmoot.rulesets.mafia.floor import Introductions, LastCall, SpeakingRound
from duskmoot.rulesets.mafia.inquiry import StatusInquiry, inquiries_left
from duskmoot.rulesets.mafia.interrogation import AnnounceInterrogation, can_be_stopped
from duskmoot.rulesets.mafia.plain_days import MajorityDay, PluralityDay
from duskmoot.rulesets.mafia.trial import Trial

TEAM = "mafia"
SMALL_TABLE = 7
"""With so few living, an ability tagged `narrows` takes one target only."""
STALEMATE = 6
"""Phases in a row without an exit."""

_LEFT_BY_THE_NIGHT: tuple[Step, ...] = (FallDue("dawn"), AnnounceInterrogation())
_DAWN: tuple[Step, ...] = (Moment("dawn"), DEATHS, CHECK_WIN)


class MafiaFlow(Flow):
    tests: ClassVar[Mapping[str, Predicate]] = {
        "reads-as-mafia": lambda table, seat, _: appearance(table, seat, "").side == TEAM,
        "unmasked": lambda table, seat, _: seat.shown.role is not None,
        "bereaved": lambda table, seat, _: any(
            other.side == seat.side and not other.alive for other in table.seats
        ),
        "under-fire": lambda table, seat, _: night.is_under_fire(table, seat),
        "threatened": lambda table, seat, _: is_threatened(table, seat),
        "stoppable": lambda table, seat, _: can_be_stopped(table),
    }

    def check(self, charter: Charter) -> None:
        if charter.options["first_phase"] == "night" and charter.options["day"] == "trial":
            raise DefinitionError("`first_phase: night` needs `day: plurality` or `day: majority`")

    def is_symmetric(self, charter: Charter) -> bool:
        return charter.options["last_move_deck"] == "none"

    # The course of a game

    def night_leads(self, charter: Charter) -> bool:
        # A night start is a night 0, so night 1 always follows day 1.
        return False

    def first_phase(self, charter: Charter) -> Phase:
        if charter.options["first_phase"] == "night":
            return Phase("night", 0)
        introductions = _introductions(charter)
        return introductions[0] if introductions else Phase("day", 1)

    def phase_after(self, charter: Charter, phase: Phase) -> Phase:
        if phase.number == 0 and phase in _introductions(charter)[1:]:
            return Phase("day", 1)
        return super().phase_after(charter, phase)

    def position(self, charter: Charter, phase: Phase) -> tuple[int, bool]:
        if phase.number == 0 and (introductions := _introductions(charter)):
            return 0, phase == introductions[1]
        return super().position(charter, phase)

    def introduce(self, table: Table) -> None:
        if table.phase.kind == "night" or table.phase not in _introductions(table.charter)[:1]:
            super().introduce(table)
            return
        # Everything but a player's own card waits for the introduction night.
        self.announce_cast(table)
        for seat in table.seats:
            hand_card(table, seat)

    def plan(self, table: Table) -> list[Step]:
        phase, introductions = table.phase, _introductions(table.charter)
        if phase.number == 0 and phase in introductions:
            if phase.kind == "day":
                return [Introductions(challenges=phase != introductions[0])]
            meeting = phase != introductions[0] and table.state.tick > 1
            return [*([night.Meeting()] if meeting else []), *night.opening()]
        if phase.kind == "day":
            return self.morning(table) + _day(table)
        return [CHECK_WIN, *night.plan()] if table.quiet_phases >= STALEMATE else night.plan()

    def morning(self, table: Table) -> list[Step]:
        if table.state.tick == 1:
            return [CHECK_WIN]
        only_met = table.phase.number == 1 and _introductions(table.charter)
        news: list[Step] = [] if only_met and not table.state.unannounced else [AnnounceDeaths()]
        if any(seat.marks for seat in table.seats):
            news += _LEFT_BY_THE_NIGHT
        news += _DAWN
        return news

    def remove(self, table: Table, seat: Seat) -> None:
        for action in table.state.actions:
            if action.pending and action.actor == seat.id:
                fail(table, action, Cause(REMOVAL))
        wait = table.state.queue[0]
        if isinstance(wait, Wait) and wait.reaction:
            # The chain of exits is still running, and its own win check comes at its end.
            put_out(table, Kill(seat.id, REMOVAL, Cause(REMOVAL), triggers=False))
        else:
            super().remove(table, seat)

    # Actions

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        fields = super().fields(table, seat, ability)
        if fields and fields[0].most > 1 and "narrows" in ability.tags:
            return (replace(fields[0], most=1),) if len(table.living) <= SMALL_TABLE else fields
        return fields

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        """The decider's word stands, be it "no shot". Only without it are the others heard."""
        if poll is None or ability.team != TEAM or (decider := _decider(table)) not in poll.votes:
            return super().team_actions(table, ability, poll)
        targets = poll.votes[decider]
        return [attempt(table, table.seats[decider], ability, targets)] if targets else []

    def died(self, table: Table, seat: Seat, kill: Kill) -> None:
        if kill.triggers and table.phase.kind == "day":
            pause_for_last_move(table, seat)

    # What players know

    def disclosed(self, table: Table, seat: Seat) -> Identity:
        reveal = table.options["reveal_on_exit"]
        if reveal == "role" or table.mark(seat, "found-out"):
            return Identity(seat.role, seat.side)
        return Identity(side=seat.side) if reveal == "side" else UNKNOWN

    def notices(self, table: Table, viewer: Seat | None) -> list[Text]:
        notices = []
        if table.phase.kind == "day" and (left := inquiries_left(table)):
            notices.append(Text("mafia-inquiries-left", {"count": left}))
        if table.phase.kind == "night" and viewer and viewer.id in table.members(TEAM):
            notices.append(Text("mafia-decider", {"seat": SeatName(_decider(table))}))
        return notices


def _introductions(charter: Charter) -> tuple[Phase, ...]:
    if charter.options["day"] != "trial" or (order := charter.options["introductions"]) == "none":
        return ()
    phases = (Phase("day", 0), Phase("night", 0))
    return phases if order == "day-first" else phases[::-1]


def _day(table: Table) -> list[Step]:
    before_vote: list[Step] = [Bombs(), Handshake()] if table.options["chaos"] else [Bombs()]
    match table.options["day"]:
        case "plurality":
            return [*before_vote, PluralityDay()]
        case "majority":
            return [*before_vote, MajorityDay()]
        case _:
            return [StatusInquiry(), SpeakingRound(), LastCall(), *before_vote, Trial()]


def _decider(table: Table) -> int:
    """The team's leader or, once no leader is left, its member in the lowest seat."""
    team, leaders = table.members(TEAM), table.rules.roles_where("Leader")
    return next((seat for seat in team if table.seats[seat].role in leaders), team[0])
