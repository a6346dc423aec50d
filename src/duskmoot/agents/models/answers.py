"""The JSON schema of a seat's legal answers, and reading one."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, get_args

import msgspec
from msgspec import Struct

from duskmoot.agents.models.schedule import Question
from duskmoot.agents.models.situation import Situation
from duskmoot.engine.base.errors import DuskmootError, RefusedError
from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics import statements
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.messages.commands import Act, Choice, Declare, Pass, Statement
from duskmoot.engine.messages.prompts import Field, Prompt, check, split

Schema = dict[str, Any]

LONGEST_POST = 400
LONGEST_NOTES = 800
PASS = "pass"
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class InvalidAnswerError(DuskmootError):
    def __init__(self, fault: Literal["malformed", "illegal"], why: str) -> None:
        super().__init__(why)
        self.fault = fault


class Answer(Struct, frozen=True):
    commands: tuple[Declare | Act | Pass, ...] = ()
    """In an order in which none ends the step before the others."""
    posts: dict[str, str] = {}
    """By channel."""
    notes: str | None = None
    """In place of the seat's earlier ones."""

    def playable(self, game: Game) -> Iterator[Declare | Act | Pass]:
        """Apply each before the next. One is left out if an earlier one has settled its prompt."""
        was_open = {
            (command.seat, prompt.ability): not prompt.answered
            for command in self.commands
            for prompt in game.prompts(command.seat)
        }
        for command in self.commands:
            if game.result is not None or command.step != game.step:
                return
            if isinstance(command, Declare):
                yield command
                continue
            for prompt in game.prompts(command.seat):
                if prompt.ability == command.ability:
                    settled = prompt.answered and was_open.get((command.seat, prompt.ability))
                    stands = prompt.answered and prompt.chosen == getattr(command, "choices", None)
                    if not (settled or stands):
                        yield command


class _Written(Struct):
    notes: str | None = None
    say: dict[str, str | None] | None = None
    statement: dict[str, str | None] | None = None
    answers: dict[str, Any] | None = None


class AnswerForm:
    def __init__(self, situation: Situation, question: Question) -> None:
        view = situation.view
        self.question = question
        self._seat, self._names = situation.seat, situation.names
        self._step = view.step.number if view.step else None
        self._nameable: dict[str, Mapping[str, Choice]] = {
            "target": self._labels(seat.id for seat in view.seats if seat.id != self._seat),
            "role": {role: role for role in view.cast},
        }
        made = sum(
            isinstance(e.fact, statements.Declared) and e.fact.seat == self._seat
            for e in situation.history
            if e.phase == view.phase
        )
        may_speak = view.step is not None and PUBLIC in question.channels
        self.may_state = may_speak and made < statements.MOST_PER_PHASE

    def schema(self) -> Schema:
        """It keeps to the part of JSON Schema that strict structured output takes."""
        parts: dict[str, Schema] = {"notes": {"type": "string", "maxLength": LONGEST_NOTES}}
        if channels := self.question.channels:
            post = {"type": "string", "maxLength": LONGEST_POST}
            parts["say"] = _object(dict.fromkeys(channels, post))
        if self.may_state:
            parts["statement"] = {"anyOf": [{"type": "null"}, *self._statements()]}
        if prompts := self.question.prompts:
            parts["answers"] = _object({p.ability: self._answers_to(p) for p in prompts})
        return _object(parts)

    def _statements(self) -> Iterator[Schema]:
        shapes: dict[tuple[str, ...], list[str]] = {}
        for statement in get_args(Statement):
            shapes.setdefault(_parts_of(statement), []).append(statement)
        offered = {part: _enum(labels) for part, labels in self._nameable.items()}
        for parts, kinds in shapes.items():
            yield _object({"kind": _enum(kinds), **{part: offered[part] for part in parts}})

    def _answers_to(self, prompt: Prompt) -> Schema:
        ways = [_object({name: self._field(field) for name, field in named_fields(prompt).items()})]
        if prompt.can_pass:
            ways.append(_enum([PASS]))
        if not is_required(prompt):
            ways.append({"type": "null"})
        return {"anyOf": ways} if len(ways) > 1 else ways[0]

    def _field(self, field: Field) -> Schema:
        one = _enum(self._labels(field.choices)) if field.choices else {"type": "string"}
        if field.fewest == field.most == 1:
            return one
        most = min(field.most, len(field.choices))
        return {"type": "array", "items": one, "minItems": field.fewest, "maxItems": most}

    def _labels(self, choices: Iterable[Choice]) -> dict[str, Choice]:
        """A player is given by name, and with the seat's number where a word is spelled alike."""
        choices = list(choices)
        labels: dict[str, Choice] = {}
        for choice in choices:
            label = choice if isinstance(choice, str) else self._names[choice]
            if isinstance(choice, int) and (label in choices or label in labels):
                label = f"{label} #{choice + 1}"
            labels[label] = choice
        return labels

    def read(self, text: str) -> Answer:
        """Raises `InvalidAnswerError`. Thinking or a code fence around the JSON does no harm."""
        text = text.rpartition("</think>")[2] if not text.lstrip().startswith("{") else text
        if "{" not in text:
            raise InvalidAnswerError("malformed", "it has no JSON object")
        try:
            written = msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1], type=_Written)
        except (ValueError, RecursionError) as error:
            raise InvalidAnswerError(
                "malformed", f"it is not the JSON asked for: {error}"
            ) from None
        if written == _Written():
            raise InvalidAnswerError("malformed", "it has none of the keys asked for")
        posts = {c: tidy(post or "", LONGEST_POST) for c, post in (written.say or {}).items()}
        posts = {channel: post for channel, post in posts.items() if post}
        if not posts.keys() <= set(self.question.channels):
            raise InvalidAnswerError("illegal", "`say` has a chat in which you cannot write now")
        commands = [*self._statement(written.statement), *self._moves(written.answers or {})]
        notes = tidy(written.notes or "", LONGEST_NOTES)
        return Answer(tuple(commands), posts, notes or None)

    def _statement(self, written: Mapping[str, str | None] | None) -> Iterator[Declare]:
        if not written:
            return
        if not self.may_state:
            raise InvalidAnswerError("illegal", "you cannot make a statement now")
        kind = _chosen(written.get("kind"), {s: s for s in get_args(Statement)}, "kind")
        parts = {p: _chosen(written.get(p), self._nameable[p], p) for p in _parts_of(kind)}
        yield Declare(self._seat, kind, **parts, step=self._step)

    def _moves(self, answers: Mapping[str, Any]) -> list[Act | Pass]:
        prompts = {prompt.ability: prompt for prompt in self.question.prompts}
        if any(name not in prompts and given is not None for name, given in answers.items()):
            raise InvalidAnswerError("illegal", "`answers` has something that you cannot do now")
        moves: list[Act | Pass] = []
        for name, prompt in prompts.items():
            given = answers.get(name)
            if given == PASS and prompt.can_pass:
                moves.append(Pass(self._seat, name, step=self._step))
            elif given == PASS:
                raise InvalidAnswerError("illegal", f"you cannot pass on `{name}`")
            elif given is not None:
                moves.append(Act(self._seat, name, self._choices(prompt, given), step=self._step))
            elif is_required(prompt):
                raise InvalidAnswerError("malformed", f"`answers` lacks `{name}`")

        def lateness(move: Act | Pass) -> tuple[bool, ...]:
            prompt = prompts[move.ability]
            return _yields(prompt), prompt.kind == "ballot", isinstance(move, Pass), prompt.final

        return sorted(moves, key=lateness)

    def _choices(self, prompt: Prompt, given: object) -> tuple[Choice, ...]:
        fields = named_fields(prompt)
        if len(fields) == 1 and isinstance(given, str | list):
            given = dict.fromkeys(fields, given)
        if not isinstance(given, dict) or not given.keys() >= fields.keys():
            wanted = ", ".join(fields) or "no keys"
            raise InvalidAnswerError("malformed", f"`{prompt.ability}` takes an object: {wanted}")
        parts = []
        for name, field in fields.items():
            values = given[name] if isinstance(given[name], list) else [given[name]]
            labels = self._labels(field.choices)
            parts.append(tuple(_chosen(value, labels, prompt.ability) for value in values))
        choices = tuple(choice for part in parts for choice in part)
        try:
            check(prompt, choices, len(self._names))
        except RefusedError as refusal:
            raise InvalidAnswerError("illegal", f"`{prompt.ability}`: {refusal}") from None
        if split(prompt, choices) != parts:
            raise InvalidAnswerError("illegal", f"`{prompt.ability}` has a list of the wrong size")
        return choices


def is_required(prompt: Prompt) -> bool:
    return prompt.awaited and not prompt.answered and not _yields(prompt)


def _yields(prompt: Prompt) -> bool:
    return prompt.kind == "floor" and not (prompt.fields or prompt.can_pass)


def named_fields(prompt: Prompt) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for number, field in enumerate(prompt.fields, 1):
        fields[f"{field.name}-{number}" if field.name in fields else field.name] = field
    return fields


def _parts_of(statement: Statement) -> tuple[str, ...]:
    """What it names when it gives no reason, since a model has its own words for that."""
    parts = statements.REASONS[statement][None].split()
    return tuple(part for part in ("target", "role") if part in parts)


def _chosen(value: object, labels: Mapping[str, Any], where: str) -> Any:
    written = str(value) if type(value) in (str, int) else ""
    label = written if written in labels else lookup(written, labels)
    if label is None:
        raise InvalidAnswerError("illegal", f"`{where}` has a choice that is not on offer")
    return labels[label]


def tidy(text: str, limit: int) -> str:
    return _CONTROLS.sub("", text).strip()[:limit]


def _object(parts: Mapping[str, Schema]) -> Schema:
    closed = {"required": list(parts), "additionalProperties": False}
    return {"type": "object", "properties": dict(parts), **closed}


def _enum(values: Sequence[str] | Mapping[str, object]) -> Schema:
    return {"type": "string", "enum": list(values)}
