"""From `[SEAT, VERB, TARGET…]` to commands, waiting for the prompt if need be."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from duskmoot.documents import Node
from duskmoot.engine.base.spelling import fold, lookup
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ballots import DAY_POLL, RUNOFF
from duskmoot.engine.messages.commands import Act, Choice, Command, Deadline, Pass, Withdraw
from duskmoot.engine.messages.declining import declined
from duskmoot.engine.messages.prompts import Field, Prompt, split
from duskmoot.engine.procedure.candidacy import STAND
from duskmoot.engine.procedure.polls import POLL_INTENTS
from duskmoot.engine.procedure.speeches import NOMINATE
from duskmoot.scripts.script_run import ScriptFailedError, ScriptRun

Match = Callable[[Prompt], bool]

_DECLINABLE = {STAND, NOMINATE, *POLL_INTENTS} - {DAY_POLL}
"""The procedure that a bare `pass` answers, once, so that it does not wait past the step."""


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


def is_open(game: Game, order: Order) -> bool:
    """Whether the order has a prompt without waiting."""
    return any(any(map(matches, game.prompts(order.seat))) for matches in _readings(game, order))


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
        return [_is_waiting_for_an_answer, _is_passable]
    if order.verb == RUNOFF and any(p.answered for p in game.prompts(order.seat) if _is_runoff(p)):
        # A second ballot is for the next round, if there is to be one.
        return [lambda prompt: _is_runoff(prompt) and not prompt.answered, *_by_name(RUNOFF)]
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


def _is_runoff(prompt: Prompt) -> bool:
    return prompt.ability == RUNOFF


def _is_waiting_for_an_answer(prompt: Prompt) -> bool:
    if prompt.ability in _DECLINABLE:
        return prompt.can_pass and not prompt.answered
    return _is_passable(prompt) and prompt.awaited


def _is_passable(prompt: Prompt) -> bool:
    """It is about a power or the day's vote, not about the table's procedure."""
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
    if not words and prompt.kind == "ability" and (only := _only_answer(prompt)):
        return Act(order.seat, prompt.ability, only)
    may_decline = len(words) == 1 and words[0] not in run.names
    if may_decline and (move := declined(order.seat, prompt, words[0])) is not None:
        return move
    with run.failing_if_refused(order.node):
        parts = split(prompt, words)
    fields = [field for field, part in zip(prompt.fields, parts, strict=True) for _ in part]
    choices = (_choice(run, field, word) for field, word in zip(fields, order.words, strict=True))
    return Act(order.seat, prompt.ability, tuple(choices))


def _only_answer(prompt: Prompt) -> tuple[Choice, ...]:
    """What need not be named, such as the one player whom a potion can go to."""
    forced = all(len(field.choices) == field.fewest for field in prompt.fields)
    return tuple(choice for field in prompt.fields for choice in field.choices) if forced else ()


def _choice(run: ScriptRun, field: Field, node: Node) -> Choice:
    word = lookup(node.text(), [choice for choice in field.choices if isinstance(choice, str)])
    if field.kind == "seat" and (word is None or node.text() in run.names):
        return run.seat(node)
    return word or node.text()
