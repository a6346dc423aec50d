"""From a host's plan to a setup, to what the lobby is told of it, and to a deal.

Reading and checking a setup takes a while, so callers keep this off the event loop.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

from msgspec.structs import replace

from duskmoot.definitions.modifiers.naming import read_role, with_roles
from duskmoot.documents import DocumentError
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.errors import DefinitionError, RefusedError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.commands import AddLatecomer
from duskmoot.engine.model.definitions import Setting
from duskmoot.engine.model.state import Deal, Hand, State
from duskmoot.protocol.frames import Mix, SetupSummary, Share
from duskmoot.protocol.settings import MAX_SEATS, BuiltIn, SetupChoice, Surprise, Uploaded
from duskmoot.rooms.model.documents import DealtSetup, Plan, Preview
from duskmoot.rooms.model.refusals import BadInputError, UnknownError
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import Heading, Problem, Setup, SetupError, heading_of, surprise
from duskmoot.setups.changes import CastChange, entries

PLAYERS_PER_BLANK = 4
"""So many players who voted for nothing put one blank ticket into the draw of a setup."""


@contextmanager
def _refusing_faults() -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        errors = [problem for problem in error.problems if problem.severity == "error"]
        raise BadInputError("bad-setup", errors) from error
    except (DefinitionError, DocumentError) as error:
        raise BadInputError("bad-setup", [error]) from error


def settled(choice: SetupChoice) -> SetupChoice:
    """A choice as it is stored: checked, with names spelled properly and a file tidied."""
    with _refusing_faults():
        match choice:
            case BuiltIn():
                return BuiltIn(built_in(choice.id).id or choice.id)
            case Uploaded():
                return Uploaded(SETUPS.parse(choice.data or choice.text).export())
            case Surprise():
                return Surprise(RULESETS.find(choice.ruleset).name, choice.secret, choice.voting)


def built_in(name: str) -> Setup:
    try:
        return SETUPS.built_in(name)
    except (SetupError, DefinitionError) as error:
        raise UnknownError("no-such-setup") from error


@lru_cache(maxsize=32)
def parsed(text: str) -> Setup:
    return SETUPS.parse(text)


def base_setup(plan: Plan) -> Setup | None:
    """The chosen setup before any customizing, unless it is yet to be drawn."""
    if isinstance(plan.choice, Surprise):
        return None
    choice = plan.choice
    return built_in(choice.id) if isinstance(choice, BuiltIn) else parsed(choice.text)


def setup_for(plan: Plan, players: int) -> Setup | None:
    """The setup that will be dealt, unless it is yet to be drawn."""
    base = base_setup(plan)
    if base is None or not plan.customized:
        return base
    with _refusing_faults():
        if plan.roles is None:
            return SETUPS.changed(base, plan.changes)
        known = base.rules(plan.options).charter.roles
        extras = {r: n for r, n in plan.roles.items() if r in known and known[r].secondary}
        main = {role: count for role, count in plan.roles.items() if role not in extras}
        size = max(players, base.min_players, sum(main.values()))
        return SETUPS.custom(base, main, extras or None, options=plan.options, players=size)


def with_count(plan: Plan, entry: str, count: int, players: int) -> Plan:
    """The plan that deals so many of an entry to a table of this size."""
    base = base_setup(plan)
    assert base is not None
    with _refusing_faults():
        if (read := read_role(base.rules(), entry)) and read.modifiers:
            entry = read.id
    if plan.roles is not None:
        return replace(plan, roles={**plan.roles, entry: count})
    plain = replace(plan, changes={key: c for key, c in plan.changes.items() if key != entry})
    unchanged = setup_for(plain, players)
    assert unchanged is not None
    if entries(unchanged, max(players, unchanged.min_players)).get(entry, 0) == count:
        return plain
    change = CastChange(entries(base, players).get(entry, 0), count)
    return replace(plan, changes={**plain.changes, entry: change})


def ruleset_of(plan: Plan) -> str:
    if isinstance(plan.choice, Surprise):
        return plan.choice.ruleset
    base = base_setup(plan)
    assert base is not None
    return base.ruleset.name


def export(setup: Setup, options: Mapping[str, Setting]) -> str:
    """A setup as a file, with the host's options in it."""
    if not options:
        return setup.export()
    fields = {k: v for k, v in setup.design.document.plain().items() if fold(k) != "options"}
    return SETUPS.parse(encode({**fields, "options": {**setup.options, **options}})).export()


def summary(setup: Setup | Heading) -> SetupSummary:
    of = setup if isinstance(setup, Heading) else heading_of(setup)
    most = min(of.max_players, MAX_SEATS)
    return SetupSummary(of.id, of.name, of.description, of.ruleset, of.min_players, most)


def mix(setup: Setup, players: int, options: Mapping[str, Setting] | None = None) -> Mix:
    """The starting mix for the nearest number of players that the setup takes."""
    players = max(setup.min_players, min(players, setup.max_players))
    forecast, roles = setup.forecast(players, options), setup.rules(options).charter.roles
    return Mix(
        players,
        tuple(Share(role, *span) for role, span in forecast.counts.items() if span[1]),
        tuple(Share(side, *span) for side, span in forecast.sides.items() if span[1]),
        tuple(Share(name, n, n) for name, n in setup.tally(players).assignments.items()),
        tuple(
            card for role, span in forecast.counts.items() for card in roles[role].undealt * span[0]
        ),
        len(setup.casts(players)),
        setup.fingerprint(players, options),
    )


def preview(plan: Plan, players: int, capacity: int | None = None) -> Preview:
    """What the lobby is told. A plan that can never be played is refused."""
    with _refusing_faults():
        if isinstance(plan.choice, Surprise):
            return replace(_veiled(plan, plan.choice.ruleset, players), capacity=capacity)
        base, setup = base_setup(plan), setup_for(plan, players)
        assert base is not None
        assert setup is not None
        return _unveiled(plan, summary(base), setup, players, capacity)


def deal(plan: Plan, players: int, seed: str, votes: Sequence[str]) -> tuple[DealtSetup, Preview]:
    with _refusing_faults():
        if isinstance(plan.choice, Surprise):
            fitting = _candidates(plan.choice.ruleset, players)
            setup = _elect(fitting, votes, players, seed)
            among = fitting if plan.choice.secret else []
            told = _unveiled(plan, summary(setup), setup, players)
            if plan.choice.secret:
                told = _veiled(plan, plan.choice.ruleset, players)
        else:
            chosen = setup_for(plan, players)
            assert chosen is not None
            setup, among, told = chosen, [], preview(plan, players)
        if told.obstacles:
            raise RefusedError("cannot-start", why=told.obstacles[0])
        hands = setup.deal(players, seed, plan.options, among=among)
        charter = with_roles(setup.rules(plan.options), hands.possible or ()).charter
        file, fingerprint = export(setup, plan.options), setup.fingerprint(players, plan.options)
        return DealtSetup(charter, hands, told.setup or summary(setup), file, fingerprint), told


def sample(setup: Setup, players: int, options: Mapping[str, Setting], seed: str) -> Deal:
    """A deal that belongs to no game, for the nearest number of players that the setup takes."""
    with _refusing_faults():
        return setup.deal(max(setup.min_players, min(players, setup.max_players)), seed, options)


def latecomer(dealing: DealtSetup, state: State) -> AddLatecomer:
    """What the setup deals to one more player."""
    if not dealing.charter.latecomers or dealing.setup_file is None:
        raise RefusedError("no-latecomers")
    later = (Hand(seat.role) for seat in state.seats[len(dealing.deal.hands) :])
    with _refusing_faults():
        hand = parsed(dealing.setup_file).latecomer(Deal((*dealing.deal.hands, *later)), state.seed)
    return AddLatecomer(hand.role, hand.secondary, hand.assignment)


def _unveiled(
    plan: Plan, shown: SetupSummary, setup: Setup, players: int, capacity: int | None = None
) -> Preview:
    charter = setup.rules(plan.options).charter
    size = capacity if capacity and players < setup.min_players else players
    starting = mix(setup, min(size, shown.max_players), plan.options)
    problems = setup.check(starting.players, plan.options)
    obstacles = [_worded(problem) for problem in problems if problem.severity == "error"]
    if players < setup.min_players:
        obstacles.insert(0, Text("lobby-too-few", {"needed": setup.min_players}))
    warnings = [_worded(problem) for problem in problems if problem.severity == "warning"]
    if setup.plain:
        warnings.append(Text("lobby-plain-roles", {"roles": _roles(setup.plain)}))
    return Preview(
        players,
        shown.ruleset,
        shown,
        shown.max_players,
        charter.options,
        charter.wording,
        starting,
        tuple(warnings),
        tuple(obstacles),
        capacity,
        setup.min_players,
        entries(setup, starting.players),
    )


def _veiled(plan: Plan, ruleset: str, players: int) -> Preview:
    """A preview that is the same whichever setup is drawn."""
    setups = SETUPS.built_ins(ruleset)
    drawn = [setup for setup in setups if setup.weight is not None]
    if not drawn:
        raise UnknownError("no-such-setup")
    fewest = min(setup.min_players for setup in drawn)
    seats = min(max(setup.max_players for setup in drawn), MAX_SEATS)
    options = RULESETS[ruleset].rules(plan.options).charter.options
    wording = {k: v for setup in setups for k, v in setup.rules().charter.wording.items()}
    fits = any(setup.fits(players) for setup in drawn)
    obstacle = (
        Text("lobby-too-few", {"needed": fewest}) if players < fewest else Text("lobby-no-fit")
    )
    obstacles = () if fits else (obstacle,)
    return Preview(
        players, ruleset, None, seats, options, wording, None, (), obstacles, fewest=fewest
    )


def _candidates(ruleset: str, players: int) -> list[Setup]:
    return [setup for setup in SETUPS.built_ins(ruleset) if setup.fits(players)]


def _elect(fitting: list[Setup], votes: Sequence[str], players: int, seed: str) -> Setup:
    """Half the table decides. Short of that, a vote is a ticket, and a blank goes by weight."""
    dice = Dice(seed, "setup vote")
    by_id = {setup.id: setup for setup in fitting}
    counted = [by_id[vote] for vote in sorted(votes) if vote in by_id]
    if carried := [setup for setup in fitting if 2 * counted.count(setup) >= players > 0]:
        return dice.pick(carried)
    tickets: list[Setup | None] = [setup for setup in counted if setup.weight]
    tickets += [None] * ((players - len(tickets)) // PLAYERS_PER_BLANK)
    drawn = (dice.pick(tickets) if tickets else None) or surprise(fitting, players, seed)
    if drawn is None:
        raise RefusedError("cannot-start", why=Text("lobby-no-fit"))
    return drawn


def _worded(problem: Problem) -> Text:
    return problem.text or Text("lobby-problem", {"message": problem.message})


def _roles(names: Sequence[str]) -> tuple[Text, ...]:
    return tuple(Text(f"role-{name}") for name in names)
