"""Table talk that every language can show and a bot can follow.

A statement need not be true, and no rule depends on one.
"""

from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError
from duskmoot.engine.base.text import RoleId, SeatId, Text, arguments
from duskmoot.engine.messages.commands import Declare, Statement
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.state import Memory, Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table

MOST_PER_PHASE = 12
WORDINGS = 3
"""The commonest reasons have so many, and neighbours use different ones."""

REASONS: dict[Statement, dict[str | None, str]] = {
    "claim": {
        None: "role",
        "pressed": "role",
        "counter": "role",
        "was-blocked": "role night",
    },
    "guilty": {None: "target night"},
    "innocent": {None: "target night"},
    "identify": {None: "target role night"},
    "accuse": {
        None: "target",
        "hunch": "target",
        "pressure": "target",
        "still": "target",
        "agree": "target other",
        "wagon": "target",
        "survival": "target",
        "elimination": "target",
        "accused-me": "target",
        "saved-villain": "target other",
        "voted-out-friend": "target other",
        "vouched": "target other",
        "victim": "target other",
        "shown": "target",
        "reported": "target other",
        "result": "target",
        "own-result": "target",
        "rival": "target other role",
        "my-role": "target role",
        "impossible": "target role",
        "lied": "target other",
        "lied-about-me": "target",
        "blocked": "target night",
        "visited": "target other night",
        "ask-role": "target",
        "ask-suspect": "target",
        "fishing": "target",
        "second": "target",
        "campaign": "target",
    },
    "defend": {
        None: "target",
        "agree": "target other",
        "no-case": "target",
        "mistaken": "target",
        "teammate": "target",
        "backing": "target",
        "step-down": "target",
        "voted-villain": "target other",
        "reported": "target other",
        "result": "target",
        "own-result": "target",
        "undisputed": "target role",
        "blocked": "target night",
        "protected": "target night",
        "healed": "target night",
        "stayed-home": "target night",
        "visited": "target other night",
    },
}
"""The reasons that each statement may give, with the fields that it then has. A night is optional.

Each has the message `declared-STATEMENT-REASON`.
"""

_SHAPES = {
    (statement, reason, "target" in fields, "role" in fields, "other" in fields, dated)
    for statement, reasons in REASONS.items()
    for reason, fields in reasons.items()
    for dated in (False, "night" in fields)
}


class Declared(Fact, tag="declared"):
    seat: SeatId
    statement: Statement
    target: SeatId | None = None
    role: RoleId | None = None
    reason: str | None = None
    other: SeatId | None = None
    night: int | None = None

    def text(self) -> Text:
        flavour = f"{self.statement}-{self.reason}" if self.reason else self.statement
        wording = {"wording": (self.seat + (self.target or 0)) % WORDINGS} if self.reason else {}
        return Text(self.tag, arguments(self) | wording, flavour)


class Speakers(Memory, tag="speakers"):
    """Who has spoken in the phase with this tick, once for each statement."""

    tick: int = 0
    seats: tuple[int, ...] = ()


def declare(table: Table, wait: Wait, seat: Seat, command: Declare) -> None:
    """Put a statement to the table, or refuse it."""
    details = command.target, command.role, command.reason, command.other, command.night
    said = Declared(command.seat, command.statement, *details)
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
    target, role, other, night = said.target, said.role, said.other, said.night
    given = target is not None, role is not None, other is not None, night is not None
    if (said.statement, said.reason, *given) not in _SHAPES:
        raise MalformedCommandError("malformed-statement")
    if role is not None and role not in table.charter.roles:
        raise MalformedCommandError("malformed-statement")
    if night is not None and (type(night) is not int or not 0 <= night <= table.phase.number):
        raise MalformedCommandError("malformed-statement")
    for seat in (target, other):
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(table.seats)):
            raise MalformedCommandError("no-such-seat")
    if target == said.seat:
        raise IllegalCommandError("about-yourself")
    if other is not None and other == target:
        raise MalformedCommandError("malformed-statement")
