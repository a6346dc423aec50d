"""Bombs: planted at night, and guessed before the vote."""

from duskmoot.engine.base.text import SeatId, Word
from duskmoot.engine.mechanics.deaths import doom
from duskmoot.engine.mechanics.marks import add_mark, remove_marks
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Field, Prompt
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.steps import PhaseStep, Wait
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.mafia.offers import Offer


class CodeGuessed(Fact, tag="mafia-code-guessed"):
    seat: SeatId
    code: Word
    right: bool


class Bomb(Trait, tag="mafia-bomb"):
    code: str


class PlantBomb(Effect, tag="mafia-plant-bomb"):
    """Puts a bomb before the target for tomorrow. Its code is the word that the user chose."""

    intent = "harm"
    blurb = "trait-plants-bomb"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        bomb = Bomb("".join(action.words), seen_by="all")
        add_mark(table, target, bomb, action.cause(), after=1, lasts=1)


class Defuse(Effect, tag="mafia-defuse"):
    """The user guesses the code of the bomb at hand, at the risk of their own life."""

    blurb = "trait-defuses"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        guess = next((step for step in table.state.queue if isinstance(step, BombGuess)), None)
        offer = next((step for step in table.state.queue if isinstance(step, BombOffer)), None)
        if guess is not None and offer is not None:
            table.drop(offer)
            guess.settle(table, table.seats[action.actor], "".join(action.words))


class Bombs(PhaseStep, tag="mafia-bombs"):
    def run(self, table: Table) -> None:
        for seat in reversed([*table.bearers(Bomb)]):
            for _ in table.traits(seat, Bomb):
                table.next(BombOffer(seat.id), BombGuess(seat.id))


class BombOffer(Offer, tag="mafia-bomb-offer"):
    window = "bomb"


class BombGuess(Wait, tag="mafia-bomb-guess"):
    """The one guess at the code. With no answer in time it is drawn by lot."""

    seat: SeatId

    def opens(self, table: Table) -> bool:
        return table.seats[self.seat].alive

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if seat.id != self.seat:
            return []
        code = Field("code", "word", _codes(table))
        return [Prompt("guess", "decision", (code,), can_pass=False, final=True)]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        self.settle(table, seat, "".join(map(str, choices or ())))

    def review(self, table: Table) -> None:
        if not self.opens(table):
            table.drop(self)

    def close(self, table: Table) -> None:
        self.settle(table, table.seats[self.seat], table.dice("guess").pick(_codes(table)))

    def settle(self, table: Table, guesser: Seat, code: str) -> None:
        table.drop(self)
        holder = table.seats[self.seat]
        bomb, mark = table.traits(holder, Bomb)[0]
        remove_marks(holder, lambda other: other is mark)
        table.announce(CodeGuessed(guesser.id, code, code == bomb.code))
        if code != bomb.code:
            doom(table, Kill(guesser.id, "bomb", mark.cause(guesser.id), mark.giver))
            table.next(*table.flow.after_action(table))


def _codes(table: Table) -> tuple[str, ...]:
    return tuple([str(code + 1) for code in range(table.number("bomb_codes"))])
