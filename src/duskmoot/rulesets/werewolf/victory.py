"""Who has won. The order of the wins is data; this adds the wins of single players."""

from duskmoot.engine.base.text import SideId
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.mechanics.wins import declared_win, result_for
from duskmoot.engine.model.definitions import Win
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Result, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.grudges import hunts
from duskmoot.rulesets.werewolf.lovers import chain_of
from duskmoot.rulesets.werewolf.tokens import Keepsake, keep

EVERYBODY = "everybody"
_SUCCUBI = "succubi"


class Allegiance(Keepsake, tag="werewolf-allegiance"):
    side: SideId


class TakeSide(Effect, tag="werewolf-take-side"):
    """The user will win with the side that they name."""

    blurb = "trait-takes-sides"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        for side in action.words:
            remove_marks(target, lambda mark: isinstance(mark.trait, Allegiance))
            keep(table, target, Allegiance(side, name="allegiance"), action.cause())


def result(table: Table) -> Result | None:
    win = declared_win(table)
    if win is None:
        return None
    team = [seat for seat in table.seats if _in_team(table, seat, win)]
    stolen = any(table.holds("Win Stealer", seat) for seat in team) and "lovers" not in win.sides
    team += [seat for seat in table.seats if _ghost_wins(table, seat, win, stolen)]
    if win.sides not in ((_SUCCUBI,), (EVERYBODY,)):
        team = [seat for seat in team if table.holds("martyr or not mark:entranced", seat)]
    goals = result_for(table, ())
    winners = {seat.id for seat in team} | _lovers_of(table, team) | {*goals.winners}
    return Result(win.sides, tuple(sorted(winners)), goals.honours)


def _in_team(table: Table, seat: Seat, win: Win) -> bool:
    if win.also is not None and table.holds(win.also, seat):
        return True
    side = next((chosen.side for chosen, _ in table.traits(seat, Allegiance)), seat.side)
    return side in win.sides and hunts(table, seat) is None


def _ghost_wins(table: Table, seat: Seat, win: Win, stolen: bool) -> bool:
    prey = hunts(table, seat)
    return prey is not None and prey not in win.sides and not stolen


def _lovers_of(table: Table, team: list[Seat]) -> set[int]:
    """The living who share the win of a living lover, or of one whose death ended the game."""
    sharing = [seat for seat in team if table.holds("alive or martyr", seat)]
    return {lover for seat in sharing for lover in chain_of(table, seat.id)} & {*table.living_ids}
