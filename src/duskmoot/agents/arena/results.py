"""What is kept of a game beside its replay."""

from msgspec import Struct

from duskmoot.agents.models.endpoint import Call


class SeatResult(Struct, omit_defaults=True):
    agent: str
    role: str
    side: str
    """As it was dealt, as is `role`."""
    won: bool = False
    answers: int = 0
    """Of a model or a user's class, the invalid ones included."""
    faults: dict[str, int] = {}
    reasons: dict[str, str] = {}
    """Of the first fault of each kind."""
    fallbacks: int = 0
    """The steps in which the reasoning bot moved instead."""
    tokens_in: int = 0
    tokens_out: int = 0
    seconds: float = 0

    def count(self, call: Call) -> None:
        # Being told to wait is no answer.
        self.answers += call.fault is not None or call.retry_after is None
        self.tokens_in += call.tokens_in
        self.tokens_out += call.tokens_out
        self.seconds = round(self.seconds + call.seconds, 3)
        if call.fault is not None:
            self.faults[call.fault] = self.faults.get(call.fault, 0) + 1
            self.reasons.setdefault(call.fault, call.why)


class GameResult(Struct):
    number: int
    seats: list[SeatResult]
    seconds: float = 0


class LoggedCall(Struct):
    seat: int
    agent: str
    phase: str
    step: int
    call: Call
