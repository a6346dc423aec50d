"""Table talk that every language can show and a bot can follow.

A statement need not be true, and no rule depends on one.
"""

from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError
from duskmoot.engine.base.text import RoleId, SeatId
from duskmoot.engine.messages.commands import Declare, Statement
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.state import Memory, Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table

MOST_PER_PHASE = 12

_ABOUT_A_PLAYER = frozenset({"guilty", "innocent", "identify", "accuse", "defend"})
_ABOUT_A_ROLE = frozenset({"claim", "identify"})


class Declared(Fact, tag="declared"):
    flavoured_by = "statement"
    seat: SeatId
    statement: Statement
    target: SeatId | None = None
    role: RoleId | None = None


class Speakers(Memory, tag="speakers"):
    """Who has spoken in the phase with this tick, once for each statement."""

    tick: int = 0
    seats: tuple[int, ...] = ()


def declare(table: Table, wait: Wait, seat: Seat, command: Declare) -> None:
    """Put a statement to the table, or refuse it."""
    said = Declared(command.seat, command.statement, command.target, command.role)
    _check(table, said)
    if not table.flow.may_speak(table, seat, wait):
        raise IllegalCommandError("not-your-say")
    speakers = table.memory(Speakers)
    if speakers.tick != table.state.tick:
        speakers.tick, speakers.seats = table.state.tick, ()
    if speakers.seats.count(seat.id) >= MOST_PER_PHASE:
        raise IllegalCommandError("said-enough", most=MOST_PER_PHASE)
    speakers.seats += (seat.id,)
    table.announce(said)


def _check(table: Table, said: Declared) -> None:
    wanted = (said.statement in _ABOUT_A_PLAYER, said.statement in _ABOUT_A_ROLE)
    if not any(wanted) or wanted != (said.target is not None, said.role is not None):
        raise MalformedCommandError("malformed-statement")
    if said.role is not None and said.role not in table.charter.roles:
        raise MalformedCommandError("malformed-statement")
    if said.target is not None:
        if type(said.target) is not int or not 0 <= said.target < len(table.seats):
            raise MalformedCommandError("no-such-seat")
        if said.target == said.seat:
            raise IllegalCommandError("about-yourself")
