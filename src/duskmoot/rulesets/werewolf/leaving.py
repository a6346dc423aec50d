"""What a player who leaves the game takes along."""

from duskmoot.abilities.absence import Away
from duskmoot.abilities.notify import Notice
from duskmoot.engine.mechanics.ability_prompts import abilities_of
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.messages.causes import REMOVAL
from duskmoot.engine.model.state import Mark, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.tokens import Sign

_CHOSEN_AGAIN = "chosen-again"
"""The tag of an immediate choice that is made anew if its target leaves."""


def untie(table: Table, leaver: Seat) -> None:
    """Undo every tie to a player, and every choice of them that is still open."""
    for seat in table.seats:
        remove_marks(
            seat, lambda mark: mark.other == leaver.id and not isinstance(mark.trait, Away)
        )
        for ability in abilities_of(table, seat):
            open_still = not ability.immediate or _CHOSEN_AGAIN in ability.tags
            if open_still and leaver.id in (seat.orders.get(ability.name) or ()):
                del seat.orders[ability.name]
    for poll in table.state.polls.values():
        poll.votes = {voter: named for voter, named in poll.votes.items() if leaver.id not in named}


def lift_spells(table: Table, role: str) -> None:
    """Lift the signs that a role upholds, if all its holders have left."""

    def upheld(mark: Mark) -> bool:
        return isinstance(mark.trait, Sign) and mark.trait.upheld_by == role

    if all(table.holds(f"died:{REMOVAL}", seat) for seat in table.seats if seat.role == role):
        for seat in table.seats:
            if any(map(upheld, seat.marks)):
                remove_marks(seat, upheld)
                table.tell(seat.id, Notice("freed", seat.id))
