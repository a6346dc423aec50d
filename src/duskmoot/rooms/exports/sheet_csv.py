"""The protocol sheet for a spreadsheet: a row for each seat, with others by their seat numbers."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping

from duskmoot.engine.base.text import Text, quantity, term
from duskmoot.protocol.sheets import ProtocolSheet, SheetPhase
from duskmoot.wording import Speaker

Column = tuple[Text, Mapping[int, object]]
"""A heading, and the cells by seat."""


def render(sheet: ProtocolSheet, speaker: Speaker) -> bytes:
    columns = [*_players(sheet, speaker), *(c for p in sheet.phases for c in _phase(p))]
    columns += _points(sheet)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_as_text(speaker.say(heading)) for heading, _ in columns)
    writer.writerows([cells.get(s.seat, "") for _, cells in columns] for s in sheet.seats)
    # Without the mark, Excel does not read the file as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _as_text(words: str) -> str:
    """A spreadsheet would take what begins with no letter for a formula, a number or a date."""
    return words if words[:1].isalpha() else f"'{words}"


def _numbers(seats: Iterable[int]) -> str:
    return " ".join(str(seat + 1) for seat in seats)


def _players(sheet: ProtocolSheet, speaker: Speaker) -> Iterator[Column]:
    seats = sheet.seats
    yield Text("sheet-seat"), {s.seat: s.seat + 1 for s in seats}
    yield Text("sheet-player"), {s.seat: _as_text(s.name) for s in seats}
    roles = {s.seat: _as_text(speaker.say(term("role", s.role))) for s in seats if s.role}
    yield Text("sheet-role"), roles
    yield Text("sheet-fouls"), {s.seat: s.fouls for s in seats}


def _phase(line: SheetPhase) -> Iterator[Column]:
    def heading(what: Text) -> Text:
        return Text("sheet-column", {"phase": line.phase.text(), "what": what})

    if line.nominations:
        nominees = {seat: target + 1 for seat, target in line.nominations.items()}
        yield heading(Text("sheet-nominations")), nominees
    for each in line.rounds:
        votes = {voter: _numbers(named) or "–" for voter, named in each.votes.items()}
        yield heading(term("ability", each.ballot)), votes
    for move in line.moves:
        yield heading(term("ability", move.ability)), {move.seat: _numbers(move.targets) or "×"}
    if line.exits:
        yield heading(Text("sheet-exits")), dict.fromkeys(line.exits, "×")


def _points(sheet: ProtocolSheet) -> Iterator[Column]:
    if sheet.winning_sides is None:
        return
    for name in sheet.seats[0].points:
        yield term("points", name), {s.seat: quantity(s.points[name]) for s in sheet.seats}
    yield Text("sheet-total"), {s.seat: quantity(s.total) for s in sheet.seats}
    by_member = {standing.member: standing for standing in sheet.standings}
    yield Text("sheet-games"), {s.seat: by_member[s.member].games for s in sheet.seats}
    points = {s.seat: quantity(by_member[s.member].points) for s in sheet.seats}
    yield Text("sheet-all-points"), points
