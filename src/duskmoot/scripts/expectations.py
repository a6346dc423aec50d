"""The `expect` step."""

from collections.abc import Callable, Iterable

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.messages.facts import Outcome
from duskmoot.scripts.reading import key_of, known_name, known_role, read_phase
from duskmoot.scripts.script_run import ScriptFailedError, ScriptRun

Expectation = Callable[[ScriptRun, Node], None]
SeatExpectation = Callable[[ScriptRun, int, Node], None]


def check_expectations(run: ScriptRun, node: Node) -> None:
    expectations = node.fields([*_OF_THE_GAME, *_OF_A_SEAT])
    if not expectations:
        raise node.expected("something to expect, such as `dead: [A]`")
    for key, expected in expectations.items():
        if key in _OF_THE_GAME:
            _OF_THE_GAME[key](run, expected)
        else:
            for seat, value in run.by_seat(expected):
                _OF_A_SEAT[key](run, seat, value)


def _same(node: Node, what: str, expected: object, found: object) -> None:
    if expected != found:
        raise ScriptFailedError(node, f"expected {what} to be {expected}, but found {found}")


def _same_seats(run: ScriptRun, node: Node, what: str, found: Iterable[int]) -> None:
    expected = sorted(run.seat(item) for item in node.items())
    _same(node, what, run.named(expected), run.named(sorted(found)))


def _same_names(node: Node, what: str, found: Iterable[str]) -> None:
    _same(node, what, sorted(fold(item.text()) for item in node.items()), sorted(map(fold, found)))


def _in_order(node: Node, what: str, lines: list[str]) -> None:
    """Each expected phrase is in a line, and no earlier than the phrase before it."""
    text, at = "\n".join(lines).casefold(), 0
    for phrase in node.items():
        at = text.find(phrase.text().casefold(), at)
        if at < 0:
            shown = "".join(f"\n  {line}" for line in lines)
            raise ScriptFailedError(phrase, f"{phrase.text()!r} is missing from {what}:{shown}")
        at += len(phrase.text())


def _phase(run: ScriptRun, node: Node) -> None:
    _same(node, "the phase", str(read_phase(node)), str(run.game.phase))


def _step(run: ScriptRun, node: Node) -> None:
    found, prefix = run.game.wait.label if run.game.wait else "none", run.script.ruleset.name
    if fold(found) != fold(prefix + node.text()):
        _same(node, "the step", fold(node.text()), fold(found))


def _alive(run: ScriptRun, node: Node) -> None:
    _same_seats(run, node, "the living", run.game.living)


def _dead(run: ScriptRun, node: Node) -> None:
    _same_seats(run, node, "the dead", set(range(len(run.names))) - set(run.game.living))


def _deaths(run: ScriptRun, node: Node) -> None:
    expected = [run.seat(item) for item in node.items()]
    _same(node, "the deaths", run.named(expected), run.named(run.deaths()))


def _winners(run: ScriptRun, node: Node) -> None:
    result = run.game.result
    states = {True: "running", False: "over"}
    _same(node, "the game", states[node.value is None], states[result is None])
    if result is not None:
        _same_seats(run, node, "the winners", result.winners)


def _honours(run: ScriptRun, node: Node) -> None:
    result = run.game.result
    _same_seats(run, node, "the honoured", result.honours if result else ())


def _groups(run: ScriptRun, node: Node) -> None:
    groups = run.script.rules.charter.groups
    for name, members in node.mapping().items():
        group = known_name(key_of(name, members), "group", groups)
        seats = run.game.state.seats
        found = [s.id for s in seats if group in s.groups and s.alive != groups[group].dead]
        _same_seats(run, members, f"the group {group}", found)


def _explained(run: ScriptRun, node: Node) -> None:
    outcomes = [event.fact for event in run.game.events if isinstance(event.fact, Outcome)]
    _in_order(node, "the explanations", [run.speaker.say(fact.text()) for fact in outcomes])


def _role(run: ScriptRun, seat: int, node: Node) -> None:
    expected = known_role(run.script.rules.charter, node)
    _same(node, f"{run.names[seat]}'s role", expected, run.game.state.seats[seat].role)


def _side(run: ScriptRun, seat: int, node: Node) -> None:
    expected = known_name(node, "side", run.script.rules.charter.sides)
    _same(node, f"{run.names[seat]}'s side", expected, run.game.state.seats[seat].side)


def _holds(run: ScriptRun, seat: int, node: Node) -> None:
    try:
        holds = run.game.holds(node.text(), seat)
    except DefinitionError as error:
        raise node.error(str(error)) from None
    _same(node, f"`{node.text()}` of {run.names[seat]}", True, holds)


def _told(run: ScriptRun, seat: int, node: Node) -> None:
    _in_order(node, f"what {run.names[seat]} was told", run.told(seat))


def _not_told(run: ScriptRun, seat: int, node: Node) -> None:
    for line in run.told(seat):
        for phrase in node.items():
            if phrase.text().casefold() in line.casefold():
                raise ScriptFailedError(phrase, f"{run.names[seat]} was told: {line}")


def _prompts(run: ScriptRun, seat: int, node: Node) -> None:
    found = [prompt.ability for prompt in run.game.prompts(seat)]
    _same_names(node, f"{run.names[seat]}'s prompts", found)


def _choices(run: ScriptRun, seat: int, node: Node) -> None:
    """Every choice of a prompt, over all its fields."""
    prompts = {fold(prompt.ability): prompt for prompt in run.game.prompts(seat)}
    for ability, expected in node.mapping().items():
        if fold(ability) not in prompts:
            raise ScriptFailedError(expected, f"{run.names[seat]} has no prompt `{ability}`")
        offered = {choice for field in prompts[fold(ability)].fields for choice in field.choices}
        found = [run.names[choice] if isinstance(choice, int) else choice for choice in offered]
        _same_names(expected, f"the choices for `{ability}`", found)


def _uses(run: ScriptRun, seat: int, node: Node) -> None:
    left = {fold(ability): count for ability, count in run.game.view(seat).uses.items()}
    for ability, count in node.mapping().items():
        _same(count, f"the uses of `{ability}`", count.integer(), left.get(fold(ability)))


def _points(run: ScriptRun, seat: int, node: Node) -> None:
    with run.failing_if_refused(node):
        found = round(sum(run.game.score(seat).values()), 2)
    _same(node, f"{run.names[seat]}'s points", node.number(), found)


def _speaks(run: ScriptRun, seat: int, node: Node) -> None:
    found = [channel.name for channel in run.game.channels(seat) if channel.can_write]
    _same_names(node, f"the channels open to {run.names[seat]}", found)


_OF_THE_GAME: dict[str, Expectation] = {
    "phase": _phase,
    "step": _step,
    "alive": _alive,
    "dead": _dead,
    "deaths": _deaths,
    "winners": _winners,
    "honours": _honours,
    "groups": _groups,
    "explained": _explained,
}

_OF_A_SEAT: dict[str, SeatExpectation] = {
    "roles": _role,
    "sides": _side,
    "holds": _holds,
    "told": _told,
    "not_told": _not_told,
    "prompts": _prompts,
    "choices": _choices,
    "uses": _uses,
    "speaks": _speaks,
    "points": _points,
}
