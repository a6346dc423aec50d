"""Actions that can cancel one another, loops included.

An action fails if one that can cancel it has succeeded, and succeeds once all of those have failed.
Where that decides nothing, a loop remains. In a loop that nothing undecided outside it can cancel,
the highest priority succeeds, and then the lowest seat. No decision is ever reopened.
"""

from duskmoot.engine.mechanics.resolution import carry_out, fail
from duskmoot.engine.model.state import Action
from duskmoot.engine.model.table import Table


def settle(table: Table, actions: list[Action]) -> None:
    threats = {
        action.id: [rival for rival in actions if _cancels(table, rival, action)]
        for action in actions
    }
    while undecided := [action for action in actions if action.pending]:
        unopposed = [a for a in undecided if not any(rival.pending for rival in threats[a.id])]
        winner = unopposed[0] if unopposed else _break_loop(undecided, threats)
        carry_out(table, winner)
        for action in undecided:
            if action.pending and any(rival is winner for rival in threats[action.id]):
                fail(table, action, winner.cause("cancelled"))


def _cancels(table: Table, action: Action, other: Action) -> bool:
    return action is not other and any(
        effect.cancels(table, action, other) for effect in action.ability.effects
    )


def _break_loop(undecided: list[Action], threats: dict[int, list[Action]]) -> Action:
    closed = _unopposed_from_outside(undecided, threats)
    return min(closed, key=lambda action: (-action.ability.priority, action.actor))


def closed_loop(undecided: list[Action], threats: dict[int, list[Action]]) -> list[Action]:
    """The first loop, or lone action, that nothing outside it threatens."""
    first = _unopposed_from_outside(undecided, threats)[0]
    loop = _upstream(first, threats)
    return [action for action in undecided if action is first or action.id in loop]


def _unopposed_from_outside(
    undecided: list[Action], threats: dict[int, list[Action]]
) -> list[Action]:
    upstream = {action.id: _upstream(action, threats) for action in undecided}
    return [a for a in undecided if all(a.id in upstream[other] for other in upstream[a.id])]


def _upstream(action: Action, threats: dict[int, list[Action]]) -> set[int]:
    """The undecided actions from which a chain of cancelling leads to this one."""
    found: set[int] = set()
    frontier = [action]
    while frontier:
        for rival in threats[frontier.pop().id]:
            if rival.pending and rival.id not in found:
                found.add(rival.id)
                frontier.append(rival)
    return found
