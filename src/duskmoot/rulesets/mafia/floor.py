"""Who speaks when: turns, challenges, defenses and last words."""

from typing import ClassVar

from duskmoot.abilities.grant import Grant
from duskmoot.engine.base.text import SeatId, SeatName, Text, Word
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Field, Prompt, seat_field, seats_in
from duskmoot.engine.model.parts import Equipment, Muteness
from duskmoot.engine.model.state import Memory, Seat
from duskmoot.engine.model.steps import Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.mafia.pauses import Pause, could_act

_YIELD = Prompt("yield", "floor", can_pass=False, final=True)
_CHALLENGE = Prompt("challenge", "floor", can_pass=False, final=True, awaited=False)
_WHEN = Field("when", "word", ("before", "after"))


class RoundOpened(Fact, tag="mafia-round-opened"):
    seat: SeatId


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


class Floor(Memory, tag="mafia-floor"):
    opener: int | None = None
    challengers: tuple[int, ...] = ()
    """Those who have been granted a challenge today."""


def speaking_order(table: Table) -> list[int]:
    """The living, round the table from the day's opener."""
    opener = table.memory(Floor).opener or 0
    return sorted(table.living_ids, key=lambda seat: (seat < opener, seat))


def _can_talk(table: Table, seat: Seat) -> bool:
    return seat.alive and not table.traits(seat, Muteness)


class Speech(Wait, tag="mafia-speech"):
    """One player has the floor, until the time is up or they yield it."""

    seat: SeatId

    def opens(self, table: Table) -> bool:
        return _can_talk(table, table.seats[self.seat])

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}", {"seat": SeatName(self.seat)})

    def speaker(self) -> int:
        return self.seat

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        return [_YIELD] if seat.id == self.seat else []

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        table.close(self)

    def review(self, table: Table) -> None:
        if not self.opens(table):
            table.close(self)


class Defense(Speech, tag="mafia-defense"):
    timer = "defense_seconds"
    windows = ("defense",)


class LastWords(Speech, tag="mafia-last-words"):
    timer = "last_words_seconds"


class Challenge(Speech, tag="mafia-challenge"):
    timer = "challenge_seconds"
    windows: ClassVar[tuple[str, ...]] = ("day",)


class OpeningChallenge(Challenge, tag="mafia-opening-challenge"):
    windows = ()


class Turn(Speech, tag="mafia-turn"):
    """A speech that others may ask to share. The speaker grants one challenge at most."""

    timer = "turn_seconds"
    windows: ClassVar[tuple[str, ...]] = ("day",)

    challenges: bool = False
    asking: tuple[int, ...] = ()
    refused: tuple[int, ...] = ()
    follower: int | None = None

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if seat.id != self.seat:
            return [_CHALLENGE] if self.challenges and self._may_ask(table, seat) else []
        asking = tuple([other for other in table.living_ids if other in self.asking])
        if not (self.challenges and asking):
            return [_YIELD]
        fields = (*seat_field(asking), _WHEN)
        return [_YIELD, Prompt("grant", "floor", fields, final=True, awaited=False)]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        if prompt == _YIELD:
            table.close(self)
        elif prompt == _CHALLENGE:
            self.asking += (seat.id,)
            table.announce(ChallengeAsked(seat.id, self.seat))
        elif choices is None:
            table.announce(ChallengeRefused(tuple(sorted(self.asking)), self.seat))
            self.asking, self.refused = (), self.refused + self.asking
        else:
            self._grant(table, seats_in(choices)[0], str(choices[1]))

    def close(self, table: Table) -> None:
        if self.follower is not None:
            table.next(self.challenge_by(self.follower))

    def challenge_by(self, seat: int) -> Challenge:
        return Challenge(seat)

    def _may_ask(self, table: Table, seat: Seat) -> bool:
        heard = (*self.asking, *self.refused, *table.memory(Floor).challengers)
        return seat.id not in heard and _can_talk(table, seat)

    def _grant(self, table: Table, challenger: int, when: str) -> None:
        self.challenges = False
        table.memory(Floor).challengers += (challenger,)
        table.announce(ChallengeGranted(challenger, self.seat, when))
        if when == "before":
            table.next(self.challenge_by(challenger))
        else:
            self.follower = challenger


class Introduction(Turn, tag="mafia-introduction"):
    timer = "introduction_seconds"
    windows = ()

    def challenge_by(self, seat: int) -> Challenge:
        return OpeningChallenge(seat)


class Introductions(Step, tag="mafia-introductions"):
    challenges: bool = False

    def run(self, table: Table) -> None:
        challenges = self.challenges and bool(table.options["challenges"])
        table.next(*[Introduction(seat, challenges) for seat in speaking_order(table)])


class SpeakingRound(Step, tag="mafia-speaking-round"):
    """The first day's opener is drawn by lot. After that, the opening moves two players on."""

    def run(self, table: Table) -> None:
        floor = table.memory(Floor)
        if floor.opener is None:
            floor.opener = table.dice("opener").pick(table.living_ids)
        else:
            last = floor.opener
            onward = sorted(table.living_ids, key=lambda seat: (seat <= last, seat))
            floor.opener = onward[1 % len(onward)]
        floor.challengers = ()
        table.announce(RoundOpened(floor.opener))
        challenges = bool(table.options["challenges"])
        table.next(*[Turn(seat, challenges) for seat in speaking_order(table)])


class LastCall(Pause, tag="mafia-last-call"):
    """The last chance for a day move, held whenever somebody might have one."""

    windows = ("day",)

    def opens(self, table: Table) -> bool:
        return could_act(table, "day") or any(
            isinstance(effect, Grant) and isinstance(effect.trait, Equipment)
            for _, ability in table.roster.abilities
            for effect in ability.effects
        )
