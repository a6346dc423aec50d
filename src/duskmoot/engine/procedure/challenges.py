"""Asking a speaker for a share of the floor."""

from msgspec import Struct

from duskmoot.engine.base.text import SeatId, Word
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Field, Prompt, seat_field, seats_in
from duskmoot.engine.model.parts import Muteness
from duskmoot.engine.model.state import Memory, Seat
from duskmoot.engine.model.table import Table

ASK = Prompt("challenge", "floor", can_pass=False, final=True, awaited=False)
GRANT = "grant"
_WHEN = Field("when", "word", ("before", "after"))


# These facts were Mafia's own at first, and a stored tag never changes.
class ChallengeAsked(Fact, tag="mafia-challenge-asked"):
    seat: SeatId
    speaker: SeatId


class ChallengeGranted(Fact, tag="mafia-challenge-granted"):
    flavoured_by = "when"

    seat: SeatId
    speaker: SeatId
    when: Word


class ChallengeRefused(Fact, tag="mafia-challenge-refused"):
    seats: tuple[SeatId, ...]
    speaker: SeatId


class Rotation(Memory, tag="rotation"):
    opener: int | None = None
    challengers: tuple[int, ...] = ()
    """Those who have been granted a challenge in this round."""


class Challenges(Struct, omit_defaults=True):
    """Those of one turn, until the speaker has granted one."""

    asking: tuple[int, ...] = ()
    refused: tuple[int, ...] = ()

    def prompts(self, table: Table, speaker: int, seat: Seat) -> list[Prompt]:
        if seat.id != speaker:
            heard = (*self.asking, *self.refused, *table.memory(Rotation).challengers)
            return [] if seat.id in heard or not can_talk(table, seat) else [ASK]
        if not self.asking:
            return []
        asking = tuple([other for other in table.living_ids if other in self.asking])
        fields = (*seat_field(asking), _WHEN)
        return [Prompt(GRANT, "floor", fields, final=True, awaited=False)] if asking else []

    def answer(
        self, table: Table, speaker: int, seat: Seat, choices: tuple[Choice, ...] | None
    ) -> ChallengeGranted | None:
        if seat.id != speaker:
            self.asking += (seat.id,)
            table.announce(ChallengeAsked(seat.id, speaker))
        elif choices is None:
            table.announce(ChallengeRefused(tuple(sorted(self.asking)), speaker))
            self.asking, self.refused = (), self.refused + self.asking
        else:
            granted = ChallengeGranted(seats_in(choices)[0], speaker, str(choices[1]))
            table.memory(Rotation).challengers += (granted.seat,)
            table.announce(granted)
            return granted
        return None


def can_talk(table: Table, seat: Seat) -> bool:
    return seat.alive and not table.traits(seat, Muteness)
