"""Finding the deals of a setup that cannot be played, or that its designer would not want.

The most lopsided casts are dealt and put to the real rules, so a one-in-a-million draw is found
as surely as a common one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial
from itertools import groupby, permutations

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.base.text import Text, term
from duskmoot.engine.model.predicates import never
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.deals.cast_table import CastRow, CastTable
from duskmoot.setups.deals.dealing import Dealing, UnseatedError
from duskmoot.setups.deals.forecast import leaning
from duskmoot.setups.language.dealers import Cast
from duskmoot.setups.language.problems import Problem, SetupError, Severity
from duskmoot.setups.odds.extremes import extreme, others

MAX_CASTS = 60
FEW_ROLES = 10

Finding = tuple[Severity, Text]


def review(tables: Iterable[CastTable]) -> list[Problem]:
    """The findings for tables of several sizes. Each is reported once, with all of its sizes.

    One that only some of a table's casts have is reported at their lines.
    """
    tables = list(tables)
    dealt = {name for table in tables for name in table.possible}
    found: dict[tuple[str, int | None], list[tuple[Finding, CastRow]]] = defaultdict(list)
    for table in tables:
        rows: dict[str, list[tuple[Finding, CastRow]]] = defaultdict(list)
        for row in table.rows:
            for key, finding in {repr(f): f for f in _findings(row.dealing, dealt)}.items():
                rows[key].append((finding, row))
        for key, having in rows.items():
            if len(having) == len(table.rows):
                found[key, None].append((having[0][0], CastRow("", Fraction(1), table.common)))
                continue
            for finding, row in having:
                found[key, row.dealing.design.place(table.players).line].append((finding, row))
    problems = []
    for having in found.values():
        (severity, text), (name, _, first) = having[0]
        sizes = _ranges(sorted({row.dealing.players for _, row in having}))
        place, cast = first.design.place(first.players), f" and the cast {name!r}" if name else ""
        message = f"with {sizes} players{cast}: {first.say(text)}"
        problems.append(Problem(severity, message, place.file, place.line, text))
    return problems


def _ranges(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    return ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _findings(dealing: Dealing, dealt: set[str]) -> Iterator[Finding]:
    design, rules = dealing.design, dealing.rules
    least, most = design.conventions.min_players, design.conventions.max_players
    if not least <= dealing.players <= most:
        yield "error", Text("setup-outside-ruleset", {"least": least, "most": most})
        return
    if dealing.obstacle is not None:
        yield "error", dealing.obstacle
        return
    for name in filter(partial(_cannot_win, rules), dealing.possible):
        yield "warning", Text("setup-win-ruled-out", {"role": term("role", name)})
    if design.dealer is not None:
        try:
            dealing.deal("trial")
        except SetupError as error:
            yield from (("error", problem.text) for problem in error.problems if problem.text)
        return
    for cast in _telling_casts(dealing):
        yield from _faults_of(dealing, cast)
    yield from (("warning", text) for text in _doubts(dealing))
    if plain := tuple(term("role", name) for name in design.plain if name in dealt):
        yield "warning", Text("setup-plain-identities", {"roles": plain})
    for name, guideline in design.conventions.guidelines.items():
        if dealt.intersection(rules.roles_where(guideline.only)):
            yield from (("warning", text) for text in guideline.breaches(name, rules, dealing.main))


def _cannot_win(rules: Rules, role: str) -> bool:
    """Whether the options switch off every win of the role's side, or of one named after it."""
    sides = {role, rules.charter.roles[role].side}
    wins = [win for win in rules.charter.wins if sides.intersection(win.sides)]
    return bool(wins) and all(rules.holds[win.condition] is never for win in wins)


def _faults_of(dealing: Dealing, cast: Cast) -> Iterator[Finding]:
    try:
        table = dealing.opening(dealing.seat(cast, Dice("trial")))
    except UnseatedError as error:
        yield "error", error.text
        return
    except RunawayError:
        yield "error", Text("setup-runaway")
        return
    legal = dealing.design.conventions.legal
    broken = [key for key, condition in legal.items() if not table.holds(condition, table.seats[0])]
    yield from (("error", Text("setup-illegal", {"rule": term("deal", key)})) for key in broken)
    if (result := dealing.result(table)) is not None:
        sides = tuple(term("side", side) for side in result.sides)
        text = Text("setup-already-won", {"sides": sides, "sides_count": len(sides)})
        yield "warning" if dealing.design.imported else "error", text


def _telling_casts(dealing: Dealing) -> list[Cast]:
    """The casts that lean furthest towards, and away from, whatever a rule may count."""
    rules, main, secondary = dealing.rules, dealing.main, dealing.secondary
    usual = Cast(extreme(main), extreme(secondary), extreme(dealing.assignments))
    casts = [usual]
    if any(len(draw.names) > 1 for p in (main, secondary, dealing.assignments) for draw in p.draws):
        for side in rules.charter.sides:
            casts += [cast._replace(secondary=usual.secondary) for cast in leaning(dealing, side)]
        for name in secondary.names[:FEW_ROLES]:
            barred = others(main, rules.roles_where(dealing.eligibility(name)))
            casts.append(Cast(extreme(main, barred), extreme(secondary, {name}), usual.assignments))
        casts += [usual._replace(main=extreme(main, *tiers)) for tiers in _preferences(dealing)]
    return list({repr(cast): cast for cast in casts}.values())[:MAX_CASTS]


def _preferences(dealing: Dealing) -> list[tuple[set[str], ...]]:
    rules, main = dealing.rules, dealing.main
    roles = {name: rules.charter.roles[name] for name in main.names}
    sides, categories = defaultdict(set), defaultdict(set)
    for name, role in roles.items():
        sides[role.side].add(name)
        for category in role.categories:
            categories[category].add(name)
    found: list[tuple[set[str], ...]] = [
        (others(main, rules.roles_where(dealing.design.conventions.assignable)),)
    ]
    for members in categories.values():
        found += [(members,), (others(main, members),)]
    found += permutations(sides.values(), 2)
    found += [(others(main, one | other),) for one, other in permutations(sides.values(), 2)]
    uncertain = {name for draw in main.draws if draw.names[1:] for name in draw.names}
    if len(uncertain) <= FEW_ROLES:
        found += [({name},) for name in sorted(uncertain)]
    distinct = {repr([sorted(tier & uncertain) for tier in tiers]): tiers for tiers in found}
    return list(distinct.values())[:MAX_CASTS]


def _doubts(dealing: Dealing) -> Iterator[Text]:
    rules, main, secondary = dealing.rules, dealing.main, dealing.secondary
    for plan in (main, secondary):
        for name in plan.contested:
            yield Text("setup-unique-redrawn", {"role": term("role", name)})
    for name in dealing.possible:
        if (needs := rules.charter.roles[name].needs) is not None:
            wanted = rules.roles_where(needs)
            cast = [
                role
                for plan in (main, secondary)
                for role in extreme(plan, others(plan, wanted), including=name)
            ]
            if name in cast and sum(role in wanted for role in cast) <= (name in wanted):
                needed = tuple(term("role", role) for role in wanted[:6])
                yield Text("setup-idle-role", {"role": term("role", name), "needed": needed})
