"""Casting and counting ballots, by day and within teams."""

from collections.abc import Mapping

from duskmoot.engine.mechanics.marks import attract
from duskmoot.engine.mechanics.vote_lock import VotesLocked, is_last_chance
from duskmoot.engine.messages.facts import LotDrawn, Voted, Withdrew
from duskmoot.engine.model.parts import Suffrage
from duskmoot.engine.model.state import Poll, Seat
from duskmoot.engine.model.table import Table

DAY_POLL = "vote"
"""The name of the day's poll, of its prompt, and of the kind of kill that it orders."""
RUNOFF = "runoff"
"""Likewise, a later round of it."""
DAY_POLLS = (DAY_POLL, RUNOFF)


def open_poll(table: Table, name: str, *, group: str | None = None, secret: bool = False) -> Poll:
    """Start a poll, in place of any other of that name. Polls last until the phase ends."""
    table.state.polls[name] = poll = Poll(name, group, secret)
    if group is None and name in DAY_POLLS and is_last_chance(table):
        poll.locked = True
        table.announce(VotesLocked())
    return poll


def last_round(table: Table) -> Poll | None:
    """Today's latest poll on voting somebody out."""
    rounds = [poll for poll in table.state.polls.values() if poll.name in DAY_POLLS]
    return rounds[-1] if rounds else None


def cast(table: Table, poll: Poll, voter: int, targets: tuple[int, ...]) -> None:
    # The same ballot again keeps its place in a count, but is a new order to a team.
    votes = poll.votes
    if voter in votes and (poll.group is not None or votes[voter] != targets):
        del votes[voter]
    votes[voter] = targets
    _report(table, poll, voter, Voted(voter, poll.name, targets))
    if poll.name in DAY_POLLS:
        attract(table, voter, targets, "vote")


def retract(table: Table, poll: Poll, voter: int) -> None:
    del poll.votes[voter]
    _report(table, poll, voter, Withdrew(voter, poll.name))


def _report(table: Table, poll: Poll, voter: int, fact: Voted | Withdrew) -> None:
    if poll.secret:
        table.tell(voter, fact)
    elif poll.group is None:
        table.announce(fact)
    else:
        sealed = table.charter.groups[poll.group].sealed
        table.tell(table.members(poll.group), fact, sealed=sealed)


def strike_from_polls(table: Table, seat: int) -> None:
    """Drop the ballots by and for a player who is gone."""
    for poll in table.state.polls.values():
        poll.votes = without(poll.votes, seat)


def without(votes: dict[int, tuple[int, ...]], seat: int) -> dict[int, tuple[int, ...]]:
    return {
        voter: tuple([t for t in targets if t != seat]) if seat in targets else targets
        for voter, targets in votes.items()
        if voter != seat and targets != (seat,)
    }


def may_vote(table: Table, seat: Seat) -> bool:
    if seat.death is not None:
        return False
    for trait, _ in table.traits(seat, Suffrage) if seat.marks else ():
        if not trait.may_vote():
            return False
    return True


def weight(table: Table, seat: Seat) -> float:
    """What the player's ballot counts for by day."""
    total: float = 1
    for trait, mark in table.traits(seat, Suffrage):
        total = trait.weigh(table, mark, total)
    return total


def totals(table: Table, poll: Poll) -> dict[int, float]:
    """The votes for each player who has any, in seat order. Only the day's poll is weighted."""
    counts: dict[int, float] = {}
    for voter, targets in poll.votes.items():
        seat = table.seats[voter]
        worth = weight(table, seat) if seat.marks and poll.group is None else 1
        for target in targets:
            counts[target] = counts.get(target, 0) + worth
    return {target: round(counts[target], 6) for target in sorted(counts) if counts[target] > 0}


def leaders(counts: Mapping[int, float]) -> tuple[int, ...]:
    top = max(counts.values()) if counts else 0
    return tuple([seat for seat, count in counts.items() if count == top])


def draw_lot(table: Table, among: tuple[int, ...]) -> int:
    """Settle a tie in public."""
    if len(among) == 1:
        return among[0]
    seat = table.dice("lot").pick(among)
    table.announce(LotDrawn(among, seat))
    return seat
