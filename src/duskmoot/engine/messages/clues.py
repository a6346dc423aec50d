"""What a fact says, in terms that a bot can use without knowing the part that told it."""

from typing import Literal, NamedTuple


class SoMany(NamedTuple):
    """From `fewest` to `most` of some players meet a condition."""

    condition: str
    seats: tuple[int, ...] | Literal["dead"]
    fewest: int
    most: int


class Assigned(NamedTuple):
    """How many players were dealt each assignment."""

    counts: tuple[tuple[str, int], ...]


class Teammates(NamedTuple):
    """These players are on the reader's side."""

    seats: tuple[int, ...]


class Partners(NamedTuple):
    """These players can win together, whatever their sides."""

    seats: tuple[int, ...]


class Visits(NamedTuple):
    """Tonight each of the visitors went to each of the hosts. With no hosts, they went nowhere."""

    visitors: tuple[int, ...]
    hosts: tuple[int, ...]


class Thwarted(NamedTuple):
    """The reader's ability did not work tonight."""


class Token(NamedTuple):
    """What the reader has drawn, on which their ability depends. `None` if they may not know."""

    kind: str | None


class OnTrial(NamedTuple):
    """The next vote is about these players alone."""

    seats: tuple[int, ...]


Clue = SoMany | Assigned | Teammates | Partners | Visits | Thwarted | Token | OnTrial
