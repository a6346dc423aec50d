"""Losing one's next turn to speak."""

from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.model.parts import Muteness, Trait
from duskmoot.engine.model.state import Mark, Seat
from duskmoot.engine.model.table import Table

_SILENCE = Muteness(name="silent-turn", seen_by="all")


class LostTurn(Trait, tag="lost-turn"):
    """The holder is silent for their next speech, but may nominate in it. Last words are kept."""

    intent = "hinder"


def begin_turn(table: Table, seat: Seat) -> None:
    if lost := table.traits(seat, LostTurn):
        remove_marks(seat, lambda mark: mark is lost[0][1])
        seat.marks.append(Mark(_SILENCE, ends=table.state.tick + 1))


def end_turn(seat: Seat) -> None:
    if seat.marks:
        remove_marks(seat, lambda mark: mark.trait == _SILENCE)
