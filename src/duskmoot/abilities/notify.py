"""Telling players things."""

from typing import Annotated, Literal

from duskmoot.engine.base.text import Named, SeatId, Text, arguments
from duskmoot.engine.mechanics.knowledge import show_role, show_side
from duskmoot.engine.messages.clues import Partners
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table

NoticeId = Annotated[str, Named("notice")]


class Notice(Fact, tag="notice"):
    """A sentence of the catalogues, `notice-<notice>`, about a player and perhaps a second."""

    notice: NoticeId
    seat: SeatId | None = None
    other: SeatId | None = None
    partners: bool = False
    """It tells the two that they can win together."""

    def clue(self) -> Partners | None:
        named = tuple([seat for seat in (self.seat, self.other) if seat is not None])
        return Partners(named) if self.partners else None

    def text(self) -> Text:
        args = arguments(self)
        del args["notice"], args["partners"]
        return Text(f"notice-{self.notice}", args)


class Notify(Effect, tag="notify"):
    """Sends a notice about the target. It names the user as `other` only if `signed`."""

    notice: NoticeId
    """Its message is `notice-NAME`."""
    tell: Literal["target", "user", "all"] = "target"
    signed: bool = False
    anonymous: bool = False
    """It does not name the target either."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        about = None if self.anonymous else target.id
        fact = Notice(self.notice, about, action.actor if self.signed else None)
        if self.tell == "all":
            table.announce(fact)
        else:
            table.tell(target.id if self.tell == "target" else action.actor, fact)


class Reveal(Effect, tag="reveal"):
    """Shows everybody the target's true role or side."""

    shows: Literal["role", "side"] = "role"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        (show_role if self.shows == "role" else show_side)(table, target)

    def summary(self) -> Text:
        return Text("trait-reveals-self" if self.to == "self" else "trait-reveals")


class Introduce(Effect, tag="introduce"):
    """Shows the target the user's true side or role."""

    intent = "help"
    blurb = "trait-introduces"

    shows: Literal["role", "side"] = "side"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        show = show_role if self.shows == "role" else show_side
        show(table, table.seats[action.actor], (target.id,))
