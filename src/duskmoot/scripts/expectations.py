"""The `expect` step."""

from collections.abc import Callable, Iterable

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.messages.facts import Outcome
from duskmoot.scripts.reading import key_of, known_name, read_phase
from duskmoot.scripts.stage import ScriptFailedError, Stage

Expectation = Callable[[Stage, Node], None]
SeatExpectation = Callable[[Stage, int, Node], None]


def check_expectations(stage: Stage, node: Node) -> None:
    expectations = node.fields([*_OF_THE_GAME, *_OF_A_SEAT])
    if not expectations:
        raise node.expected("something to expect, such as `dead: [A]`")
    for key, expected in expectations.items():
        if key in _OF_THE_GAME:
            _OF_THE_GAME[key](stage, expected)
        else:
            for seat, value in stage.by_seat(expected):
                _OF_A_SEAT[key](stage, seat, value)


def _same(node: Node, what: str, expected: object, found: object) -> None:
    if expected != found:
        raise ScriptFailedError(node, f"expected {what} to be {expected}, but found {found}")


def _same_seats(stage: Stage, node: Node, what: str, found: Iterable[int]) -> None:
    expected = sorted(stage.seat(item) for item in node.items())
    _same(node, what, stage.named(expected), stage.named(sorted(found)))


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


def _phase(stage: Stage, node: Node) -> None:
    _same(node, "the phase", str(read_phase(node)), str(stage.game.phase))


def _step(stage: Stage, node: Node) -> None:
    found, prefix = stage.game.wait.tag if stage.game.wait else "none", stage.script.ruleset.name
    if fold(found) != fold(prefix + node.text()):
        _same(node, "the step", fold(node.text()), fold(found))


def _alive(stage: Stage, node: Node) -> None:
    _same_seats(stage, node, "the living", stage.game.living)


def _dead(stage: Stage, node: Node) -> None:
    _same_seats(stage, node, "the dead", set(range(len(stage.names))) - set(stage.game.living))


def _deaths(stage: Stage, node: Node) -> None:
    expected = [stage.seat(item) for item in node.items()]
    _same(node, "the deaths", stage.named(expected), stage.named(stage.deaths()))


def _winners(stage: Stage, node: Node) -> None:
    result = stage.game.result
    states = {True: "running", False: "over"}
    _same(node, "the game", states[node.value is None], states[result is None])
    if result is not None:
        _same_seats(stage, node, "the winners", result.winners)


def _honours(stage: Stage, node: Node) -> None:
    result = stage.game.result
    _same_seats(stage, node, "the honoured", result.honours if result else ())


def _groups(stage: Stage, node: Node) -> None:
    groups = stage.script.rules.charter.groups
    for name, members in node.mapping().items():
        group = known_name(key_of(name, members), "group", groups)
        seats = stage.game.state.seats
        found = [s.id for s in seats if group in s.groups and s.alive != groups[group].dead]
        _same_seats(stage, members, f"the group {group}", found)


def _explained(stage: Stage, node: Node) -> None:
    outcomes = [event.fact for event in stage.game.events if isinstance(event.fact, Outcome)]
    _in_order(node, "the explanations", [stage.speaker.say(fact.text()) for fact in outcomes])


def _role(stage: Stage, seat: int, node: Node) -> None:
    expected = known_name(node, "role", stage.script.rules.charter.roles)
    _same(node, f"{stage.names[seat]}'s role", expected, stage.game.state.seats[seat].role)


def _side(stage: Stage, seat: int, node: Node) -> None:
    expected = known_name(node, "side", stage.script.rules.charter.sides)
    _same(node, f"{stage.names[seat]}'s side", expected, stage.game.state.seats[seat].side)


def _holds(stage: Stage, seat: int, node: Node) -> None:
    try:
        holds = stage.game.holds(node.text(), seat)
    except DefinitionError as error:
        raise node.error(str(error)) from None
    _same(node, f"`{node.text()}` of {stage.names[seat]}", True, holds)


def _told(stage: Stage, seat: int, node: Node) -> None:
    _in_order(node, f"what {stage.names[seat]} was told", stage.told(seat))


def _not_told(stage: Stage, seat: int, node: Node) -> None:
    for line in stage.told(seat):
        for phrase in node.items():
            if phrase.text().casefold() in line.casefold():
                raise ScriptFailedError(phrase, f"{stage.names[seat]} was told: {line}")


def _prompts(stage: Stage, seat: int, node: Node) -> None:
    found = [prompt.ability for prompt in stage.game.prompts(seat)]
    _same_names(node, f"{stage.names[seat]}'s prompts", found)


def _choices(stage: Stage, seat: int, node: Node) -> None:
    """Every choice of a prompt, over all its fields."""
    prompts = {fold(prompt.ability): prompt for prompt in stage.game.prompts(seat)}
    for ability, expected in node.mapping().items():
        if fold(ability) not in prompts:
            raise ScriptFailedError(expected, f"{stage.names[seat]} has no prompt `{ability}`")
        offered = {choice for field in prompts[fold(ability)].fields for choice in field.choices}
        found = [stage.names[choice] if isinstance(choice, int) else choice for choice in offered]
        _same_names(expected, f"the choices for `{ability}`", found)


def _uses(stage: Stage, seat: int, node: Node) -> None:
    left = {fold(ability): count for ability, count in stage.game.view(seat).uses.items()}
    for ability, count in node.mapping().items():
        _same(count, f"the uses of `{ability}`", count.integer(), left.get(fold(ability)))


def _speaks(stage: Stage, seat: int, node: Node) -> None:
    found = [channel.name for channel in stage.game.channels(seat) if channel.can_write]
    _same_names(node, f"the channels open to {stage.names[seat]}", found)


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
}
