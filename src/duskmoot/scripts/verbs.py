"""From `[SEAT, VERB, TARGET…]` to commands, waiting for the prompt if need be."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from duskmoot.documents import Node
from duskmoot.engine.base.spelling import fold, lookup
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import Act, Choice, Command, Deadline, Pass, Withdraw
from duskmoot.engine.messages.declining import declined
from duskmoot.engine.messages.prompts import Field, Prompt, split
from duskmoot.scripts.script_run import ScriptFailedError, ScriptRun

Match = Callable[[Prompt], bool]


@dataclass(frozen=True)
class Order:
    node: Node
    seat: int
    verb: str
    words: list[Node]


def read_order(run: ScriptRun, node: Node) -> Order:
    if not isinstance(node.value, list) or len(node.value) < 2:
        raise node.expected("a command such as [A, vote, B]")
    seat, verb, *words = node.value
    return Order(node, run.seat(seat), fold(verb.text()), words)


def commands_for(run: ScriptRun, order: Order) -> list[Command]:
    """The deadlines that lead up to the order's prompt, then the order itself."""
    for matches in _readings(run.game, order):
        for waited, prompts in enumerate(_coming_prompts(run, order.seat)):
            if found := [prompt for prompt in prompts if matches(prompt)]:
                return [*[Deadline()] * waited, *_answers(run, order, found)]
    name, game = run.names[order.seat], run.game
    when = "after the game is over" if game.result else f"in {game.phase}"
    raise ScriptFailedError(order.node, f"{name} gets no prompt for `{order.verb}` {when}")


def _coming_prompts(run: ScriptRun, seat: int) -> Iterator[list[Prompt]]:
    """The seat's prompts in this step, and in each that follows in this phase if nobody acts."""
    yield run.game.prompts(seat)
    game = run.rehearsal()
    while game.result is None:
        game.apply(Deadline())
        if game.phase != run.game.phase:
            return
        yield game.prompts(seat)


def _readings(game: Game, order: Order) -> list[Match]:
    """What the verb may mean, the likeliest first."""
    if order.verb in ("pass", "withdraw"):
        if order.words:
            return _by_name(fold(order.words[0].text()))
        if order.verb == "withdraw":
            return [lambda prompt: prompt.answered and not prompt.final]
        return [lambda prompt: _is_passable(prompt) and prompt.awaited, _is_passable]
    if order.verb != "use":
        return _by_name(order.verb)
    seat = game.state.seats[order.seat]
    roles = game.rules.charter.roles
    borrowed = {ability.name for role in seat.secondary for ability in roles[role].abilities}
    return [
        lambda p: p.kind == "ability" and p.ability not in borrowed and _fits(p, order),
        lambda p: p.kind == "ability" and _fits(p, order),
        lambda p: p.kind == "decision" and _fits(p, order),
        lambda p: p.kind == "ability",
    ]


def _is_passable(prompt: Prompt) -> bool:
    """A bare `pass` is about powers and the day's vote, not about the table's procedure."""
    procedure = prompt.kind == "floor" or (prompt.kind == "ballot" and prompt.ability != DAY_POLL)
    return prompt.can_pass and not procedure


def _by_name(verb: str) -> list[Match]:
    return [
        lambda prompt: fold(prompt.ability) == verb,
        lambda prompt: verb in map(fold, prompt.aliases),
    ]


def _fits(prompt: Prompt, order: Order) -> bool:
    fewest, most = sum(f.fewest for f in prompt.fields), sum(f.most for f in prompt.fields)
    return fewest <= len(order.words) <= most


def _answers(run: ScriptRun, order: Order, prompts: list[Prompt]) -> list[Command]:
    if order.verb == "withdraw":
        return [Withdraw(order.seat, prompt.ability) for prompt in prompts[:1]]
    if order.verb == "pass":
        unanswered = [prompt for prompt in prompts if not prompt.answered]
        return [Pass(order.seat, prompt.ability) for prompt in unanswered or prompts]
    prompts = [prompt for prompt in prompts if _fits(prompt, order)] or prompts
    if len(prompts) > 1:
        verbs = " or ".join(f"`{prompt.ability}`" for prompt in prompts)
        raise ScriptFailedError(order.node, f"`{order.verb}` is ambiguous here; write {verbs}")
    return [_answer(run, order, prompts[0])]


def _answer(run: ScriptRun, order: Order, prompt: Prompt) -> Act | Pass:
    words = tuple(word.text() for word in order.words)
    may_decline = len(words) == 1 and words[0] not in run.names
    if may_decline and (move := declined(order.seat, prompt, words[0])) is not None:
        return move
    with run.failing_if_refused(order.node):
        parts = split(prompt, words)
    fields = [field for field, part in zip(prompt.fields, parts, strict=True) for _ in part]
    choices = (_choice(run, field, word) for field, word in zip(fields, order.words, strict=True))
    return Act(order.seat, prompt.ability, tuple(choices))


def _choice(run: ScriptRun, field: Field, node: Node) -> Choice:
    word = lookup(node.text(), [choice for choice in field.choices if isinstance(choice, str)])
    if field.kind == "seat" and (word is None or node.text() in run.names):
        return run.seat(node)
    return word or node.text()
