"""Ending a game."""

from duskmoot.engine.facts import GameEnded
from duskmoot.engine.state import Result, Seat
from duskmoot.engine.steps import Step
from duskmoot.engine.table import Table


class CheckWin(Step):
    def run(self, table: Table) -> None:
        result = table.flow.result(table)
        if result is not None:
            finish(table, result)


def finish(table: Table, result: Result) -> None:
    table.state.result = result
    table.state.queue.clear()
    table.announce(GameEnded(result.sides, result.winners, table.state.seed))


def declared_result(table: Table) -> Result | None:
    """The first of the charter's wins that holds."""
    anyone = table.seats[0]
    for win in table.charter.wins:
        if table.holds(win.condition, anyone):
            return result_for(table, win.sides, win.also)
    return None


def result_for(table: Table, sides: tuple[str, ...], also: str | None = None) -> Result:
    """These sides win, alive or dead, along with every player who has met a goal of their own."""
    roles = table.charter.roles

    def meets(seat: Seat, goal: str | None) -> bool:
        return goal is not None and table.holds(goal, seat)

    winners = tuple(
        seat.id
        for seat in table.seats
        if seat.side in sides or meets(seat, also) or meets(seat, roles[seat.role].wins_if)
    )
    honours = tuple(seat.id for seat in table.seats if meets(seat, roles[seat.role].honour))
    return Result(sides, winners, honours)
