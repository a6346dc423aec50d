"""Guardian Angels: the dead, who watch and protect."""

from duskmoot.abilities.grant import Label
from duskmoot.abilities.notify import Notice
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ability_prompts import prompt_for, usable
from duskmoot.engine.mechanics.groups import join
from duskmoot.engine.mechanics.knowledge import grant_sight
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Poll
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table

ANGELS = "angels"
_FALLEN = Label(name="fallen")


class Ascend(Step, tag="witchhunt-ascend"):
    """Make Angels of the newly dead. It follows the announcement, so that they hear that first."""

    def run(self, table: Table) -> None:
        eligible = table.charter.groups[ANGELS].members
        risen = [
            s for s in table.seats if not s.alive and not s.sees_all and table.holds(eligible, s)
        ]
        for seat in risen:
            grant_sight(table, seat)
        join(table, ANGELS, risen)


def chosen_by_angels(table: Table, ability: Ability, poll: Poll | None) -> tuple[int, ...]:
    """All the leaders. Where nobody has voted although they could, they lose their votes."""
    if poll is not None and poll.votes:
        return ballots.leaders(ballots.totals(table, poll))
    angels = [table.seats[angel] for angel in table.members(ANGELS)]
    idle = [a for a in angels if usable(table, a, ability) and prompt_for(table, a, ability)]
    if idle:
        table.tell(table.members(ANGELS), Notice("angels-silent"))
    for angel in idle:
        add_mark(table, angel, _FALLEN, Cause("angels-silent"))
    return ()
