"""What the day's ballots were worth, which only the rules can say."""

from collections import Counter

from msgspec.structs import replace

from duskmoot.engine.base.chance import Luck
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import Act, Command, Pass, Withdraw
from duskmoot.engine.messages.prompts import seats_in
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Vote
from duskmoot.records.record import Weights


def weigh(game: Game, vote: Vote, command: Command) -> Weights | None:
    """The count with this command's ballot in it, unless every ballot counted once.

    It is taken before the command, since a deciding ballot is struck by the death that it causes.
    """
    state = game.state
    poll = state.polls[DAY_POLL]
    votes = dict(poll.votes)
    if isinstance(command, Act | Pass | Withdraw) and command.ability == DAY_POLL:
        votes.pop(command.seat, None)
        if not isinstance(command, Withdraw):
            votes[command.seat] = seats_in(command.choices) if isinstance(command, Act) else ()
    table = Table(game.rules, replace(state, polls={DAY_POLL: replace(poll, votes=votes)}), Luck())
    totals, plain = vote.totals(table), Counter(seat for named in votes.values() for seat in named)
    worth = {voter: ballots.weight(table, state.seats[voter]) for voter in votes if votes[voter]}
    uneven = {voter: weight for voter, weight in worth.items() if weight != 1}
    if totals == plain and not uneven:
        return None
    return Weights({seat: totals.get(seat, 0) for seat in sorted({*plain, *totals})}, uneven)
