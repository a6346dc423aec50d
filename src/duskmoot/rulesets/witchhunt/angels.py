"""Guardian Angels: the dead, who watch and protect."""

from duskmoot.plugin import (
    Ability,
    Cause,
    Label,
    Notice,
    PhaseStep,
    Table,
    ability_prompts,
    add_mark,
    grant_sight,
    join,
)

ANGELS = "angels"
_FALLEN = Label(name="fallen")


class Ascend(PhaseStep, tag="witchhunt-ascend"):
    """Make Angels of the newly dead. It follows the announcement, so that they hear that first."""

    def run(self, table: Table) -> None:
        eligible = table.charter.groups[ANGELS].members
        risen = [
            s for s in table.seats if not s.alive and not s.sees_all and table.holds(eligible, s)
        ]
        for seat in risen:
            grant_sight(table, seat)
        join(table, ANGELS, risen)


def fell_the_silent(table: Table, ability: Ability) -> None:
    """Where nobody has voted although they could, they lose their votes."""
    angels = [table.seats[angel] for angel in table.members(ANGELS)]
    offers = [(angel, ability_prompts(table, angel, ability.windows)) for angel in angels]
    idle = [angel for angel, prompts in offers if any(p.ability == ability.name for p in prompts)]
    if idle:
        table.tell(table.members(ANGELS), Notice("angels-silent"))
    for angel in idle:
        add_mark(table, angel, _FALLEN, Cause("angels-silent"))
