"""From `[SEAT, VERB, TARGET…]` to commands, waiting for the prompt if need be."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from duskmoot.documents import Node
from duskmoot.engine.ballots import DAY_POLL
from duskmoot.engine.commands import Act, Choice, Command, Deadline, Pass, Withdraw
from duskmoot.engine.game import Game
from duskmoot.engine.names import fold, lookup
from duskmoot.engine.prompts import Field, Prompt
from duskmoot.scripts.stage import ScriptFailedError, Stage

_NO_ONE = ("noone", "nobody")

Match = Callable[[Prompt], bool]


@dataclass(frozen=True)
class Order:
    node: Node
    seat: int
    verb: str
    words: list[Node]


def read_order(stage: Stage, node: Node) -> Order:
    if not isinstance(node.value, list) or len(node.value) < 2:
        raise node.expected("a command such as [A, vote, B]")
    seat, verb, *words = node.value
    return Order(node, stage.seat(seat), fold(verb.text()), words)


def commands_for(stage: Stage, order: Order) -> list[Command]:
    """The deadlines that lead up to the order's prompt, then the order itself."""
    for matches in _readings(stage.game, order):
        for waited, prompts in enumerate(_coming_prompts(stage, order.seat)):
            if found := [prompt for prompt in prompts if matches(prompt)]:
                return [*[Deadline()] * waited, *_answers(stage, order, found)]
    name, game = stage.names[order.seat], stage.game
    when = "after the game is over" if game.result else f"in {game.phase}"
    raise ScriptFailedError(order.node, f"{name} gets no prompt for `{order.verb}` {when}")


def _coming_prompts(stage: Stage, seat: int) -> Iterator[list[Prompt]]:
    """The seat's prompts in this step, and in each that follows in this phase if nobody acts."""
    yield stage.game.prompts(seat)
    game = stage.rehearsal()
    while game.result is None:
        game.apply(Deadline())
        if game.phase != stage.game.phase:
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


def _answers(stage: Stage, order: Order, prompts: list[Prompt]) -> list[Command]:
    if order.verb == "withdraw":
        return [Withdraw(order.seat, prompt.ability) for prompt in prompts[:1]]
    if order.verb == "pass":
        unanswered = [prompt for prompt in prompts if not prompt.answered]
        return [Pass(order.seat, prompt.ability) for prompt in unanswered or prompts]
    prompts = [prompt for prompt in prompts if _fits(prompt, order)] or prompts
    if len(prompts) > 1:
        verbs = " or ".join(f"`{prompt.ability}`" for prompt in prompts)
        raise ScriptFailedError(order.node, f"`{order.verb}` is ambiguous here; write {verbs}")
    prompt = prompts[0]
    if _declines(stage, order, prompt):
        names_nobody = not prompt.can_pass and not any(field.fewest for field in prompt.fields)
        return [(Act if names_nobody else Pass)(order.seat, prompt.ability)]
    fields = _field_of_each(prompt, len(order.words))
    choices = [
        _choice(stage, field, word) for field, word in zip(fields, order.words, strict=False)
    ]
    return [Act(order.seat, prompt.ability, tuple(choices))]


def _declines(stage: Stage, order: Order, prompt: Prompt) -> bool:
    """Whether the order is `no-one`, and the prompt has no choice of that name."""
    words = [word.text() for word in order.words]
    if len(words) != 1 or fold(words[0]) not in _NO_ONE or words[0] in stage.names:
        return False
    return not any(fold(str(c)) in _NO_ONE for field in prompt.fields for c in field.choices)


def _field_of_each(prompt: Prompt, count: int) -> Iterator[Field | None]:
    """The field that each of so many choices belongs to, and `None` for any too many."""
    spare = max(0, count - sum(field.fewest for field in prompt.fields))
    for field in prompt.fields:
        extra = min(spare, field.most - field.fewest)
        spare -= extra
        yield from [field] * (field.fewest + extra)
    yield from [None] * spare


def _choice(stage: Stage, field: Field | None, node: Node) -> Choice:
    if field is None:
        return node.text()
    word = lookup(node.text(), [choice for choice in field.choices if isinstance(choice, str)])
    if field.kind == "seat" and (word is None or node.text() in stage.names):
        return stage.seat(node)
    return word or node.text()
