"""A judged game's protocol sheet. Everybody gets the same one, with no secret until the end."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from duskmoot.engine.base.chance import Luck
from duskmoot.engine.mechanics.judging import fouls_of, judging_of, next_penalty, score
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.facts import Died, Used, Voted, Withdrew
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.speeches import Nominated
from duskmoot.engine.procedure.ties import Tied
from duskmoot.protocol.sheets import (
    ProtocolSheet,
    SheetMove,
    SheetPhase,
    SheetRound,
    SheetSeat,
    Standing,
)
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.room import Room

MOST_GAMES = 50


def of_room(room: Room) -> ProtocolSheet:
    """With the standings of this game alone."""
    game, table = room.game, _table(room)
    most_extra = judging_of(table).extra
    known = game.events if game.result else game.history("public")
    return ProtocolSheet(
        room.preview.ruleset,
        room.meta.settings.title,
        room.preview.wording,
        game.result.sides if game.result else None,
        most_extra,
        tuple(_seat(table, s, p) for s, p in zip(table.seats, room.players, strict=True)),
        tuple(_phases(known)),
        added_up(results(room)),
    )


def results(room: Room) -> list[Standing]:
    """There are none unless the game is judged and over."""
    if room.stage != "over" or room.game.rules.charter.judging is None:
        return []
    table = _table(room)
    return [
        Standing(player.id, player.name, 1, sum(score(table, seat).values()))
        for seat, player in zip(table.seats, room.players, strict=True)
    ]


def added_up(standings: Iterable[Standing]) -> tuple[Standing, ...]:
    """A member keeps the name that comes first."""
    by_member: dict[int, list[Standing]] = {}
    for standing in standings:
        by_member.setdefault(standing.member, []).append(standing)
    sums = (
        Standing(
            member, all_[0].name, sum(s.games for s in all_), round(sum(s.points for s in all_), 2)
        )
        for member, all_ in by_member.items()
    )
    return tuple(sorted(sums, key=lambda standing: -standing.points))


def _table(room: Room) -> Table:
    return Table(room.game.rules, room.game.state, Luck())


def _seat(table: Table, seat: Seat, player: Member) -> SheetSeat:
    points = score(table, seat)
    return SheetSeat(
        seat.id,
        player.id,
        player.name,
        seat.role if table.state.result else None,
        fouls_of(table, seat),
        tuple(filter(None, (effect.summary() for effect in next_penalty(table, seat)))),
        points,
        round(sum(points.values()), 2),
    )


def _phases(events: Iterable[Event]) -> Iterator[SheetPhase]:
    for phase, happened in groupby(events, lambda event: event.phase):
        line = _phase(phase, [event.fact for event in happened])
        if line.nominations or line.rounds or line.moves or line.exits:
            yield line


def _phase(phase: Phase, facts: Sequence[Fact]) -> SheetPhase:
    return SheetPhase(
        phase,
        {fact.seat: fact.target for fact in facts if isinstance(fact, Nominated)},
        tuple(_rounds(facts)),
        tuple(SheetMove(f.seat, f.ability, f.targets) for f in facts if isinstance(f, Used)),
        tuple(fact.seat for fact in facts if isinstance(fact, Died)),
    )


def _rounds(facts: Iterable[Fact]) -> list[SheetRound]:
    rounds: list[SheetRound] = []
    current: dict[str, SheetRound] = {}
    for fact in facts:
        if isinstance(fact, Tied):
            current = {}
        elif isinstance(fact, Voted):
            if fact.poll not in current:
                rounds.append(current.setdefault(fact.poll, SheetRound(fact.poll, {})))
            current[fact.poll].votes[fact.seat] = fact.targets
        elif isinstance(fact, Withdrew) and fact.ability in current:
            current[fact.ability].votes.pop(fact.seat, None)
    return [each for each in rounds if each.votes]
