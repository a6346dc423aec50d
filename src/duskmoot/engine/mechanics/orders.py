"""Taking players' answers to their abilities' prompts."""

from duskmoot.engine.mechanics.ability_prompts import abilities_of, slot_mates
from duskmoot.engine.mechanics.ballots import cast, open_poll, retract
from duskmoot.engine.mechanics.resolution import attempt, perform
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import Chose, Passed, Withdrew
from duskmoot.engine.messages.prompts import Prompt, seats_in, split, words_in
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table


def submit(
    table: Table, seat: Seat, ability: Ability, prompt: Prompt, choices: tuple[Choice, ...] | None
) -> None:
    """Take checked choices, or `None` for a pass."""
    if choices is not None and seat.orders:
        for mate in slot_mates(table, seat, ability):
            seat.orders.pop(mate.name, None)
    if ability.team is not None:
        poll, blind = table.state.polls.get(ability.name), table.charter.groups[ability.team].blind
        poll = poll or open_poll(table, ability.name, group=ability.team, secret=blind)
        cast(table, poll, seat.id, seats_in(choices or ()))
    else:
        _keep(seat, ability, choices)
        if not (ability.public and ability.immediate and choices is not None):
            table.tell(confidants(table, seat), _echo(seat, prompt, choices))
    table.flow.ordered(table, seat, ability, choices)
    if not ability.immediate or choices is None:
        return
    state, in_secret = table.state, table.phase.kind == "night" and not ability.public
    if not in_secret:
        table.next(*table.flow.after_action(table))
    perform(table, attempt(table, seat, ability, choices))
    # A death that was announced now would show its source, so it waits for the night's others.
    if in_secret and not (state.kills or state.actions):
        table.next(*table.flow.after_action(table))


def withdraw(table: Table, seat: Seat, ability: Ability) -> None:
    poll = table.state.polls.get(ability.name)
    if ability.team is not None and poll is not None and seat.id in poll.votes:
        retract(table, poll, seat.id)
        return
    for mate in slot_mates(table, seat, ability):
        seat.orders.pop(mate.name, None)
    seat.standing.pop(ability.name, None)
    table.tell(confidants(table, seat), Withdrew(seat.id, ability.name))


def lapse_orders_naming(table: Table, gone: int) -> None:
    """Reopen the collected choices that name a player who has left."""
    for seat in table.living:
        for ability in abilities_of(table, seat):
            if not ability.immediate and gone in (seat.orders.get(ability.name) or ()):
                withdraw(table, seat, ability)


def confidants(table: Table, seat: Seat) -> list[int]:
    """The player, and the members of those of their groups that see one another's choices."""
    if not seat.groups:
        return [seat.id]
    seats = {seat.id}
    for group in seat.groups:
        if table.charter.groups[group].shares_choices and seat.alive:
            seats.update(table.fellows(group, seat))
    return sorted(seats)


def _keep(seat: Seat, ability: Ability, choices: tuple[Choice, ...] | None) -> None:
    if ability.timing != "standing":
        seat.orders[ability.name] = choices
    elif choices is None:
        seat.standing.pop(ability.name, None)
    else:
        seat.standing[ability.name] = choices


def _echo(seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None) -> Chose | Passed:
    if choices is None:
        return Passed(seat.id, prompt.ability)
    seats = seats_in(choices)
    if len(seats) == len(choices):
        return Chose(seat.id, prompt.ability, seats)
    picked: dict[str, tuple[str, ...]] = {"seat": (), "word": (), "role": ()}
    for field, part in zip(prompt.fields, split(prompt, choices), strict=True):
        picked[field.kind] += words_in(part)
    return Chose(seat.id, prompt.ability, seats, picked["word"], picked["role"])
