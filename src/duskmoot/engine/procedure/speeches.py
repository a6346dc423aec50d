"""Speaking in turn, and what a speaker may do with the floor."""

from collections.abc import Container
from typing import Literal

from duskmoot.engine.base.text import Argument, SeatCondition, SeatId, SeatName, Text, Word, names
from duskmoot.engine.mechanics.selections import in_order, select
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Field, Prompt, seat_field, seats_in
from duskmoot.engine.model.parts import Muteness
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.challenges import ASK, GRANT, ChallengeGranted, Challenges, Rotation
from duskmoot.engine.procedure.lost_turns import begin_turn, end_turn
from duskmoot.engine.procedure.timed import OpenStep, TimedStep

NOMINATE = "nominate"
YIELD = Prompt("yield", "floor", can_pass=False, final=True)
STEP_DOWN = Prompt("step-down", "floor", can_pass=False, final=True, awaited=False)
_DIRECTIONS = ("clockwise", "anticlockwise")


class Nominated(Fact, tag="nominated"):
    seat: SeatId
    target: SeatId


class SteppedDown(Fact, tag="stepped-down"):
    seat: SeatId


class DirectionSet(Fact, tag="direction-set"):
    seat: SeatId
    direction: Word


class RoundOpened(Fact, tag="mafia-round-opened"):
    seat: SeatId


class Speeches(TimedStep, tag="speeches", kw_only=True):
    """The speakers have the floor one after another, each until they yield it or time is up."""

    name: str | None = None
    """What a setup's edits call it."""
    speakers: SeatCondition = "anyone"
    """Where it begins with `chosen:NAME`, they speak in the order in which they were chosen."""
    opener: Literal["first", "rotate", "lot"] = "first"
    """With `rotate`, the next living seat after the last such round's opener."""
    moves_on: int = 0
    """After the first such round, the opening moves so many speakers on, and is announced."""
    shuffled: bool = False
    """The order of each round is drawn by lot."""
    rounds: int = 1
    """How many turns each speaker has."""
    led_by: SeatCondition | None = None
    """A player who meets it picks the direction, and speaks last."""
    nominate: str | None = None
    """Each speaker may put one player on the list `chosen:NAME`."""
    step_down: str | None = None
    """At any time, a speaker may put themself on the list `chosen:NAME`, and lose their turn."""
    challenges: bool | SeatCondition = False
    """Others may ask to speak just before or after a speaker, who grants one such challenge at
    most. Nobody gets two in a round. It may be a condition on the game."""
    challenge_title: str = "challenge"
    """What clients call a challenge."""
    challenge_seconds: int | None = None
    """How long a challenge lasts. By default, as long as a turn."""

    def run(self, table: Table) -> None:
        speakers = in_order(table, self.speakers)
        leaders = table.where(self.led_by) if self.led_by else []
        if leaders and len(speakers) > 2:
            table.next(Direction(self, leaders[0].id))
        elif speakers:
            self.queue_turns(table, _starting_at(self._opener(table, speakers), speakers))

    def queue_turns(self, table: Table, order: list[int]) -> None:
        rounds = (
            table.dice("speeches").shuffled(order) if self.shuffled else order
            for _ in range(self.rounds)
        )
        speeches = [Speech(self, seat) for turns in rounds for seat in turns]
        if table.allows(self.challenges, table.seats[0]):
            table.memory(Rotation).challengers = ()
            for speech in speeches:
                speech.challenges = Challenges()
        table.next(*speeches)

    def challenge_by(self, seat: int) -> "Speech":
        seconds = self.challenge_seconds or self.seconds
        rule = Speeches(title=self.challenge_title, seconds=seconds, window=self.window)
        return Speech(rule, seat)

    def _opener(self, table: Table, speakers: list[int]) -> int:
        stride = self.moves_on or int(self.opener == "rotate")
        rotation = table.memory(Rotation) if stride else Rotation()
        if (last := rotation.opener) is not None:
            onward = sorted(speakers, key=lambda seat: (seat <= last, seat))
            rotation.opener = onward[(stride - 1) % len(onward)]
        else:
            drawn = self.opener == "lot"
            rotation.opener = table.dice("opener").pick(speakers) if drawn else speakers[0]
        if self.moves_on:
            table.announce(RoundOpened(rotation.opener))
        return rotation.opener


def _starting_at(opener: int, order: list[int]) -> list[int]:
    at = order.index(opener)
    return order[at:] + order[:at]


class Direction(OpenStep, tag="direction"):
    rule: Speeches
    seat: int

    @property
    def label(self) -> str:
        return self.tag

    def details(self, table: Table) -> dict[str, Argument]:
        return {"seat": SeatName(self.seat)}

    def seconds(self, table: Table) -> int:
        return table.number(self.timer)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        way = (Field("direction", "word", _DIRECTIONS),)
        asked = seat.id == self.seat and seat.alive
        return [Prompt("direction", "floor", way, can_pass=False, final=True)] if asked else []

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        table.drop(self)
        self._begin(table, str((choices or _DIRECTIONS)[0]))

    def close(self, table: Table) -> None:
        self._begin(table, _DIRECTIONS[0])

    def _begin(self, table: Table, direction: str) -> None:
        table.announce(DirectionSet(self.seat, direction))
        circle = table.flow.circle(table)[:: 1 if direction == _DIRECTIONS[0] else -1]
        leader, *others = _starting_at(self.seat, circle)
        speakers = in_order(table, self.rule.speakers)
        self.rule.queue_turns(table, [seat for seat in (*others, leader) if seat in speakers])


class Speech(OpenStep, tag="speaking"):
    """One player's turn. One who may not speak still gets a moment to nominate."""

    timer = "turn_seconds"

    rule: Speeches
    seat: int
    nominated: bool = False
    last_words: bool = False
    """The speaker is out already."""
    challenges: Challenges | None = None
    follower: int | None = None
    """Who has been granted a challenge after this turn."""

    def usual_title(self) -> str:
        return "last-words" if self.last_words else self.tag

    def details(self, table: Table) -> dict[str, Argument]:
        return {"seat": SeatName(self.seat)}

    def title(self, table: Table) -> Text:
        silences = table.traits(table.seats[self.seat], Muteness)
        silent = any(trait.seen_by == "all" for trait, _ in silences)
        return Text(f"step-{self.label}", self.details(table), "silent" if silent else None)

    def speaker(self) -> int:
        return self.seat

    def opens(self, table: Table) -> bool:
        seat = table.seats[self.seat]
        present = (seat.alive or self.last_words) and not self._has_stepped_down(table, seat)
        return present and (self.rule.nominate is not None or not table.traits(seat, Muteness))

    def open(self, table: Table) -> None:
        if not self.last_words:
            begin_turn(table, table.seats[self.seat])

    def seconds(self, table: Table) -> int:
        silent = table.traits(table.seats[self.seat], Muteness)
        return table.number("decision_seconds") if silent else super().seconds(table)

    def notices(self, table: Table) -> list[Text]:
        nominees = table.state.chosen.get(self.rule.nominate or "")
        return [Text("nominees", {"seats": names(nominees)})] if nominees else []

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        rule, prompts = self.rule, []
        if seat.id == self.seat:
            if rule.nominate and not self.nominated:
                anyone = seat_field(table.living_ids)
                prompts.append(Prompt(NOMINATE, "decision", anyone, final=True, awaited=False))
            prompts.append(YIELD)
        is_speaker = rule.step_down and seat.alive and table.holds(rule.speakers, seat)
        if is_speaker and not self._has_stepped_down(table, seat):
            prompts.append(STEP_DOWN)
        if self.challenges is not None:
            prompts += self.challenges.prompts(table, self.seat, seat)
        return prompts

    def expects(self, table: Table) -> Container[int]:
        return (self.seat,)

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        if prompt == YIELD:
            table.close(self)
        elif self.challenges is not None and prompt.ability in (ASK.ability, GRANT):
            if granted := self.challenges.answer(table, self.seat, seat, choices):
                self._give_way(table, granted)
        elif prompt == STEP_DOWN:
            select(table, str(self.rule.step_down), seat.id)
            table.announce(SteppedDown(seat.id))
        else:
            self.nominated = True
            for target in seats_in(choices or ()):
                select(table, str(self.rule.nominate), target)
                table.announce(Nominated(seat.id, target))

    def review(self, table: Table) -> None:
        if not self.opens(table):
            table.close(self)

    def close(self, table: Table) -> None:
        end_turn(table.seats[self.seat])
        if self.follower is not None:
            table.next(self.rule.challenge_by(self.follower))

    def _give_way(self, table: Table, granted: ChallengeGranted) -> None:
        self.challenges = None
        if granted.when == "before":
            table.next(self.rule.challenge_by(granted.seat))
        else:
            self.follower = granted.seat

    def _has_stepped_down(self, table: Table, seat: Seat) -> bool:
        return seat.id in table.state.chosen.get(self.rule.step_down or "", ())
