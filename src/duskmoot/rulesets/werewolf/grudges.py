"""Scores that outlast a death: ghosts, retribution and a dullahan's list."""

import math

from msgspec import field

from duskmoot.abilities.notify import Notice
from duskmoot.engine.base.text import SeatCondition, SideId
from duskmoot.engine.mechanics.deaths import strike
from duskmoot.engine.mechanics.marks import add_mark, remove_marks
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import DeathWatch, Effect, Trait
from duskmoot.engine.model.state import Action, Kill, Mark, Memory, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.lovers import blame
from duskmoot.rulesets.werewolf.overnight import report
from duskmoot.rulesets.werewolf.tokens import Keepsake, keep, marks_named
from duskmoot.rulesets.werewolf.wards import PACK_KILL, PACK_SACRIFICE

HAUNTING = "haunting"
_BANISHED = "banished"
_QUARRY = "quarry"


class Grudge(Trait, tag="werewolf-grudge"):
    """The holder is a ghost that hunts this side."""

    side: SideId


class Banished(Trait, tag="werewolf-banished"):
    name: str | None = _BANISHED


class Risen(Fact, tag="werewolf-risen"):
    side: SideId


class Credits(Memory, tag="werewolf-credits"):
    camps: dict[int, str] = field(default_factory=dict)
    """Each killer's side when they last killed, since they may turn before a ghost rises."""


def note_credit(table: Table, kill: Kill) -> None:
    if kill.killer is not None:
        table.memory(Credits).camps[kill.killer] = _camp(table, table.seats[kill.killer])


def _camp(table: Table, seat: Seat) -> str:
    """The side that a ghost counts a player to."""
    if table.holds("Wolfteam", seat):
        return "wolves"
    return "vampires" if seat.side == "vampires" else "village"


def hunts(table: Table, ghost: Seat) -> str | None:
    grudges = table.traits(ghost, Grudge)
    return grudges[0][0].side if grudges else None


def is_haunting(table: Table, seat: Seat) -> bool:
    return hunts(table, seat) is not None and table.mark(seat, _BANISHED) is None


def is_hunted(table: Table, seat: Seat, ghost: Seat) -> bool:
    return hunts(table, ghost) == _camp(table, seat)


class Rise(Effect, tag="werewolf-rise"):
    """The dead user becomes a ghost, and hunts the side that has the credit for their death."""

    blurb = "trait-rises"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        death = blame(table, target)
        killer = None if death is None else death.killer
        side = "village" if killer is None else table.memory(Credits).camps[killer]
        add_mark(table, target, Grudge(side), action.cause())
        table.tell(target.id, Risen(side))


class Retribution(DeathWatch, tag="werewolf-retribution"):
    """The holder takes along whoever has the credit for their death. A ghost is banished."""

    intent = "help"

    def holder_died(self, table: Table, holder: Seat, mark: Mark, cause: Cause) -> None:
        death = blame(table, holder)
        if death is None or death.killer is None or death.kind == PACK_SACRIFICE:
            return
        killer = table.seats[death.killer]
        if death.kind == PACK_KILL and (pack := table.where("killing wolf")):
            killer = table.dice("retribution", holder.id).pick(pack)
        if killer.alive:
            report(table, "retribution", holder.id, killer.id)
            strike(table, Kill(killer.id, "retribution", cause, holder.id))
        elif death.kind == HAUNTING and is_haunting(table, killer):
            add_mark(table, killer, Banished(), cause)
            report(table, "banishing", holder.id)
            table.tell(killer.id, Notice(_BANISHED, killer.id))


def quarry_of(table: Table, seat: Seat) -> list[int]:
    """The players on somebody's list, dead or alive."""
    return [mark.other for mark in marks_named(table, seat, _QUARRY) if mark.other is not None]


class DrawList(Effect, tag="werewolf-draw-list"):
    """Draws the user's list of players who must die."""

    blurb = "trait-has-list"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        length = max(1, math.ceil(8.1 * math.log10(len(table.living)) - 5))
        for other in sorted(table.dice("list", target.id).sample(table.others(target.id), length)):
            keep(table, target, Keepsake(name=_QUARRY), action.cause(), other=other)


class StrikeOff(Effect, tag="werewolf-strike-off"):
    """Takes the players who meet a condition off the target's list."""

    whom: SeatCondition

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        spared = [s for s in quarry_of(table, target) if table.holds(self.whom, table.seats[s])]
        remove_marks(target, lambda mark: mark.trait.label == _QUARRY and mark.other in spared)
        for seat in spared:
            table.tell(target.id, Notice("struck-off", seat))
