"""The option `lock_votes`: a ballot is final on a day when one mistake could lose the game.

Whether that day has come is worked out from what everybody knows. The true count would tell the
table how many enemies were dealt, and whether one was among the dead whose cards stay hidden.
"""

from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.state import Deal, Identity
from duskmoot.engine.model.table import Table

LOCK_VOTES = "lock_votes"
_LOST_TO_A_MISTAKE = 2
"""The player who is voted out, and the victim of the night after."""


class VotesLocked(Fact, tag="votes-locked"):
    pass


def most_enemies(charter: Charter, deal: Deal) -> int:
    """How many players of hostile sides the table must reckon with at the start."""
    hostile = {name for name, side in charter.sides.items() if side.hostile}
    if deal.enemies is not None:
        return deal.enemies
    if deal.possible is None:
        cards = [(hand.role, hand.assignment) for hand in deal.hands]
        cards += [(role, None) for role in deal.undealt]
        return sum(_side(charter, Identity(role, assignment=a)) in hostile for role, a in cards)
    if deal.bounds is None or charter.assignments:
        return len(deal.hands)
    return sum(most for r, (_, most) in deal.bounds.items() if charter.roles[r].side in hostile)


def is_last_chance(table: Table) -> bool:
    """Whether, for all the table knows, the enemies could be half of it after a wrong verdict."""
    state, charter = table.state, table.charter
    if state.enemies is None:
        return False
    gone = [s for s in table.seats if s.death is not None and s.id not in state.unannounced]
    sides = [_side(charter, seat.shown) for seat in gone]
    found = sum(side is not None and charter.sides[side].hostile for side in sides)
    # The game goes on, so somebody is left, if only a convert.
    enemies = max(1, state.enemies - found)
    return 2 * enemies >= len(table.seats) - len(gone) - _LOST_TO_A_MISTAKE


def _side(charter: Charter, known: Identity) -> str | None:
    if known.side is not None:
        return known.side
    if known.assignment is not None:
        return charter.assignments[known.assignment]
    return None if known.role is None else charter.roles[known.role].side
