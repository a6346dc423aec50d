"""Playing a script's steps."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from duskmoot.definitions.modifiers.naming import taken_apart
from duskmoot.documents import Node
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import (
    Act,
    AddLatecomer,
    Award,
    Deadline,
    Edit,
    Foul,
    Overrule,
    Remove,
)
from duskmoot.engine.messages.facts import Condemned
from duskmoot.engine.procedure.polls import POLL_INTENTS
from duskmoot.scripts.dying_picks import is_dying_pick, take_next
from duskmoot.scripts.expectations import check_expectations
from duskmoot.scripts.reading import MAX_SEATS, Script, key_of, read_hand, read_phase
from duskmoot.scripts.script_run import ScriptFailedError, ScriptRun
from duskmoot.scripts.verbs import Order, commands_for, read_order


@dataclass(frozen=True)
class Playback:
    """How far a script got."""

    run: ScriptRun
    failure: ScriptFailedError | None

    def report(self) -> dict[str, object]:
        run, game = self.run, self.run.game
        held = {run.names[s.id]: taken_apart(game.rules.charter, s.role) for s in game.state.seats}
        return {
            "name": run.script.name,
            "phase": str(game.phase),
            "alive": run.named(game.living),
            "deaths": run.named(run.deaths()),
            "roles": {name: role.id for name, (role, _) in held.items()},
            "modifiers": {name: [*modifiers] for name, (_, modifiers) in held.items() if modifiers},
            "winners": None if game.result is None else run.named(game.result.winners),
            "told": {name: run.told(seat) for seat, name in enumerate(run.names)},
            "failure": None if self.failure is None else str(self.failure),
        }


def play_script(script: Script) -> Playback:
    """Play until the end or the first failure. A step that makes no sense is a `DocumentError`."""
    run = ScriptRun(script)
    try:
        steps = deque(script.steps)
        while steps:
            _play(run, take_next(run, steps))
        run.game  # noqa: B018 (a script of nothing but fixes has not been dealt yet)
        for fix in run.luck.fixes:
            raise ScriptFailedError(fix.value, f"nothing was drawn for `{fix.purpose}`")
    except ScriptFailedError as failure:
        return Playback(run, failure)
    return Playback(run, None)


def _play(run: ScriptRun, step: Node) -> None:
    if isinstance(step.value, list):
        _command(run, read_order(run, step))
    elif isinstance(step.value, dict):
        for keyword, argument in step.fields(_STEPS).items():
            _STEPS[keyword](run, argument)
    elif fold(step.written) == "close":
        run.apply(Deadline(), step)
    else:
        raise step.expected("a command such as [A, vote, B], or a step such as `until: day 2`")


def _command(run: ScriptRun, order: Order) -> None:
    for command in commands_for(run, order):
        run.apply(command, order.node)


def _refused(run: ScriptRun, node: Node) -> None:
    order, game = read_order(run, node), run.rehearsal()
    try:
        for command in commands_for(run, order):
            game.apply(command)
    except (RefusedError, ScriptFailedError):
        return
    raise ScriptFailedError(node, "the command should have been refused, but it is legal")


def _until(run: ScriptRun, node: Node) -> None:
    game, rules = run.game, run.script.rules
    goal = rules.flow.position(rules.charter, read_phase(node))
    while game.result is None and rules.flow.position(rules.charter, game.phase) < goal:
        game.apply(Deadline())


def _reach(run: ScriptRun, node: Node) -> None:
    game, phase, wanted = run.game, run.game.phase, fold(node.text())
    names = (wanted, fold(run.script.ruleset.name) + wanted)
    while game.wait is not None and game.phase == phase:
        if fold(game.wait.label) in names:
            return
        game.apply(Deadline())
    raise ScriptFailedError(node, f"{phase} has no step `{node.text()}` left")


def _execute(run: ScriptRun, node: Node) -> None:
    game, victim, today = run.game, run.seat(node), run.game.phase
    voted = False
    while game.wait is not None and game.phase == today and today.kind == "day":
        seats = range(len(run.names))
        if voted and is_dying_pick(game):
            return
        step = game.step
        for seat in seats:
            if game.step == step and (ballot := _ballot_against(game, seat, victim)):
                run.apply(Act(seat, ballot, (victim,)), node)
                voted = True
        if game.step == step and game.result is None:
            # A lone nominee leaves without a ballot.
            voted |= any(event.fact == Condemned(victim) for event in game.apply(Deadline()))
    if not voted:
        raise ScriptFailedError(node, f"nobody can vote for {run.names[victim]} in {today}")


def _ballot_against(game: Game, seat: int, victim: int) -> str | None:
    for prompt in game.prompts(seat):
        if POLL_INTENTS.get(prompt.ability) == "harm" and victim in prompt.fields[0].choices:
            return prompt.ability
    return None


def _votes(run: ScriptRun, node: Node) -> None:
    ballots: dict[int, list[Node]] = {}
    for candidate, voters in node.mapping().items():
        for voter in voters.items():
            ballots.setdefault(run.seat(voter), []).append(key_of(candidate, voters))
    for seat, candidates in ballots.items():
        _command(run, Order(node, seat, DAY_POLL, candidates))


def _fix(run: ScriptRun, node: Node) -> None:
    match node.items():
        case [purpose, value]:
            run.fix(purpose, None, value)
        case [purpose, seat, value]:
            run.fix(purpose, seat, value)
        case _:
            raise node.expected("[PURPOSE, VALUE] or [PURPOSE, SEAT, VALUE]")


def _remove(run: ScriptRun, node: Node) -> None:
    run.apply(Remove(run.seat(node)), node)


def _foul(run: ScriptRun, node: Node) -> None:
    for seat in node.items():
        run.apply(Foul(run.seat(seat)), node)


def _award(run: ScriptRun, node: Node) -> None:
    for seat, points in run.by_seat(node):
        run.apply(Award(seat, points.number()), points)


def _join(run: ScriptRun, node: Node) -> None:
    for name, held in node.mapping().items():
        if name in run.names or len(run.names) == MAX_SEATS:
            raise held.error(f"there is no room for another seat called {name!r}")
        hand = read_hand(run.script.rules.charter, held)
        run.apply(AddLatecomer(hand.role, hand.secondary, hand.assignment), held)
        run.names.append(name)


def _edit(run: ScriptRun, node: Node) -> None:
    fields = node.fields(("section", "item", "words", "stock"), required=("section",))
    numbers = {key: value.integer() for key, value in fields.items() if key != "words"}
    words = fields["words"].text() if "words" in fields else None
    run.apply(Edit(numbers["section"], numbers.get("item"), words, numbers.get("stock")), node)


def _overrule(run: ScriptRun, node: Node) -> None:
    fields = node.fields(("ruling", "holds"), required=("ruling", "holds"))
    run.apply(Overrule(fields["ruling"].text(), fields["holds"].flag()), node)


_STEPS: dict[str, Callable[[ScriptRun, Node], None]] = {
    "until": _until,
    "execute": _execute,
    "refused": _refused,
    "reach": _reach,
    "votes": _votes,
    "remove": _remove,
    "join": _join,
    "foul": _foul,
    "award": _award,
    "edit": _edit,
    "overrule": _overrule,
    "fix": _fix,
    "expect": check_expectations,
}
