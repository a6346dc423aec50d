"""A game's state: plain, typed data that can be saved at any moment.

It is a tree, so its structs tell the cycle collector not to watch them.
"""

from __future__ import annotations

from msgspec import Struct

from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.messages.causes import Cause, Deed
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import AnyTrait
from duskmoot.engine.model.steps import AnyStep


class Hand(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one seat is dealt."""

    role: str
    secondary: tuple[str, ...] = ()
    assignment: str | None = None


class PossibleCast(Struct, frozen=True, array_like=True, gc=False):
    """One row of a semi-open setup's table. There may be hundreds, so it is kept short."""

    chance: float
    roles: tuple[int, ...]
    """The roles that it is sure to deal, main and secondary, as places in the published cast."""


class Deal(Struct, frozen=True, omit_defaults=True, gc=False):
    hands: tuple[Hand, ...]
    """In seat order."""
    possible: tuple[str, ...] | None = None
    """When the cast is a secret: every role that the table must reckon with."""
    bounds: dict[str, tuple[int, int]] | None = None
    """When the cast is a secret: the fewest and the most that there can be of each main role."""
    undealt: tuple[str, ...] = ()
    """The cards that are left over."""
    casts: tuple[PossibleCast, ...] = ()
    """When the cast is a secret: the table that it was drawn from, if there is one."""
    enemies: int | None = None
    """Where votes lock and the cast does not say it: the most hostile players there can be."""


class Identity(Struct, frozen=True, omit_defaults=True, gc=False):
    """What somebody has been told about a player. It may be partial, outdated or a cover."""

    role: str | None = None
    side: str | None = None
    secondary: tuple[str, ...] = ()
    assignment: str | None = None


UNKNOWN = Identity()


class Mark(Struct, omit_defaults=True, gc=False):
    """A trait on a player. Times are ticks, which count the phases begun."""

    trait: AnyTrait
    starts: int = 0
    ends: int | None = None
    """The first tick at which it is gone."""
    charges: int | None = None
    other: int | None = None
    """A second player whom it concerns: the partner of a link."""
    deed: Deed | None = None
    """The action that left it."""
    role: str | None = None
    """The role that it comes and goes with."""

    @property
    def giver(self) -> int | None:
        return self.deed.actor if self.deed else None

    def cause(self, holder: int) -> Cause:
        return Cause(self.trait.tag, self.deed, holder, self.role)


class Kill(Struct, omit_defaults=True, gc=False):
    target: int
    kind: str
    cause: Cause
    killer: int | None = None
    triggers: bool = True


class Death(Struct, omit_defaults=True, gc=False):
    kind: str
    tick: int
    killer: int | None = None


class Use(Struct, frozen=True, array_like=True, gc=False):
    tick: int
    targets: tuple[int, ...]


class Seat(Struct, omit_defaults=True, gc=False):
    id: int
    role: str
    side: str
    secondary: list[str] = []
    assignment: str | None = None
    attributes: dict[str, str] = {}
    death: Death | None = None
    groups: list[str] = []
    marks: list[Mark] = []
    orders: dict[str, tuple[Choice, ...] | None] = {}
    """This phase's answers by ability, with `None` for a pass."""
    standing: dict[str, tuple[Choice, ...]] = {}
    spent: dict[str, int] = {}
    """Uses by ability, and by `ability:self` or `ability:word` where those are limited too."""
    last_use: dict[str, Use] = {}
    knows: dict[int, Identity] = {}
    """What this player has been told in private, about themself too."""
    shown: Identity = UNKNOWN
    """What everybody has been told about this player."""
    sees_all: bool = False
    circles: dict[str, tuple[int, ...]] = {}
    """For groups that fall into parts: those that the player is in, each by a seat in it."""

    @property
    def alive(self) -> bool:
        return self.death is None


class Action(Struct, omit_defaults=True, gc=False):
    """An ability on its way through the resolver."""

    id: int
    actor: int
    ability: Ability
    targets: tuple[int, ...] = ()
    words: tuple[str, ...] = ()
    aimed_at: tuple[int, ...] | None = None
    """The targets as they were chosen, if the action has been redirected since."""
    failed: bool = False
    done: bool = False
    under_way: bool = False
    """It has met the blocks and diversions, and does not meet them again."""

    @property
    def deed(self) -> Deed:
        return Deed(self.id, self.actor, self.ability.name, self.targets, self.ability.team)

    @property
    def pending(self) -> bool:
        return not (self.failed or self.done)

    @property
    def hosts(self) -> tuple[int, ...]:
        """The targets that it goes to."""
        named = self.ability.unvisited
        if not named:
            return self.targets
        return tuple([seat for place, seat in enumerate(self.targets) if place not in named])

    def cause(self, rule: str = "ability") -> Cause:
        return Cause(rule, self.deed)


class Poll(Struct, omit_defaults=True, gc=False):
    name: str
    group: str | None = None
    """The group that sees the ballots. Without one, everybody does."""
    secret: bool = False
    """Each voter sees only their own ballot."""
    votes: dict[int, tuple[int, ...]] = {}
    """By voter, in the order cast. An empty ballot is an abstention."""
    locked: bool = False
    """A ballot cannot be changed or taken back."""


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    sides: tuple[str, ...]
    winners: tuple[int, ...]
    honours: tuple[int, ...] = ()
    """The players who met a personal goal."""


class Memory(Variant, tag="memory", tag_field="memory"):
    """What a ruleset keeps beyond seats and marks. Every field needs a default."""


AnyMemory = Memory
globals().update(AnyMemory=any_of(Memory))


class State(Struct, omit_defaults=True, gc=False):
    seed: str
    seats: list[Seat]
    cast: tuple[str, ...]
    """The roles that the table knows may be in play."""
    phase: Phase
    cast_is_secret: bool = False
    bounds: dict[str, tuple[int, int]] | None = None
    tick: int = 0
    stirred: int = 0
    """The tick of the last death, or of whatever else the ruleset says breaks a stalemate."""
    step: int = 0
    """The public number of the current wait."""
    clock: int = 0
    clocks: int = 0
    queue: list[AnyStep] = []
    polls: dict[str, Poll] = {}
    actions: list[Action] = []
    deeds: int = 0
    kills: list[Kill] = []
    triggers: list[AnyStep] = []
    unannounced: list[int] = []
    draws: dict[str, int] = {}
    memories: list[AnyMemory] = []
    result: Result | None = None
    chosen: dict[str, tuple[int, ...]] = {}
    """The players whom this phase's steps have picked out, by the name of each list."""
    held: list[Kill] = []
    """The night's kills, between its end and the step `dawn`."""
    undealt: tuple[str, ...] = ()
    casts: tuple[PossibleCast, ...] = ()
    enemies: int | None = None
    """Where votes lock: the most hostile players that the table knows can have been dealt."""
