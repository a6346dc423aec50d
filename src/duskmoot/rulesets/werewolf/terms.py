"""The words that this game adds to conditions."""

from duskmoot.abilities.absence import Absent
from duskmoot.engine.model.predicates import Measure, Predicate
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.disclosure import Openness
from duskmoot.rulesets.werewolf.grudges import hunts, is_haunting, is_hunted, quarry_of
from duskmoot.rulesets.werewolf.lovers import lovers_alone
from duskmoot.rulesets.werewolf.pack import fell_since_last_night, kills_tonight
from duskmoot.rulesets.werewolf.village import Village


def _counted(table: Table, seat: Seat, actor: Seat) -> bool:
    """The absent are left out of the win check while the vote is open."""
    return not (seat.marks and table.traits(seat, Absent)) or table.memory(Village).hour != "voting"


def _claimed(table: Table, seat: Seat, actor: Seat) -> bool:
    """Another holder of the actor's role has chosen this player tonight."""
    fellows = (other for other in table.living if other.role == actor.role and other is not actor)
    own = [ability.name for ability in table.charter.roles[actor.role].abilities]
    return any(seat.id in (other.orders.get(name) or ()) for other in fellows for name in own)


TESTS: dict[str, Predicate] = {
    "abstained": lambda table, seat, actor: table.memory(Village).abstained,
    "roles revealed": lambda table, seat, actor: table.memory(Openness).reveal == "on",
    "teams revealed": lambda table, seat, actor: table.memory(Openness).reveal == "team",
    "counted": _counted,
    "claimed": _claimed,
    "neighbour": lambda table, seat, actor: seat.id in table.neighbours(actor.id),
    "haunting": lambda table, seat, actor: is_haunting(table, seat),
    "hunted": is_hunted,
    "hunts village": lambda table, seat, actor: hunts(table, seat) == "village",
    "listed": lambda table, seat, actor: seat.id in quarry_of(table, actor),
    "daylight": lambda table, seat, actor: table.memory(Village).hour != "dark",
    "wolf fell": lambda table, seat, actor: fell_since_last_night(table, "Wolf"),
    "had stealers": lambda table, seat, actor: table.memory(Village).had_stealers,
    "lovers alone": lambda table, seat, actor: lovers_alone(table),
}

MEASURES: dict[str, Measure] = {"pack kills": lambda table, actor: kills_tonight(table)}
