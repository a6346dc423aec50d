"""How a team's ballots become its action."""

from duskmoot.engine.base.text import Argument, SeatName, Text, names, term
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ability_prompts import abilities_of, carrier, is_on_offer
from duskmoot.engine.mechanics.resolution import attempt
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Action, Poll, Seat
from duskmoot.engine.model.table import Table

Votes = dict[int, tuple[int, ...]]


def team_actions(table: Table, ability: Ability, votes: Votes, most: int = 1) -> list[Action]:
    """One for each target, in the name of its carrier or of the lowest seat that voted for it."""
    team = str(ability.team)
    group = table.charter.groups[team]
    if group.carried:
        last = carrier(votes)
        return [] if last is None else [attempt(table, table.seats[last], ability, votes[last])]
    if group.decides == "leader" and (members := table.members(team)):
        leader = _leader_among(table, members, group.led_by)
        votes = {leader: votes[leader]} if leader in votes else votes
    counts = _counts(table, ability, votes)
    actions: list[Action] = []
    while counts and len(actions) < most:
        targets = tuple(sorted(ballots.leaders(counts)))
        if len(targets) > 1 and group.decides != "all-tied":
            targets = (table.dice(ability.name).pick(targets),)
        voters = [voter for voter, named in votes.items() if targets[0] in named]
        actor = min((group.anonymous and table.members(team)) or voters)
        actions.append(attempt(table, table.seats[actor], ability, targets))
        counts = {seat: count for seat, count in counts.items() if seat not in targets}
    return actions


def carrier_notices(table: Table, seat: Seat) -> list[Text]:
    """For a member: who is to carry out their team's action, as the orders stand."""
    notices = []
    for poll in table.state.polls.values() if seat.groups and seat.alive else ():
        group = table.charter.groups[str(poll.group)] if poll.group in seat.groups else None
        if group and group.carried and (last := carrier(poll.votes)) is not None:
            args: dict[str, Argument] = {
                "seat": SeatName(last),
                "ability": term("ability", poll.name),
                "targets": names(poll.votes[last]),
                "multitasking": "yes" if group.multitasking else "no",
            }
            notices.append(Text("carried-by", args))
    return notices


def leader_of(table: Table, team: str) -> int:
    return _leader_among(table, table.members(team), table.charter.groups[team].led_by)


def _leader_among(table: Table, members: tuple[int, ...], led_by: str | None) -> int:
    roles = table.rules.roles_where(led_by) if led_by else ()
    leaders = [seat for seat in members if table.seats[seat].role in roles]
    return min(leaders or members)


def is_settled(table: Table, seat: Seat, prompt: Prompt, poll: Poll) -> bool:
    """Whether the night need not wait for a member's ballot."""
    group = table.charter.groups[str(poll.group)]
    if group.waits_for == "decision":
        ability = next(a for a in abilities_of(table, seat) if a.name == prompt.ability)
        passes = sum(not named for named in poll.votes.values())
        blocked = passes > _voters(table, ability) - _needed(table, ability)
        return blocked or bool(_counts(table, ability, poll.votes))
    if group.waits_for == "agreement" and len({*sum(poll.votes.values(), ())}) > _most(prompt):
        return False
    return prompt.answered or not prompt.awaited


def _most(prompt: Prompt) -> int:
    return sum(field.most for field in prompt.fields)


def _counts(table: Table, ability: Ability, votes: Votes) -> dict[int, int]:
    """Of those who have enough votes."""
    needed = _needed(table, ability)
    counts: dict[int, int] = {}
    for named in votes.values():
        for target in set(named):
            counts[target] = counts.get(target, 0) + 1
    return counts if needed == 1 else {seat: n for seat, n in counts.items() if n >= needed}


def _needed(table: Table, ability: Ability) -> int:
    match table.charter.groups[str(ability.team)].decides:
        case "unanimous":
            return _voters(table, ability)
        case "majority":
            return _voters(table, ability) // 2 + 1
    return 1


def _voters(table: Table, ability: Ability) -> int:
    members = table.members(str(ability.team))
    return sum(is_on_offer(table, table.seats[seat], ability) for seat in members)
