"""True majorities, by which the town, the Coven and the Court all decide."""

from duskmoot.engine.base.text import Argument
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.model.state import Poll
from duskmoot.engine.model.table import Table

Decision = tuple[int, ...]
"""The player chosen or, like a ballot, empty for "no one"."""


def to_choose(voters: int) -> int:
    return voters // 2 + 1


def to_spare(voters: int) -> int:
    return (voters + 1) // 2


def thresholds(voters: int) -> dict[str, Argument]:
    return {"to_choose": to_choose(voters), "to_spare": to_spare(voters)}


def decision(table: Table, poll: Poll | None) -> Decision | None:
    """What the ballots amount to, if anything. Those who have not voted count against both."""
    if poll is None:
        return None
    voters = len(table.living if poll.group is None else table.members(poll.group))
    for target, votes in ballots.totals(table, poll).items():
        if votes >= to_choose(voters):
            return (target,)
    for_no_one = sum(not ballot for ballot in poll.votes.values())
    return () if for_no_one >= to_spare(voters) else None
