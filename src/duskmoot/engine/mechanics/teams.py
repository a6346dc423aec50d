"""How a team's ballots become its one action."""

from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ability_prompts import is_on_offer
from duskmoot.engine.mechanics.resolution import attempt
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Action, Poll
from duskmoot.engine.model.table import Table


def team_action(table: Table, ability: Ability, poll: Poll) -> Action | None:
    """It is made in the name of the lowest seat that voted for its target."""
    top = _favourites(table, ability, poll)
    if not top:
        return None
    target = top[0] if len(top) == 1 else table.dice(ability.name).pick(top)
    actor = min([voter for voter, targets in poll.votes.items() if target in targets])
    return attempt(table, table.seats[actor], ability, (target,))


def _favourites(table: Table, ability: Ability, poll: Poll) -> tuple[int, ...]:
    team, counts = str(ability.team), ballots.totals(table, poll)
    decides = table.charter.groups[team].decides
    if decides == "plurality":
        return ballots.leaders(counts)
    voters = sum(is_on_offer(table, table.seats[seat], ability) for seat in table.members(team))
    needed = voters if decides == "unanimous" else voters // 2 + 1
    return tuple([seat for seat, votes in counts.items() if votes >= needed])
