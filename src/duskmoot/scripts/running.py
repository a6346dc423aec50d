"""Playing a script's steps."""

from collections.abc import Callable
from dataclasses import dataclass

from duskmoot.documents import Node
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import Act, AddLatecomer, Deadline, Edit, Overrule, Remove
from duskmoot.scripts.expectations import check_expectations
from duskmoot.scripts.reading import MAX_SEATS, Script, key_of, read_hand, read_phase
from duskmoot.scripts.stage import ScriptFailedError, Stage
from duskmoot.scripts.verbs import Order, commands_for, read_order


@dataclass(frozen=True)
class Playback:
    """How far a script got."""

    stage: Stage
    failure: ScriptFailedError | None

    def report(self) -> dict[str, object]:
        stage, game = self.stage, self.stage.game
        return {
            "name": stage.script.name,
            "phase": str(game.phase),
            "alive": stage.named(game.living),
            "deaths": stage.named(stage.deaths()),
            "roles": {stage.names[seat.id]: seat.role for seat in game.state.seats},
            "winners": None if game.result is None else stage.named(game.result.winners),
            "told": {name: stage.told(seat) for seat, name in enumerate(stage.names)},
            "failure": None if self.failure is None else str(self.failure),
        }


def play_script(script: Script) -> Playback:
    """Play until the end or the first failure. A step that makes no sense is a `DocumentError`."""
    stage = Stage(script)
    try:
        for step in script.steps:
            _play(stage, step)
        stage.game  # noqa: B018 (a script of nothing but fixes has not been dealt yet)
        for fix in stage.luck.fixes:
            raise ScriptFailedError(fix.value, f"nothing was drawn for `{fix.purpose}`")
    except ScriptFailedError as failure:
        return Playback(stage, failure)
    return Playback(stage, None)


def _play(stage: Stage, step: Node) -> None:
    if isinstance(step.value, list):
        _command(stage, read_order(stage, step))
    elif isinstance(step.value, dict):
        for keyword, argument in step.fields(_STEPS).items():
            _STEPS[keyword](stage, argument)
    elif fold(step.written) == "close":
        stage.apply(Deadline(), step)
    else:
        raise step.expected("a command such as [A, vote, B], or a step such as `until: day 2`")


def _command(stage: Stage, order: Order) -> None:
    for command in commands_for(stage, order):
        stage.apply(command, order.node)


def _refused(stage: Stage, node: Node) -> None:
    order, game = read_order(stage, node), stage.rehearsal()
    try:
        for command in commands_for(stage, order):
            game.apply(command)
    except (RefusedError, ScriptFailedError):
        return
    raise ScriptFailedError(node, "the command should have been refused, but it is legal")


def _until(stage: Stage, node: Node) -> None:
    game, rules = stage.game, stage.script.rules
    goal = rules.flow.position(rules.charter, read_phase(node))
    while game.result is None and rules.flow.position(rules.charter, game.phase) < goal:
        game.apply(Deadline())


def _reach(stage: Stage, node: Node) -> None:
    game, phase, wanted = stage.game, stage.game.phase, fold(node.text())
    names = (wanted, fold(stage.script.ruleset.name) + wanted)
    while game.wait is not None and game.phase == phase:
        if fold(game.wait.tag) in names:
            return
        game.apply(Deadline())
    raise ScriptFailedError(node, f"{phase} has no step `{node.text()}` left")


def _execute(stage: Stage, node: Node) -> None:
    game, victim, today = stage.game, stage.seat(node), stage.game.phase
    voted = False
    while game.wait is not None and game.phase == today and today.kind == "day":
        seats = range(len(stage.names))
        if voted and game.wait.reaction and any(game.prompts(seat) for seat in seats):
            return
        step = game.step
        for seat in seats:
            if game.step == step and _may_vote_for(game, seat, victim):
                stage.apply(Act(seat, DAY_POLL, (victim,)), node)
                voted = True
        if game.step == step and game.result is None:
            game.apply(Deadline())
    if not voted:
        raise ScriptFailedError(node, f"nobody can vote for {stage.names[victim]} in {today}")


def _may_vote_for(game: Game, seat: int, victim: int) -> bool:
    return any(p.ability == DAY_POLL and victim in p.fields[0].choices for p in game.prompts(seat))


def _votes(stage: Stage, node: Node) -> None:
    ballots: dict[int, list[Node]] = {}
    for candidate, voters in node.mapping().items():
        for voter in voters.items():
            ballots.setdefault(stage.seat(voter), []).append(key_of(candidate, voters))
    for seat, candidates in ballots.items():
        _command(stage, Order(node, seat, DAY_POLL, candidates))


def _fix(stage: Stage, node: Node) -> None:
    match node.items():
        case [purpose, value]:
            stage.fix(purpose, None, value)
        case [purpose, seat, value]:
            stage.fix(purpose, seat, value)
        case _:
            raise node.expected("[PURPOSE, VALUE] or [PURPOSE, SEAT, VALUE]")


def _remove(stage: Stage, node: Node) -> None:
    stage.apply(Remove(stage.seat(node)), node)


def _join(stage: Stage, node: Node) -> None:
    for name, held in node.mapping().items():
        if name in stage.names or len(stage.names) == MAX_SEATS:
            raise held.error(f"there is no room for another seat called {name!r}")
        hand = read_hand(stage.script.rules.charter, held)
        stage.apply(AddLatecomer(hand.role, hand.secondary, hand.assignment), held)
        stage.names.append(name)


def _edit(stage: Stage, node: Node) -> None:
    fields = node.fields(("section", "item", "words", "stock"), required=("section",))
    numbers = {key: value.integer() for key, value in fields.items() if key != "words"}
    words = fields["words"].text() if "words" in fields else None
    stage.apply(Edit(numbers["section"], numbers.get("item"), words, numbers.get("stock")), node)


def _overrule(stage: Stage, node: Node) -> None:
    fields = node.fields(("ruling", "holds"), required=("ruling", "holds"))
    stage.apply(Overrule(fields["ruling"].text(), fields["holds"].flag()), node)


_STEPS: dict[str, Callable[[Stage, Node], None]] = {
    "until": _until,
    "execute": _execute,
    "refused": _refused,
    "reach": _reach,
    "votes": _votes,
    "remove": _remove,
    "join": _join,
    "edit": _edit,
    "overrule": _overrule,
    "fix": _fix,
    "expect": check_expectations,
}
