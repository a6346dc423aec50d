"""Ending a game."""

from duskmoot.engine.messages.causes import REMOVAL
from duskmoot.engine.messages.facts import GameEnded
from duskmoot.engine.model.definitions import Win
from duskmoot.engine.model.state import Result
from duskmoot.engine.model.steps import PhaseStep, Step
from duskmoot.engine.model.table import Table


class CheckWin(PhaseStep, tag="check-win"):
    """The game ends if one of its `wins` holds, unless the night's deaths are still to be told."""

    def run(self, table: Table) -> None:
        if not table.state.held and (result := table.flow.result(table)) is not None:
            finish(table, result)

    def unskippable(self) -> list[Step]:
        return [self]


CHECK_WIN = CheckWin()


def finish(table: Table, result: Result) -> None:
    """Whatever the kind of win, a player who was removed has no part in it."""
    gone = {seat.id for seat in table.seats if seat.death and seat.death.kind == REMOVAL}
    result = table.state.result = Result(
        result.sides,
        tuple([seat for seat in result.winners if seat not in gone]),
        tuple([seat for seat in result.honours if seat not in gone]),
    )
    table.state.queue.clear()
    table.announce(GameEnded(result.sides, result.winners, table.state.seed))


def declared_win(table: Table) -> Win | None:
    """The first of the charter's wins that holds."""
    anyone, holds = table.seats[0], table.rules.holds
    for win in table.charter.wins:
        if holds[win.condition](table, anyone, anyone):
            return win
    return _last_standing(table) if table.rules.sides_without_win else None


def _last_standing(table: Table) -> Win | None:
    """A hostile side that no line names wins by outliving every side that could."""
    loners = table.rules.sides_without_win
    contenders = loners.union(*(win.sides for win in table.charter.wins))
    left = contenders.intersection(seat.side for seat in table.living)
    return Win("anyone", tuple(left)) if len(left) == 1 and left <= loners else None


def declared_result(table: Table) -> Result | None:
    win = declared_win(table)
    return None if win is None else result_for(table, win.sides, win.also, win.but)


def result_for(
    table: Table, sides: tuple[str, ...], also: str | None = None, but: str | None = None
) -> Result:
    """These sides win, alive or dead, along with every player who has met a goal of their own."""
    winners, honours = [], []
    for seat in table.seats:
        role = table.charter.roles[seat.role]
        with_side = seat.side in sides and not (but and table.holds(but, seat))
        shares = with_side or (also and table.holds(also, seat))
        if shares or (role.wins_if and table.holds(role.wins_if, seat)):
            winners.append(seat.id)
        if role.honour and table.holds(role.honour, seat):
            honours.append(seat.id)
    return Result(sides, tuple(winners), tuple(honours))
