"""Who goes to whom at night, and whether they get through."""

from msgspec import Struct

from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import ActionKind, Barrier, Enhancement, Force, Stealth, Venture
from duskmoot.engine.model.state import Action, Mark, Memory, Seat
from duskmoot.engine.model.table import Table


class Visit(Struct, frozen=True, gc=False):
    """A night action that was not blocked, whatever came of it."""

    action: int
    actor: int
    hosts: tuple[int, ...]
    kinds: tuple[ActionKind, ...]
    hidden: bool = False

    @classmethod
    def of(cls, table: Table, action: Action) -> "Visit":
        ability = action.ability
        hidden = bool(enhancements(table, table.seats[action.actor], ability, Stealth))
        return cls(action.id, action.actor, action.hosts, tuple(sorted(ability.kinds)), hidden)


class Visits(Memory, tag="visits"):
    tick: int = 0
    made: list[Visit] = []  # noqa: RUF012 (msgspec copies it)


def visits_made(table: Table) -> list[Visit]:
    """Those of this night so far."""
    visits = table.memory(Visits)
    if visits.tick != table.state.tick:
        visits.tick, visits.made = table.state.tick, []
    return visits.made


def pay_visit(table: Table, action: Action) -> None:
    """What goes off by itself, such as a trait's reaction, is no visit."""
    if not (action.ability.inputs or any(action is chosen for chosen in table.state.actions)):
        return
    if table.rules.keeps_visits:
        visits_made(table).append(Visit.of(table, action))
    for trait, _ in table.traits(table.seats[action.actor], Venture):
        for host in dict.fromkeys(action.hosts):
            trait.visited(table, action, table.seats[host])


def obstacle(table: Table, action: Action, host: int) -> Cause | None:
    """What keeps an action from working on a player whom it has come to."""
    seat, ability = table.seats[host], action.ability
    if host != action.actor:
        for barrier, mark in table.traits(seat, Barrier):
            if barrier.bars(ability):
                return mark.cause(host)
    if not table.holds(ability.works_on, seat, table.seats[action.actor]):
        return Cause("no-effect", seat=host, condition=ability.works_on)
    return None


def is_forced(table: Table, actor: Seat, ability: Ability) -> bool:
    return bool(enhancements(table, actor, ability, Force))


def enhancements(
    table: Table, actor: Seat, ability: Ability, kind: type[Enhancement] = Enhancement
) -> list[Mark]:
    """The marks that improve this action of the player's now."""
    return [
        mark
        for trait, mark in table.traits(actor, kind)
        if trait.covers(ability) and table.holds(trait.during, actor)
    ]
