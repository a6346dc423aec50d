"""Recruitment: a conversion that some resist, and that may be deadly to try."""

from typing import Literal

from duskmoot.engine.base.text import KillKind, RoleId, SeatCondition, SeatId, SideId, Text
from duskmoot.engine.mechanics.casting import add_secondary, announce_changes, recast
from duskmoot.engine.mechanics.deaths import doom, strike
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Failed
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Action, Kill, Mark, Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table


class RecruitmentTried(Fact, tag="recruitment-tried"):
    seat: SeatId
    worked: bool


class Recruited(Trait, tag="recruited"):
    """The holder has changed sides in this phase, and no other recruiter can have them."""


class Recruit(Effect, tag="recruit"):
    """Brings a target whom it `takes` over to a `side`, with the role that they have.

    Of several recruiters, the first in seat order has the player. The others only fail, so
    nobody dies of what the target has just become.
    """

    stage = "convert"
    intent = "harm"

    side: SideId
    secondary: RoleId | None = None
    takes: SeatCondition = "anyone"
    deadly: SeatCondition | None = None
    """A condition on the targets whose recruitment ends in a death of this `kind`."""
    deadly_to: Literal["recruiter", "target"] = "recruiter"
    kind: KillKind = "attack"
    survivable: bool = False
    """Defences may stop that death."""
    guarded: bool = False
    """A guard at the target's door stops it like an attack."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        obstacle = self._obstacle(table, action, target)
        table.tell(action.actor, RecruitmentTried(target.id, obstacle is None))
        if obstacle is not None:
            table.record(Failed(action.deed, obstacle))
            return
        add_mark(table, target, Recruited(), action.cause(), lasts=1)
        recast(table, target, action.cause(), side=self.side)
        if self.secondary:
            add_secondary(table, target, self.secondary)
        table.state.triggers.append(Welcome(target.id))

    def _obstacle(self, table: Table, action: Action, target: Seat) -> Cause | None:
        """What keeps the target from turning, with its consequences."""
        actor = table.seats[action.actor]
        for _, mark in table.traits(target, Recruited):
            return mark.cause(target.id)
        deadly = self.deadly is not None and table.holds(self.deadly, target, actor)
        if self.guarded and not (deadly and self.deadly_to == "target"):
            attack = Kill(target.id, "attack", action.cause(), actor.id)
            if guard := _guard_against(table, attack):
                table.flow.survived(table, attack, guard)
                return guard.cause(target.id)
        if deadly:
            cause = Cause("deadly-recruitment", action.deed, target.id)
            victim = actor if self.deadly_to == "recruiter" else target
            (strike if self.survivable else doom)(table, Kill(victim.id, self.kind, cause))
            return cause
        if not table.holds(self.takes, target, actor):
            return Cause("unrecruitable", seat=target.id)
        return None

    def summary(self) -> Text:
        return Text("trait-converts")


def _guard_against(table: Table, attack: Kill) -> Mark | None:
    for defence, mark in table.flow.defences(table, attack):
        if mark.giver is not None and defence.stops(table, mark, attack):
            return mark
    return None


class Welcome(Step, tag="welcome"):
    """A recruit changes groups, once it is known who has survived the night."""

    seat: int

    def run(self, table: Table) -> None:
        if table.seats[self.seat].alive:
            announce_changes(table, [table.seats[self.seat]])
