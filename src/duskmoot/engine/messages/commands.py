"""All that can be done to a game.

`step` is the number of the step that the sender was looking at. If it is given and that step is
over, the command is refused.
"""

from typing import Literal

from msgspec import Struct

Choice = int | str
"""A seat, by its number from 0, or a word."""

Statement = Literal["claim", "guilty", "innocent", "identify", "accuse", "defend"]
"""A `claim` names a role. `guilty`, `innocent` and `identify` report a result on a player, the
last with a role. `accuse` and `defend` give an opinion of one."""


class _Command(
    Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    step: int | None = None


class Act(_Command, frozen=True, tag="act"):
    """Answer a prompt, with the choices for all its fields in order."""

    seat: int
    ability: str
    choices: tuple[Choice, ...] = ()


class Pass(_Command, frozen=True, tag="pass"):
    """Answer a prompt with "nothing". In a vote, this abstains."""

    seat: int
    ability: str


class Withdraw(_Command, frozen=True, tag="withdraw"):
    """Take back an answer, as if none had been given."""

    seat: int
    ability: str


class Declare(_Command, frozen=True, tag="declare"):
    """Say something in public, true or not, in a form that bots can follow."""

    seat: int
    statement: Statement
    target: int | None = None
    role: str | None = None
    reason: str | None = None
    """Why it is said, or what is asked: one of those in `statements.REASONS`."""
    other: int | None = None
    """A further player whom the reason names."""
    night: int | None = None
    """The night that a result is from."""


class Deadline(_Command, frozen=True, tag="deadline"):
    """The time for the current step has run out."""


class Remove(_Command, frozen=True, tag="remove"):
    """A player leaves the game or is put out by the host."""

    seat: int


class AddLatecomer(_Command, frozen=True, tag="join"):
    """A latecomer takes the next seat, with what the setup has dealt them."""

    role: str
    secondary: tuple[str, ...] = ()
    assignment: str | None = None


class Edit(_Command, frozen=True, tag="edit"):
    """An all-seeing host changes an item of a draft bulletin. With no content, it is struck out."""

    section: int
    item: int | None = None
    """Without one, a new item is added."""
    words: str | None = None
    stock: int | None = None


class Overrule(_Command, frozen=True, tag="overrule"):
    """An all-seeing host decides a roll or an outcome behind a draft bulletin."""

    ruling: str
    holds: bool


class Foul(_Command, frozen=True, tag="foul"):
    """The judge gives a player a foul."""

    seat: int


class Award(_Command, frozen=True, tag="award"):
    """Once the game is over, the judge sets a player's extra points, which may be negative."""

    seat: int
    points: float


Command = (
    Act
    | Pass
    | Withdraw
    | Declare
    | Deadline
    | Remove
    | AddLatecomer
    | Edit
    | Overrule
    | Foul
    | Award
)
