"""Where Mafia differs from the engine's plain game."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics.deaths import put_out
from duskmoot.engine.mechanics.knowledge import hand_card
from duskmoot.engine.mechanics.marks import appearance
from duskmoot.engine.mechanics.teams import leader_of
from duskmoot.engine.messages.causes import REMOVAL, Cause
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.predicates import Measure, Predicate
from duskmoot.engine.model.state import Kill, Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.flow import Flow
from duskmoot.rulesets.mafia.exits import is_threatened
from duskmoot.rulesets.mafia.inquiry import inquiries_left
from duskmoot.rulesets.mafia.interrogation import accused
from duskmoot.rulesets.mafia.trial import Trial

TEAM = "mafia"
SMALL_TABLE = 7
"""With so few living, an ability tagged `narrows` takes one target only."""


class MafiaFlow(Flow):
    tests: ClassVar[Mapping[str, Predicate]] = {
        "reads-as-mafia": lambda table, seat, _: appearance(table, seat, "").side == TEAM,
        "unmasked": lambda table, seat, _: seat.shown.role is not None,
        "bereaved": lambda table, seat, _: any(
            other.side == seat.side and not other.alive for other in table.seats
        ),
        "threatened": lambda table, seat, _: is_threatened(table, seat),
        "interrogation": lambda table, seat, _: bool(accused(table)),
    }
    measures: ClassVar[Mapping[str, Measure]] = {
        "inquiries-left": lambda table, _: inquiries_left(table),
        "needed-today": lambda table, _: table.memory(Trial).threshold,
    }

    public = ("unmasked", "interrogation", "inquiries-left", "needed-today")

    def check(self, charter: Charter) -> None:
        if charter.options["first_phase"] == "night" and charter.options["day"] == "trial":
            raise DefinitionError("`first_phase: night` needs `day: plurality` or `day: majority`")

    def is_symmetric(self, charter: Charter) -> bool:
        return charter.options["last_move_deck"] == "none"

    def night_leads(self, charter: Charter) -> bool:
        # A night start is a night 0, so night 1 always follows day 1.
        return charter.begins is not None and super().night_leads(charter)

    def first_phase(self, charter: Charter) -> Phase:
        if charter.begins is not None:
            return super().first_phase(charter)
        order = _introductions(charter)
        if charter.options["first_phase"] == "night" or order == "night-first":
            return Phase("night", 0)
        return Phase("day", 0 if order == "day-first" else 1)

    def phase_after(self, charter: Charter, phase: Phase) -> Phase:
        if phase.number == 0 and phase.kind == "day" and _introductions(charter) == "night-first":
            return Phase("day", 1)
        return super().phase_after(charter, phase)

    def position(self, charter: Charter, phase: Phase) -> tuple[int, bool]:
        if phase.number == 0 and _introductions(charter) == "night-first":
            return 0, phase.kind == "day"
        return super().position(charter, phase)

    def introduce(self, table: Table) -> None:
        if table.phase != Phase("day", 0) or _introductions(table.charter) != "day-first":
            super().introduce(table)
            return
        # Everything but a player's own card waits for the introduction night.
        self.announce_cast(table)
        for seat in table.seats:
            hand_card(table, seat)

    def remove(self, table: Table, seat: Seat) -> None:
        wait = table.state.queue[0]
        if isinstance(wait, Wait) and wait.reaction:
            # The chain of exits is still running, and its own win check comes at its end.
            put_out(table, Kill(seat.id, REMOVAL, Cause(REMOVAL), triggers=False))
        else:
            super().remove(table, seat)

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        fields = super().fields(table, seat, ability)
        if fields and fields[0].most > 1 and "narrows" in ability.tags:
            return (replace(fields[0], most=1),) if len(table.living) <= SMALL_TABLE else fields
        return fields

    def notices(self, table: Table, viewer: Seat | None) -> list[Text]:
        notices = []
        if table.phase.kind == "day" and (left := inquiries_left(table)):
            notices.append(Text("mafia-inquiries-left", {"count": left}))
        led = table.phase.kind == "night" and table.charter.groups[TEAM].decides == "leader"
        if led and viewer and viewer.id in table.members(TEAM):
            notices.append(Text("mafia-decider", {"seat": SeatName(leader_of(table, TEAM))}))
        return notices


def _introductions(charter: Charter) -> str:
    return str(charter.options["introductions"]) if charter.options["day"] == "trial" else "none"
