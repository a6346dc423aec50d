"""Borrowing the night action of an executed player."""

from msgspec import field
from msgspec.structs import replace

from duskmoot.abilities.block import Block
from duskmoot.abilities.grant import Wields
from duskmoot.engine.base.text import RoleId, SeatId
from duskmoot.engine.mechanics.ability_prompts import abilities_of, usable
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.knowledge import show_role
from duskmoot.engine.mechanics.resolution import attempt
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import Outcome
from duskmoot.engine.messages.prompts import seats_in
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import UNKNOWN, Action, Mark, Memory, Seat
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.nightmare.ledger import Ledger, has_effect


class Borrow(Effect, tag="nightmare-borrow"):
    """Given an executed player and a target, becomes the first night action of that role.

    A borrower who knows the role is offered all of its night actions as well.
    """

    intent = "learn"
    blurb = "trait-borrows"

    reuse: bool = True
    """Otherwise each executed player lends only once."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        """It is only ever carried out itself when the role had nothing to lend."""


class Borrowed(Outcome, tag="nightmare-borrowed"):
    seat: SeatId
    lender: SeatId
    role: RoleId


class Debts(Memory, tag="nightmare-debts"):
    settled: list[tuple[int, int]] = field(default_factory=list)
    """The loans that have taught a role, as (borrower, lender)."""


def may_lend(table: Table, lender: Seat, borrower: Seat) -> bool:
    if lender.death is None or lender.death.kind != DAY_POLL:
        return False
    effects = [effect for ability in abilities_of(table, borrower) for effect in ability.effects]
    reuse = any(isinstance(effect, Borrow) and effect.reuse for effect in effects)
    return reuse or (borrower.id, lender.id) not in table.memory(Debts).settled


class OfferKnownRoles(PhaseStep, tag="nightmare-dusk"):
    """For tonight, give each borrower the actions of the lenders whose roles they know."""

    def run(self, table: Table) -> None:
        tick = table.state.tick
        for seat in table.living:
            for borrow in [a for a in abilities_of(table, seat) if has_effect(a, Borrow)]:
                seat.marks += [
                    Mark(Wields(ability), tick, tick + 1, other=lender.id, role=seat.role)
                    for lender in table.seats
                    if _role_known(seat, lender) and may_lend(table, lender, seat)
                    for ability in _on_loan(table, lender, borrow)
                ]


def _role_known(borrower: Seat, lender: Seat) -> bool:
    return lender.role in (lender.shown.role, borrower.knows.get(lender.id, UNKNOWN).role)


def _on_loan(table: Table, lender: Seat, borrow: Ability) -> list[Ability]:
    return [
        replace(ability, slot=borrow.slot, when="night", timing=None)
        for ability in table.charter.roles[lender.role].abilities
        if "night" in ability.windows and ability.team is None and not has_effect(ability, Borrow)
    ]


def order_to_action(
    table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]
) -> Action:
    """The action that an order becomes. A loan is noted before any roll can drop it."""
    lender = next(
        (m.other for trait, m in table.traits(seat, Wields) if trait.ability is ability), None
    )
    if has_effect(ability, Borrow) and len(named := seats_in(choices)) == 2:
        lender = named[0]
        ability, choices = _blind_order(table, seat, ability, table.seats[lender], named[1])
    if lender is not None:
        table.record(Borrowed(seat.id, lender, table.seats[lender].role))
        table.memory(Ledger).loans[seat.id] = lender
    return attempt(table, seat, ability, choices)


def _blind_order(
    table: Table, seat: Seat, borrow: Ability, lender: Seat, target: int
) -> tuple[Ability, tuple[Choice, ...]]:
    """The lender's first action on the target, with whatever else it needs drawn by lot."""
    first = next(iter(_on_loan(table, lender, borrow)), None)
    if first is None or not usable(table, seat, first):
        return borrow, ()
    dice = table.dice(borrow.name, seat.id)
    chosen: list[Choice] = []
    for asked in table.flow.fields(table, seat, first):
        wanted = len(chosen) + asked.fewest
        if target not in chosen and any(choice in table.living_ids for choice in asked.choices):
            chosen.append(target)
        free = [choice for choice in asked.choices if choice not in chosen]
        chosen += dice.sample(free, wanted - len(chosen))
        if len(chosen) < wanted:
            return borrow, ()
    return first, tuple(chosen)


def forfeit_loan(table: Table, action: Action, cause: Cause) -> None:
    """A borrower who was blocked or failed a roll learns nothing."""
    rivals = [other for other in table.state.actions if cause.deed and other.id == cause.deed.id]
    blocked = cause.rule == "blocked" or any(has_effect(a.ability, Block) for a in rivals)
    if blocked or cause.roll is not None:
        table.memory(Ledger).loans.pop(action.actor, None)


def settle_loans(table: Table) -> None:
    debts = table.memory(Debts).settled
    for borrower, lender in table.memory(Ledger).loans.items():
        if (borrower, lender) not in debts:
            debts.append((borrower, lender))
            show_role(table, table.seats[lender], (borrower,))
