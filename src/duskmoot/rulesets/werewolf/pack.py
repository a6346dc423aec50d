"""The pack's kill, which falls on a house."""

from duskmoot.abilities.absence import occupants
from duskmoot.engine.mechanics.resolution import refund
from duskmoot.engine.messages.causes import REMOVAL
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Memory, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.overnight import report
from duskmoot.rulesets.werewolf.wards import DEN_KILL, PACK_ATTACKS, PACK_KILL, pack_attack

PACK_POLL = "kill"
_CYCLE = 2


class Illness(Memory, tag="werewolf-illness"):
    night: int | None = None
    """The tick of the night on which the pack is too ill to kill."""


def fell_since_last_night(table: Table, condition: str) -> bool:
    """Whether a player who meets the condition died at the last dawn or on the day after it."""
    tick = table.state.tick
    for seat in table.seats:
        if seat.death is None or seat.death.kind == REMOVAL:
            continue
        if tick - _CYCLE <= seat.death.tick < tick and table.holds(condition, seat):
            return True
    return False


def kills_tonight(table: Table) -> int:
    if table.memory(Illness).night == table.state.tick:
        return 0
    return 2 if fell_since_last_night(table, "mark:avenged") else 1


def catch_disease(table: Table, victim: Seat, kill: Kill) -> None:
    if kill.kind in PACK_ATTACKS and table.holds("mark:diseased and susceptible", victim):
        table.memory(Illness).night = table.state.tick + _CYCLE


class Raid(Effect, tag="werewolf-raid"):
    """A pack attack on everybody in the target's house."""

    stage = "pack"
    intent = "harm"
    blurb = "trait-raids"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        found = occupants(table, target.id)
        if not found:
            report(table, "empty-house")
        for seat in found:
            cause = action.cause("ability" if seat is target else "guest")
            pack_attack(table, Kill(seat.id, PACK_KILL, cause, action.actor))


class Maul(Effect, tag="werewolf-maul"):
    """The user suffers a pack attack, for which the target gets the credit."""

    blurb = "trait-risks-life"
    perilous = True

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        pack_attack(table, Kill(action.actor, DEN_KILL, action.cause("den"), target.id))


class Refund(Effect, tag="werewolf-refund"):
    """The user gets this use of the ability back."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        refund(table, action.actor, action.ability.name)
