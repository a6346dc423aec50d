"""Last-move cards, which a voted-out player draws and plays before leaving."""

from typing import Annotated

from duskmoot.engine.base.text import AbilityId, Named, SeatId, SeatName, Text, term
from duskmoot.engine.mechanics.casting import announce_changes, recast
from duskmoot.engine.mechanics.deaths import LastAct, PartingAct, take_kills
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.parts import DeathWatch, Effect
from duskmoot.engine.model.state import Action, Mark, Memory, Seat
from duskmoot.engine.model.steps import PhaseStep, Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.flow import Begin


class CardDrawn(Fact, tag="mafia-card-drawn"):
    seat: SeatId
    card: AbilityId
    effect: Annotated[str, Named("card")]


class Discards(Memory, tag="mafia-discards"):
    cards: tuple[str, ...] = ()


class DrawCards(PhaseStep, tag="mafia-draw-cards"):
    """Whoever is about to leave by the vote draws a card, and plays it."""

    def run(self, table: Table) -> None:
        table.next(*[self._draw(table, seat) for seat in table.where("chosen:vote and doomed")])

    def _draw(self, table: Table, drawer: Seat) -> Step:
        discards = table.memory(Discards)
        deck_name = str(table.options["last_move_deck"])
        deck = {
            name: card
            for name, card in table.charter.decks[deck_name].items()
            if table.in_cast(card.needs) and table.holds(card.only, drawer)
        }
        if all(name in discards.cards for name in deck):
            discards.cards = ()
        name = table.dice("card").pick([name for name in deck if name not in discards.cards])
        discards.cards += (name,)
        table.announce(CardDrawn(drawer.id, name, f"{deck_name}-{name}"))
        play = next(play for play in deck[name].plays if table.holds(play.requires, drawer))
        return (LastMove if play.inputs else PartingAct)(drawer.id, play)


class LastMove(LastAct, tag="mafia-last-move"):
    timer = "last_words_seconds"

    def title(self, table: Table) -> Text:
        card = term("ability", self.ability.name)
        return Text(f"step-{self.tag}", {"seat": SeatName(self.seat), "card": card})

    def speaker(self) -> int:
        return self.seat

    def review(self, table: Table) -> None:
        if not (table.seats[self.seat].alive and self.opens(table)):
            table.drop(self)


class SkipNight(Effect, tag="mafia-skip-night"):
    """The next day follows this one."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        table.state.queue.append(Begin(Phase("day", table.phase.number + 1)))


class FaceOff(Effect, tag="mafia-face-off"):
    """The user and the target swap roles, with all that is left of them. Then the user leaves."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        pair = [table.seats[action.actor], target]
        for seat in table.seats:
            # A tie or a curse is between two players, and does not outlast its maker's role.
            remove_marks(
                seat,
                lambda m: isinstance(m.trait, DeathWatch) and m.giver in (action.actor, target.id),
            )
        held = [(s.role, s.side, dict(s.spent), dict(s.last_use), _belongings(s)) for s in pair]
        for seat, (role, side, spent, last_use, marks) in zip(reversed(pair), held, strict=True):
            recast(table, seat, action.cause(), role=role, side=side)
            left_behind = _belongings(seat)
            seat.marks[:] = [mark for mark in seat.marks if mark not in left_behind] + marks
            seat.spent, seat.last_use = spent, last_use
        # The leaver goes first, so as not to be introduced to the new role's team.
        take_kills(table)
        announce_changes(table, pair)


def _belongings(seat: Seat) -> list[Mark]:
    """What is left of the role's passives, and what the player has brought upon themself."""
    return [mark for mark in seat.marks if mark.role == seat.role or mark.giver == seat.id]
