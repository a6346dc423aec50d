"""The natural order: an action that can change another resolves before it.

Only blocks, shelters and diversions change actions, so only they need an order. One goes ahead
once no other that is still to come could change it, wherever that one might yet land. Where that
leaves none, there is a loop. Its earliest stage goes first, and equals go together.
"""

from collections.abc import Iterator

from duskmoot.engine.mechanics.contests import closed_loop
from duskmoot.engine.mechanics.resolution import carry_out, hinder, set_out
from duskmoot.engine.mechanics.visits import is_forced, obstacle
from duskmoot.engine.messages.facts import LoopBroken
from duskmoot.engine.model.parts import Diversion, Sway
from duskmoot.engine.model.state import Action
from duskmoot.engine.model.table import Table

Places = list[set[int]]
"""For each target of an action, the players on whom it might land."""


def settle_naturally(table: Table, actions: list[Action]) -> None:
    """Carry out those of the actions that can change others."""
    waiting = [action for action in actions if _sways(action)]
    while waiting := _unblocked(table, waiting):
        table.count_work()
        threats = _threats(table, waiting)
        first = [action for action in waiting if not threats[action.id]]
        first = first or _break_loop(table, waiting, threats)
        for action in first:
            set_out(table, action)
        for action in first:
            if action.pending:
                carry_out(table, action)


def _sways(action: Action) -> set[Sway]:
    return {sway for effect in action.ability.effects if (sway := effect.sway()) is not None}


def _unblocked(table: Table, actions: list[Action]) -> list[Action]:
    for action in actions:
        hinder(table, action)
    return [action for action in actions if action.pending]


def _break_loop(
    table: Table, waiting: list[Action], threats: dict[int, list[Action]]
) -> list[Action]:
    def rank(action: Action) -> tuple[int, int]:
        return table.charter.stages.index(str(action.ability.resolves_in)), -action.ability.priority

    loop = closed_loop(waiting, threats)
    best = min(map(rank, loop))
    earliest = {action.id: action for action in loop if rank(action) == best}
    among = {id_: [rival for rival in threats[id_] if rival.id in earliest] for id_ in earliest}
    first = closed_loop(list(earliest.values()), among)
    table.record(LoopBroken(tuple(a.deed for a in loop), tuple(a.deed for a in first)))
    return first


def _threats(table: Table, waiting: list[Action]) -> dict[int, list[Action]]:
    """By action, the others that could change it."""
    aims = {action.id: _aims(table, action) for action in waiting}
    while _widen(table, waiting, aims):
        pass
    threats: dict[int, list[Action]] = {action.id: [] for action in waiting}
    for action in waiting:
        places = _workable(table, action, aims[action.id])
        for other in waiting if places else ():
            if other is not action and _changes(table, action, places, other, aims[other.id]):
                threats[other.id].append(action)
    return threats


def _aims(table: Table, action: Action) -> Places:
    """Where the diversions that are in force already would take it."""
    places = [{target} for target in action.targets] or [{action.actor}]
    for place in _movable(action):
        target = action.targets[place]
        for trait, mark in table.traits(table.seats[action.actor], Diversion):
            target = trait.sent(table, mark, action, target)
        places[place] = {_received(table, action, target)}
    return places


def _received(table: Table, action: Action, target: int) -> int:
    for trait, mark in table.traits(table.seats[target], Diversion):
        if (landing := trait.received(table, mark, action, target)) != target:
            return landing
    return target


def _movable(action: Action) -> list[int]:
    ability = action.ability
    return [
        place
        for place, target in enumerate(action.targets)
        if ability.divertible and target != action.actor and place not in ability.unvisited
    ]


def _workable(table: Table, action: Action, aims: Places) -> Places:
    """Without the players on whom it would fail. It is empty if it is sure to."""
    places = [
        seats
        if place in action.ability.unvisited
        else {seat for seat in seats if obstacle(table, action, seat) is None}
        for place, seats in enumerate(aims)
    ]
    return places if all(places) else []


def _widen(table: Table, waiting: list[Action], aims: dict[int, Places]) -> bool:
    """Add where the diversions still to come might take each action. Says whether that was new."""
    grown = False
    for mover in waiting:
        places = _workable(table, mover, aims[mover.id])
        for other in waiting if places else ():
            for place in _movable(other) if other is not mover else ():
                seats = aims[other.id][place]
                new = set(_moved_to(table, mover, places, other, seats)) - seats
                grown |= bool(new)
                seats |= new
    return grown


def _moved_to(
    table: Table, mover: Action, places: Places, other: Action, seats: set[int]
) -> Iterator[int]:
    sways, first = _sways(mover), places[0]
    second = places[1] if len(places) > 1 else {mover.actor}
    if "sends" in sways and other.actor in first:
        yield from (_received(table, other, seat) for seat in second)
    if sways & {"draws", "swaps"} and seats & first:
        yield from second
    if "swaps" in sways and seats & second:
        yield from first


def _changes(table: Table, action: Action, places: Places, other: Action, aims: Places) -> bool:
    sways, named = _sways(action), action.ability.unvisited
    touched = set[int]().union(*(seats for at, seats in enumerate(places) if at not in named))
    forced = is_forced(table, table.seats[other.actor], other.ability)
    if "blocks" in sways and other.actor in touched and other.ability.blockable and not forced:
        return True
    visited = (aims[at] for at in range(len(other.targets)) if at not in other.ability.unvisited)
    if "shelters" in sways and any(seats & touched for seats in visited):
        return True
    return any([*_moved_to(table, action, places, other, aims[at])] for at in _movable(other))
