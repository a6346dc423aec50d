"""The two kinds of part that roles are made of: effects happen, traits last.

The engine knows only the interfaces below. The parts themselves are in `duskmoot.abilities`.
Parts are shared between games and never changed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Literal

from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.base.text import SeatCondition, Text

if TYPE_CHECKING:
    from duskmoot.engine.messages.causes import Cause
    from duskmoot.engine.model.definitions import Ability
    from duskmoot.engine.model.state import Action, Kill, Mark, Seat
    from duskmoot.engine.model.table import Table

Intent = Literal["harm", "hinder", "help", "learn", "other"]
"""What a part means for its target. Bots choose their targets by it."""

ActionKind = Literal["kill", "protect", "block", "redirect", "investigate", "other"]
"""What an action looks like from outside."""

_KINDS_BY_STAGE: dict[str, ActionKind] = {
    "attack": "kill",
    "protect": "protect",
    "revive": "protect",
    "block": "block",
    "redirect": "redirect",
}

Sway = Literal["blocks", "shelters", "sends", "draws", "swaps"]
"""It stops its targets' actions or those aimed at them, moves the one or the other, or swaps."""

SeenBy = Literal["nobody", "holder", "giver", "all"]


class Effect(
    Variant, tag="effect", tag_field="do", kw_only=True, rename={"only": "if", "word": "with"}
):
    """One thing that an ability does, to each of its targets in turn."""

    stage: ClassVar[str] = "late"
    """The stage of the night for abilities that name none."""
    intent: ClassVar[Intent] = "other"
    blurb: ClassVar[str | None] = None
    """The message that is its `summary`, unless its parameters decide that."""
    perilous: ClassVar[bool] = False
    """It turns the target's danger on its user."""

    sees_visits: ClassVar[bool] = False
    """The night's visits are kept only in games that have such an effect."""

    to: SeatCondition | None = None
    """A condition: the effect falls on all the living who meet it, in place of the targets."""
    only: SeatCondition | None = None
    """A condition that the action's target must meet."""
    word: str | None = None
    """A word that the actor must have chosen."""
    chance: int = 100

    def purpose(self) -> Intent:
        """Its intent, for effects whose parameters decide that."""
        return self.intent

    def with_token(self, kind: str | None) -> tuple[Effect, ...] | None:
        """What it comes to, given what its user has drawn. `None` if the user cannot tell."""
        return (self,)

    def action_kind(self) -> ActionKind:
        if self.purpose() == "learn":
            return "investigate"
        return _KINDS_BY_STAGE.get(self.stage, "other")

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        """Act on one target. With no targets, the target is the actor."""
        raise NotImplementedError

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        """Override this in place of `apply` to treat the targets together."""
        for target in targets:
            self.apply(table, action, target)

    def cancels(self, table: Table, action: Action, other: Action) -> bool:
        """In a contested stage: whether `action`, if it succeeds, makes `other` fail."""
        return False

    def sway(self) -> Sway | None:
        """How it can change other actions, which in the natural order then wait for it."""
        return None

    def summary(self) -> Text | None:
        """A few words for the role's card."""
        return None if self.blurb is None else Text(self.blurb)


class Trait(Variant, tag="trait", tag_field="is", kw_only=True):
    """Something that a player is or has: a role's passive, or a mark left by an action."""

    intent: ClassVar[Intent] = "other"
    blurb: ClassVar[str | None] = None
    """As for an effect."""

    name: str | None = None
    """What conditions and messages call it. By default, its tag."""
    charges: int | None = None
    """How many times it works before it is gone."""
    seen_by: SeenBy = "nobody"
    rank: int = 0
    """Among traits of one kind, lower ranks are asked first."""

    @property
    def label(self) -> str:
        return self.name or self.tag

    def summary(self) -> Text | None:
        """A few words for the card of a role that has this as a passive."""
        return None if self.blurb is None else Text(self.blurb)

    def last_act(self) -> Ability | None:
        """What it lets its holder do in front of everybody on leaving the game."""
        return None


AnyEffect = Effect
AnyTrait = Trait
globals().update(AnyEffect=any_of(Effect), AnyTrait=any_of(Trait))


class Defence(Trait, tag="defence"):
    def stops(self, table: Table, mark: Mark, kill: Kill) -> bool:
        raise NotImplementedError

    def stopped(self, table: Table, mark: Mark, kill: Kill) -> None:
        """What follows from having stopped a kill."""


class Hindrance(Trait, tag="hindrance"):
    """Keeps the holder's abilities from working."""

    openly: bool = False
    """The holder knows, and so gets no prompt. Otherwise the action fails in secret."""

    def prevents(self, table: Table, holder: Seat, ability: Ability) -> bool:
        raise NotImplementedError


class Unreliability(Trait, tag="unreliability"):
    """Makes each of the holder's actions roll before anything else is settled."""

    def percent(self, table: Table, action: Action) -> int:
        raise NotImplementedError


class Diversion(Trait, tag="diversion"):
    def sent(self, table: Table, mark: Mark, action: Action, target: int) -> int:
        """Where an action of the holder's, aimed at `target`, goes."""
        return target

    def received(self, table: Table, mark: Mark, action: Action, target: int) -> int:
        """Where an action aimed at the holder, `target`, goes."""
        return target


class Barrier(Trait, tag="barrier"):
    """Makes actions on the holder fail. They are spent, and count as visits."""

    def bars(self, ability: Ability) -> bool:
        raise NotImplementedError


class Enhancement(Trait, tag="enhancement", kw_only=True):
    """Improves some of the holder's actions. Each of them spends a charge, even if it fails."""

    during: SeatCondition | None = None
    """A condition on the holder and the game."""

    def covers(self, ability: Ability) -> bool:
        raise NotImplementedError


class Force(Enhancement, tag="force"):
    """Takes an action through every block and defence."""


class Stealth(Enhancement, tag="stealth"):
    """Hides an action's visits."""


class Exposure(Trait, tag="exposure"):
    def voids(self, holder: Seat, defence: Mark) -> bool:
        """Whether one of the holder's defences counts for nothing."""
        raise NotImplementedError


class Venture(Trait, tag="venture"):
    def visited(self, table: Table, action: Action, host: Seat) -> None:
        """The holder has visited somebody, whatever comes of the action."""
        raise NotImplementedError


class Appearance(Trait, tag="appearance"):
    def seen_as(self, table: Table, seen: Seat, check: str) -> Seat:
        """A changed copy of the player as the named check sees them."""
        raise NotImplementedError


class Suffrage(Trait, tag="suffrage"):
    """Bears on the holder's vote by day."""

    def may_vote(self) -> bool:
        return True

    def weigh(self, table: Table, mark: Mark, weight: float) -> float:
        return weight


class Muteness(Trait, tag="muteness"):
    """The holder may not speak in public."""


class Equipment(Trait, tag="equipment"):
    """Gives the holder one more ability. Using it spends a charge."""

    def ability_given(self) -> Ability:
        raise NotImplementedError


class Attention(Trait, tag="attention"):
    """Notices who visits the holder at night, and who votes against them by day."""

    def noticed(self, table: Table, holder: Seat, by: int, deed: Literal["visit", "vote"]) -> None:
        raise NotImplementedError


class Briefing(Trait, tag="briefing"):
    def brief(self, table: Table, holder: Seat, windows: tuple[str, ...]) -> None:
        """A step of the night that offers these windows has opened."""
        raise NotImplementedError


class Deferred(Trait, tag="deferred"):
    """Something that is still to be done to the holder."""

    @property
    def until(self) -> str:
        """The stage or the moment that it waits for."""
        raise NotImplementedError

    def turn(self, mark: Mark) -> tuple[int, str, int]:
        """Of those that fall due together, lower turns come first, and then lower seats."""
        raise NotImplementedError

    def fall_due(self, table: Table, holder: Seat, mark: Mark) -> None:
        raise NotImplementedError


class DeathWatch(Trait, tag="death-watch", kw_only=True):
    at_once: bool = False
    """It comes before the holder's own last acts."""

    def holder_died(self, table: Table, holder: Seat, mark: Mark, cause: Cause) -> None:
        raise NotImplementedError
