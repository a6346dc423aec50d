"""Prompts say all that a seat may do."""

from typing import Literal

from msgspec import Struct

from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError
from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.messages.commands import Choice

PromptKind = Literal["ballot", "team", "ability", "decision", "floor"]


class Field(Struct, frozen=True, gc=False):
    """One thing to choose. It takes from `fewest` to `most` of its choices, each at most once."""

    name: str
    kind: Literal["seat", "word", "role"]
    choices: tuple[Choice, ...]
    fewest: int = 1
    most: int = 1


class Prompt(Struct, frozen=True, gc=False):
    ability: str
    kind: PromptKind
    """The day's `ballot`, a `team`'s ballot, the `ability` of one of the seat's roles, any other
    `decision` that the game puts to the seat, or something about who has the `floor`."""
    fields: tuple[Field, ...] = ()
    can_pass: bool = True
    final: bool = False
    """An answer takes effect at once and cannot be changed."""
    awaited: bool = True
    """The step is not ready to close early until this is answered."""
    answered: bool = False
    chosen: tuple[Choice, ...] | None = None
    """The answer that stands. It is `None` before an answer and after a pass."""
    distinct: bool = True
    """No seat may be named in two fields."""
    question: Text | None = None
    """What is being asked, where the ability's name does not say it all."""
    aliases: tuple[str, ...] = ()
    """Other verbs that scripts and typed commands accept."""

    def text(self) -> Text:
        return self.question or Text(
            "prompt", {"ability": term("ability", self.ability)}, flavour=self.ability
        )


Answer = tuple[Prompt, tuple[Choice, ...] | None]
"""A prompt with the choices for it, or with `None` for a pass."""


def is_routine(prompts: list[Prompt], events: int) -> bool:
    """A changeable answer to a seat's only prompt gives nobody anything new to do."""
    return len(prompts) == 1 and not prompts[0].final and events <= 1


def seat_field(seats: tuple[int, ...], most: int = 1) -> tuple[Field]:
    """The fields of a prompt that asks only for targets."""
    return (Field("target", "seat", seats, 1, most),)


def split(prompt: Prompt, choices: tuple[Choice, ...]) -> list[tuple[Choice, ...]]:
    """Share the choices out among the prompt's fields, or refuse them."""
    spare = len(choices) - sum(field.fewest for field in prompt.fields)
    parts = []
    taken = 0
    for field in prompt.fields:
        count = field.fewest + max(0, min(spare, field.most - field.fewest))
        spare -= count - field.fewest
        parts.append(choices[taken : taken + count])
        taken += count
    if spare < 0:
        raise MalformedCommandError("too-few-choices")
    if spare > 0:
        raise MalformedCommandError("too-many-choices")
    return parts


def check(prompt: Prompt, choices: tuple[Choice, ...], seats: int) -> None:
    """Refuse choices that the prompt does not offer. The reason depends on the prompt alone."""
    fields = prompt.fields
    if not (fields or choices):
        return
    if len(fields) == 1 and fields[0].fewest == len(choices):
        _check_part(fields[0], choices, seats)
        return
    for field, part in zip(fields, split(prompt, choices), strict=True):
        _check_part(field, part, seats)
    if prompt.distinct and len(fields) > 1:
        named = seats_in(choices)
        if len(set(named)) < len(named):
            raise IllegalCommandError("repeated-choice")


def _check_part(field: Field, part: tuple[object, ...], seats: int) -> None:
    for choice in part:
        # `True == 1`, so the type is tested too.
        if choice not in field.choices or not (type(choice) is int or type(choice) is str):
            if type(choice) is int and 0 <= choice < seats:
                raise IllegalCommandError("seat-not-offered", seat=SeatName(choice))
            raise IllegalCommandError("choice-not-offered")
    if len(part) > 1 and len(set(part)) < len(part):
        raise IllegalCommandError("repeated-choice")


def seats_in(choices: tuple[Choice, ...]) -> tuple[int, ...]:
    if len(choices) == 1 and type(choices[0]) is int:
        return (choices[0],)
    return tuple([choice for choice in choices if isinstance(choice, int)])


def words_in(choices: tuple[Choice, ...]) -> tuple[str, ...]:
    return tuple([choice for choice in choices if isinstance(choice, str)])
