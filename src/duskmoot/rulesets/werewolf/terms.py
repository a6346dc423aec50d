"""The words that this game adds to conditions."""

from duskmoot.abilities.absence import Absent
from duskmoot.engine.model.predicates import Measure, Predicate
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.grudges import hunts, is_haunting, is_hunted, quarry_of
from duskmoot.rulesets.werewolf.lovers import lovers_alone
from duskmoot.rulesets.werewolf.pack import fell_since_last_night, kills_tonight
from duskmoot.rulesets.werewolf.village import Village

_SHORTHAND = {
    "killing wolf": "Wolf and Killer",
    "vampire": "side:vampires and Killer",
    "susceptible": "not vampire and not mark:immunized",
    "inner circle": "Wolf or (mark:insider and not traitor_outside)",
    "in wolfchat": "Wolfchat and (inner circle or not wolfchat_for:wolves)",
    "packmate": "group:wolfchat and actor(group:wolfchat)",
    "sees curses": "in wolfchat or mark:curser",
    "martyr": "died:vote and mark:martyr",
    "village safe": "count(Wolf or vampire) = 0",
    "parity": "2 * count(Wolfchat and counted) >= count(counted)",
    "wolves prevail": "parity and count(vampire and counted) = 0",
    "vampires prevail": (
        "2 * count(vampire and counted) >= count(counted) and count(Wolfchat and counted) = 0"
    ),
    "guards overrun": "count(mark:guard) = 0 and parity",
    "village has won": """
        victory:usual and village safe
        or victory:guards and count(Wolf) = 0 and not guards overrun
        or victory:cultists and (count(Wolf) = 0 or count(Village) > 0
            and (count(role:cultist) = 0 or 2 * count(Village) >= count(counted)))""",
    "wolves have won": """
        victory:usual and wolves prevail
        or victory:cultists and count(Village) = 0
        or victory:guards and (guards overrun
            or count(counted and not Wolfchat and not mark:guard) = 0
            and count(counted and Wolfchat) = count(counted and mark:guard))""",
    "no outsider": "count(hostile-side and not side:wolves and not side:vampires) = 0",
}


def _meaning(condition: str) -> Predicate:
    return lambda table, seat, actor: table.holds(condition, seat, actor)


def _counted(table: Table, seat: Seat, actor: Seat) -> bool:
    """The absent are left out of the win check while the vote is open."""
    return not (table.traits(seat, Absent) and table.memory(Village).hour == "voting")


def _claimed(table: Table, seat: Seat, actor: Seat) -> bool:
    """Another holder of the actor's role has chosen this player tonight."""
    fellows = (other for other in table.living if other.role == actor.role and other is not actor)
    own = [ability.name for ability in table.charter.roles[actor.role].abilities]
    return any(seat.id in (other.orders.get(name) or ()) for other in fellows for name in own)


TESTS: dict[str, Predicate] = {
    **{name: _meaning(condition) for name, condition in _SHORTHAND.items()},
    "counted": _counted,
    "claimed": _claimed,
    "neighbour": lambda table, seat, actor: seat.id in table.neighbours(actor.id),
    "haunting": lambda table, seat, actor: is_haunting(table, seat),
    "hunted": is_hunted,
    "hunts village": lambda table, seat, actor: hunts(table, seat) == "village",
    "listed": lambda table, seat, actor: seat.id in quarry_of(table, actor),
    "daylight": lambda table, seat, actor: table.memory(Village).hour != "dark",
    "wolf fell": lambda table, seat, actor: fell_since_last_night(table, "Wolf"),
    "martyr fell": lambda table, seat, actor: any(table.holds("martyr", s) for s in table.seats),
    "had stealers": lambda table, seat, actor: table.memory(Village).had_stealers,
    "lovers alone": lambda table, seat, actor: lovers_alone(table),
}

MEASURES: dict[str, Measure] = {"pack kills": lambda table, actor: kills_tonight(table)}
