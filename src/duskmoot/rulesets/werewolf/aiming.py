"""Misdirection, luck and exchange, which act as a choice is made and not when it is carried out."""

from msgspec import field
from msgspec.structs import replace

from duskmoot.abilities.notify import Notice
from duskmoot.engine.mechanics.casting import announce_changes, recast
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.mechanics.resolution import attempt, divert, fail
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import seats_in
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Diversion
from duskmoot.engine.model.state import Action, Mark, Memory, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.changes import inherited_role
from duskmoot.rulesets.werewolf.tokens import Keepsake

EXCHANGE = "exchange"
_TOLD_AT_DAWN = "told-at-dawn"
"""The tag of an immediate ability whose user does not see at once where it has landed."""


class Aims(Memory, tag="werewolf-aims"):
    actions: list[Action] = field(default_factory=list)
    """Tonight's changeable choices that have met a diversion."""


def unswerving(ability: Ability) -> Ability:
    return replace(ability, divertible=False)


def take_aim(table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]) -> None:
    """Find out now where a changeable choice is going to land."""
    aims = table.memory(Aims)
    for earlier in aims.actions[:]:
        if (earlier.actor, earlier.ability.name) == (seat.id, ability.name):
            aims.actions.remove(earlier)
            if earlier.pending:
                fail(table, earlier, Cause("replaced"))
    involved = [seat, *(table.seats[target] for target in seats_in(choices))]
    swayed = any(table.traits(s, Diversion) or table.mark(s, EXCHANGE) for s in involved)
    if swayed and ability.divertible and choices:
        action = attempt(table, seat, ability, choices)
        if action.pending:
            divert(table, action)
        # A swap takes the choice back.
        if action.pending or ability.name in seat.orders:
            action.ability = unswerving(ability)
            aims.actions.append(action)


def aimed(table: Table, seat: int, ability: Ability, chosen: tuple[int, ...]) -> Action | None:
    """The action that a choice has already become, if it has."""
    for action in table.memory(Aims).actions:
        same = (action.actor, action.ability.name) == (seat, ability.name)
        if same and (action.aimed_at or action.targets) == chosen:
            return action
    return None


def real_targets(
    table: Table, seat: int, ability: Ability, chosen: tuple[int, ...]
) -> tuple[int, ...]:
    action = aimed(table, seat, ability, chosen)
    return action.targets if action else chosen


def land(table: Table, action: Action) -> None:
    actor = table.seats[action.actor]
    for target in action.targets:
        holder = table.seats[target]
        mark = table.mark(holder, EXCHANGE)
        if mark and actor.alive and holder.alive and holder is not actor:
            cause = Cause(EXCHANGE, mark.deed, holder.id)
            fail(table, action, cause)
            _withdraw(table, action)
            swap_roles(table, actor, holder, cause)
            return
    if action.ability.immediate and _TOLD_AT_DAWN not in action.ability.tags:
        own_up(table, action)


def own_up(table: Table, action: Action) -> None:
    """Tell the user of an action that strayed where it landed, which then counts as the choice."""
    for chosen, target in zip(action.aimed_at or (), action.targets, strict=False):
        if chosen != target:
            table.tell(action.actor, Notice("strayed", target, chosen))
    action.aimed_at = None


def _withdraw(table: Table, action: Action) -> None:
    table.seats[action.actor].orders.pop(action.ability.name, None)
    if action.ability.team and (poll := table.state.polls.get(action.ability.name)):
        poll.votes.pop(action.actor, None)


def swap_roles(table: Table, actor: Seat, holder: Seat, cause: Cause) -> None:
    remove_marks(holder, lambda mark: mark.trait.label == EXCHANGE)
    alike = actor.role == holder.role
    takings = [
        (seat, inherited_role(table, giver), _keepsakes(giver, seat, alike))
        for seat, giver in ((actor, holder), (holder, actor))
    ]
    for seat, role, keepsakes in takings:
        recast(table, seat, cause, role=role)
        seat.marks += [mark for mark in keepsakes if mark.role == role]
        table.tell(seat.id, Notice("swapped", seat.id))
    announce_changes(table, [actor, holder])
    _drop_team_ballots(table, {actor.id, holder.id})


def _keepsakes(giver: Seat, taker: Seat, alike: bool) -> list[Mark]:
    return [
        mark
        for mark in giver.marks
        if isinstance(mark.trait, Keepsake)
        and (alike or mark.trait.travels)
        and mark.other != taker.id
    ]


def _drop_team_ballots(table: Table, swapped: set[int]) -> None:
    """Those cast in a former role, and those against a player who has just joined the team."""
    for poll in table.state.polls.values():
        if poll.group is not None:
            joined = swapped.intersection(table.members(poll.group))
            poll.votes = {
                voter: ballot
                for voter, ballot in poll.votes.items()
                if voter not in swapped and joined.isdisjoint(ballot)
            }
