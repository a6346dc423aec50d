"""Extra lives: counted, given and stolen. Their holder always knows how many there are."""

from duskmoot.engine.base.text import SeatId, Text
from duskmoot.engine.mechanics.marks import spend_charge
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Failed, Outcome
from duskmoot.engine.model.parts import Defence, Effect
from duskmoot.engine.model.state import Action, Kill, Mark, Seat
from duskmoot.engine.model.table import Table


class LivesChanged(Fact, tag="lives-changed"):
    seat: SeatId
    lives: int
    gained: bool


class LifeTheft(Fact, tag="life-theft"):
    """Told to the thief."""

    victim: SeatId
    heir: SeatId
    worked: bool


class LifeGiven(Outcome, tag="life-given"):
    seat: SeatId
    cause: Cause


class ExtraLives(Defence, tag="extra-lives"):
    """Each charge cancels one kill of any kind. Shields of the usual rank are asked first."""

    intent = "help"

    charges: int | None = 1
    rank: int = 10

    def stops(self, table: Table, mark: Mark, kill: Kill) -> bool:
        return True

    def stopped(self, table: Table, mark: Mark, kill: Kill) -> None:
        _tell_count(table, table.seats[kill.target], gained=False)

    def summary(self) -> Text:
        return Text("trait-extra-lives", {"charges": self.charges or 0})


_GIVEN_LIVES = ExtraLives(seen_by="holder")


def _lives(table: Table, seat: Seat) -> list[Mark]:
    return [mark for _, mark in table.traits(seat, ExtraLives)]


def _tell_count(table: Table, seat: Seat, *, gained: bool) -> None:
    count = sum(mark.charges or 0 for mark in _lives(table, seat))
    table.tell(seat.id, LivesChanged(seat.id, count, gained))


def _give_life(table: Table, seat: Seat, cause: Cause) -> None:
    # All gifts share one mark, which shows as one badge and does not say where each came from.
    mark = next((mark for mark in _lives(table, seat) if mark.trait == _GIVEN_LIVES), None)
    if mark is None:
        seat.marks.append(mark := Mark(_GIVEN_LIVES))
    mark.charges = (mark.charges or 0) + 1
    table.record(LifeGiven(seat.id, cause))
    _tell_count(table, seat, gained=True)


class GiveLife(Effect, tag="give-life"):
    """Gives a living target one extra life, without saying from whom."""

    stage = "protect"
    intent = "help"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if target.alive:
            _give_life(table, target, action.cause())

    def summary(self) -> Text | None:
        if self.only is not None:
            return None
        return Text("trait-gains-life" if self.to == "self" else "trait-gives-life")


class StealLife(Effect, tag="steal-life"):
    """Moves one extra life from the first target to the second, or to the user."""

    stage = "protect"
    intent = "hinder"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        victim, heir = [*targets, table.seats[action.actor]][:2]
        lives = _lives(table, victim)
        if lives:
            spend_charge(victim, lives[0])
            _tell_count(table, victim, gained=False)
            _give_life(table, heir, action.cause())
        else:
            table.record(Failed(action.deed, Cause("no-life", seat=victim.id)))
        table.tell(action.actor, LifeTheft(victim.id, heir.id, bool(lives)))

    def summary(self) -> Text:
        return Text("trait-steals-life")
