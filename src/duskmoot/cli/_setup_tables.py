"""How `duskmoot setup` lays out tallies, chances and deals."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.table import Table

from duskmoot.cli._output import complain, console, say
from duskmoot.engine.base.spelling import span
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.setups import Forecast, Setup, SetupError, Tally


def tally_data(setup: Setup, players: int, *, force: bool = False) -> dict[str, object]:
    tally, casts = setup.tally(players, force=force), setup.casts(players, force=force)
    listed = [{"name": c.name, "chance": str(c.chance)} | _data(setup, c.tally) for c in casts]
    table = {"drawn_seats": tally.drawn_seats, "casts": listed} if casts else {}
    return _data(setup, tally) | table


def _data(setup: Setup, tally: Tally) -> dict[str, object]:
    return {
        "tally": tally.roles,
        "default_seats": tally.default_seats,
        "default_entry": setup.default,
        "secondary": tally.secondary,
        "assignments": tally.assignments,
    }


def dealable_sizes(setup: Setup) -> list[int]:
    """Every size of table but those that cannot be dealt, of which the first is reported."""
    sizes, refusals = [], []
    for size in range(setup.min_players, setup.max_players + 1):
        try:
            setup.forecast(size)
            sizes.append(size)
        except SetupError as error:
            refusals.append(error)
    if refusals and not sizes:
        raise refusals[0]
    if refusals:
        complain(f"warning: some tables are left out: {refusals[0]}")
    return sizes


def as_data(setup: Setup, sizes: Sequence[int]) -> dict[str, object]:
    tables = {}
    for size in sizes:
        forecast = setup.forecast(size)
        tables[size] = tally_data(setup, size) | {
            "chances": {setup.spell(role): chance for role, chance in forecast.chances.items()},
            "counts": {setup.spell(role): count for role, count in forecast.counts.items()},
            "sides": forecast.sides,
            "exact": forecast.exact,
        }
    plain = list(map(setup.spell, setup.plain))
    return {"name": setup.name, "ruleset": setup.ruleset.name, "plain": plain, "players": tables}


def print_tables(setup: Setup, sizes: Sequence[int]) -> None:
    forecasts = {size: setup.forecast(size) for size in sizes}
    seats = span(setup.min_players, setup.max_players)
    say(f"{setup.name} ({setup.ruleset.name}, {seats} players)")
    if setup.description:
        say(setup.description)
    if setup.plain:
        say(f"With no ability at a table: {', '.join(map(setup.spell, setup.plain))}")
    if setup.design.dealer is None:
        _print("Entries", {size: _entries(setup, setup.tally(size)) for size in sizes})
    _print("Chance (%)", {size: _chances(setup, f) for size, f in forecasts.items()})
    _print("Sides", {size: _sides(forecast) for size, forecast in forecasts.items()})
    if not all(forecast.exact for forecast in forecasts.values()):
        say("\n~ marks an estimate from sample deals.")
    if setup.design.casts is not None:
        _print_letters(setup)
        print_casts(setup, sizes)


def _print_letters(setup: Setup) -> None:
    for letter in (letters := setup.letters()):
        if letter is letters[0]:
            say(f"\nLetters are drawn, {letter.draws} in all, and each count looks up a row.")
        table = Table(f"{letter.name} ({_percent(letter.chance)})", "Chance", "Adds", box=None)
        for row in letter.rows:
            table.add_row(row.name, _percent(row.chance), _listing(row.tally))
        console().print("", table)


def print_casts(setup: Setup, sizes: Sequence[int], *, force: bool = False) -> None:
    """Sizes of table whose casts differ only in the default's seats share one list."""

    def rows(size: int) -> list[tuple[str, ...]]:
        casts = setup.casts(size, force=force)
        return [(c.name, str(c.chance), _percent(c.chance), _listing(c.tally)) for c in casts]

    for listed, run in groupby(sizes, rows):
        first, *others = run
        span = f"{first} to {others[-1]}" if others else first
        filler = f"; {setup.default} fills the other seats" if setup.default else ""
        say(f"\nWith {span} players, one of these {len(listed):,} casts is drawn{filler}.")
        widths = [max(cell_len(row[at]) for row in listed) for at in range(3)]
        for *cells, entries in listed:
            say("  ".join([*map(set_cell_size, cells, widths), entries]).rstrip())


def _percent(chance: Fraction) -> str:
    return f"{format(Decimal(f'{float(100 * chance):.3g}'), 'f')}%"


def _listing(tally: Tally) -> str:
    def written(counts: Mapping[str, int], kind: str = "") -> list[str]:
        return [
            f"{'-' * (n < 0)}{entry}{f'({abs(n)})' * (abs(n) > 1)}{kind}"
            for entry, n in counts.items()
        ]

    extras = written(tally.secondary, " (secondary)") + written(tally.assignments, " (assignment)")
    return ", ".join(written(tally.roles) + extras)


def _entries(setup: Setup, tally: Tally) -> dict[str, str]:
    counts = tally.roles | {f"{setup.default} (default)": tally.default_seats}
    counts |= {f"{entry} (secondary)": count for entry, count in tally.secondary.items()}
    counts |= {f"{entry} (assignment)": count for entry, count in tally.assignments.items()}
    counts |= {"(by the cast drawn)": tally.drawn_seats}
    return {entry: str(count) for entry, count in counts.items() if count}


def _chances(setup: Setup, forecast: Forecast) -> dict[str, str]:
    def percent(chance: float) -> str:
        # Rounding must not make the likely certain, or the rare impossible.
        return "100" if chance == 1 else f"{min(max(100 * chance, 0.1), 99.9):.1f}"

    mark = "" if forecast.exact else "~"
    return {setup.spell(role): mark + percent(chance) for role, chance in forecast.chances.items()}


def _sides(forecast: Forecast) -> dict[str, str]:
    return {
        side: str(least) if least == most else f"{least}-{most}"
        for side, (least, most) in forecast.sides.items()
    }


def _print(title: str, columns: Mapping[int, Mapping[str, str]]) -> None:
    """A column for each size of table, in as many blocks as the terminal's width calls for."""
    screen, sizes = console(), list(columns)
    labels = list(dict.fromkeys(label for column in columns.values() for label in column))
    label_width = min(max(map(len, [title, *labels])), screen.width // 2)
    cell_width = max([2, *(len(cell) for column in columns.values() for cell in column.values())])
    per_block = max(1, (screen.width - label_width - 1) // (cell_width + 1))
    for start in range(0, len(sizes), per_block):
        block = sizes[start : start + per_block]
        table = Table(box=None, padding=(0, 1, 0, 0))
        table.add_column(title, width=label_width, overflow="fold")
        for size in block:
            table.add_column(str(size), justify="right", width=cell_width)
        for label in labels:
            if any(label in columns[size] for size in block):
                table.add_row(label, *(columns[size].get(label, "·") for size in block))
        screen.print("", table)


def deals(
    setup: Setup, players: int, seed: str | None, count: int, late: int, force: bool
) -> Iterator[tuple[Hand, ...]]:
    """The first deal is that of a game with this very seed."""
    seed = secrets.token_hex(8) if seed is None else seed
    for number in range(count):
        own_seed = f"{seed}/{number}" if number else seed
        hands = setup.deal(players, own_seed, force=force).hands
        for _ in range(late):
            hands += (setup.latecomer(Deal(hands), own_seed),)
        yield hands
    for problem in setup.check(players) if setup.fits(players) else ():
        if problem.severity == "error":
            complain(f"warning: a lobby would not start this: {problem}")


def hand_data(setup: Setup, hand: Hand) -> object:
    secondary = list(map(setup.spell, hand.secondary))
    return {"role": setup.spell(hand.role), "secondary": secondary, "assignment": hand.assignment}


def hand_text(setup: Setup, hand: Hand) -> str:
    roles = " + ".join(map(setup.spell, (hand.role, *hand.secondary)))
    return f"{roles} ({hand.assignment})" if hand.assignment else roles
