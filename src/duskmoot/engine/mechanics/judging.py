"""A judge's fouls and points, in a game whose charter has `judging`."""

from duskmoot.engine.base.errors import IllegalCommandError
from duskmoot.engine.base.text import SeatId, quantity
from duskmoot.engine.mechanics.resolution import react
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.definitions import Judging
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Mark, Memory, Seat
from duskmoot.engine.model.table import Table

JUDGE = "judge"
"""The name of the points that the judge awards."""


class Fouled(Fact, tag="fouled"):
    seat: SeatId
    count: int


class Awarded(Fact, tag="awarded"):
    seat: SeatId
    points: float


class Fouls(Trait, tag="fouls"):
    """The judge's fouls, one for each charge."""


class Awards(Memory, tag="awards"):
    points: dict[int, float] = {}  # noqa: RUF012 (msgspec copies it)


def judging_of(table: Table) -> Judging:
    if table.charter.judging is None:
        raise IllegalCommandError("no-judge")
    return table.charter.judging


def fouls_of(table: Table, seat: Seat) -> int:
    return sum(mark.charges or 0 for _, mark in table.traits(seat, Fouls))


def next_penalty(table: Table, seat: Seat) -> tuple[Effect, ...]:
    count = fouls_of(table, seat) + 1
    penalties = judging_of(table).fouls
    return tuple(effect for each in penalties if each.at == count for effect in each.effects)


def give_foul(table: Table, seat: Seat) -> None:
    penalty, count = next_penalty(table, seat), fouls_of(table, seat) + 1
    if not seat.alive:
        raise IllegalCommandError("already-out")
    seat.marks[:] = [mark for mark in seat.marks if not isinstance(mark.trait, Fouls)]
    seat.marks.append(Mark(Fouls(seen_by="all"), charges=count))
    table.announce(Fouled(seat.id, count))
    if penalty:
        react(table, seat.id, "foul", penalty, (seat.id,))
        # At night a win could give away kills that are still secret.
        if table.phase.kind == "day" or not (table.state.kills or table.state.actions):
            table.next(*table.flow.after_action(table))


def award(table: Table, seat: Seat, points: float) -> None:
    """Only after the end, since what a judge thinks of a player could give their side away."""
    most = judging_of(table).extra
    if table.state.result is None:
        raise IllegalCommandError("award-too-soon")
    if not (abs(points) <= most and round(points, 2) == points):
        raise IllegalCommandError("award-out-of-range", most=quantity(most))
    table.memory(Awards).points[seat.id] = points
    table.announce(Awarded(seat.id, float(points)))


def score(table: Table, seat: Seat) -> dict[str, float]:
    """A player's points by their names, in the charter's order. All are 0 until the end."""
    judging, result = judging_of(table), table.state.result
    points = dict.fromkeys((line.name for line in judging.points), 0.0)
    won = result is not None and seat.id in result.winners
    for line in judging.points if result else ():
        if (won or not line.winners) and table.holds(line.to, seat):
            points[line.name] += line.worth
    if judging.extra:
        awards = (m.points for m in table.state.memories if isinstance(m, Awards))
        points[JUDGE] = points.get(JUDGE, 0) + next(awards, {}).get(seat.id, 0)
    return points
