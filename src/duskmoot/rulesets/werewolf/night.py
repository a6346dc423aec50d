"""From dusk to the morning's news."""

from duskmoot.abilities.delay import settled
from duskmoot.engine.mechanics.deaths import take_kills
from duskmoot.engine.mechanics.resolution import perform
from duskmoot.engine.model.state import Action
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.night import Moment, resolve_stages
from duskmoot.rulesets.werewolf.aiming import Aims
from duskmoot.rulesets.werewolf.changes import remember_at_dusk, turn_the_bitten
from duskmoot.rulesets.werewolf.draws import redeal
from duskmoot.rulesets.werewolf.overnight import MORNING, Overnight
from duskmoot.rulesets.werewolf.tally import count_howls
from duskmoot.rulesets.werewolf.totems import announce_totems
from duskmoot.rulesets.werewolf.village import Village

_ATTACK = "attack"


class Dusk(PhaseStep, tag="werewolf-dusk"):
    def run(self, table: Table) -> None:
        table.memory(Village).hour = "dark"
        table.memory(Aims).actions = []
        if table.options["redeal"] and table.state.tick > 1:
            redeal(table)
        remember_at_dusk(table)


class Dawn(PhaseStep, tag="werewolf-dawn"):
    """Carry out the night. Nobody dies before every attack has been made."""

    def run(self, table: Table) -> None:
        state = table.state
        stages = tuple([stage for stage in table.charter.stages if stage != MORNING])
        attack = stages.index(_ATTACK) if _ATTACK in stages else len(stages)
        resolve_stages(table, stages[:attack])
        if stages[attack:]:
            Moment("dawn").run(table)
            state.actions.sort(key=lambda action: _turn_to_attack(table, action))
            resolve_stages(table, stages[attack:])
        table.memory(Overnight).actions = [action for action in state.actions if action.pending]
        # The dying turn first, and the others once their own kills are credited to their old side.
        howls = turn_the_bitten(table, "doomed")
        take_kills(table, quietly=True)
        count_howls(table, howls + turn_the_bitten(table, "anyone"))


def _turn_to_attack(table: Table, action: Action) -> tuple[bool, int]:
    """A village-hunting ghost strikes first, and the others in an order drawn by lot."""
    if action.ability.resolves_in != _ATTACK:
        return True, 0
    lot = table.dice("attack-order", action.actor).below(1 << 32)
    return not table.holds("hunts village", table.seats[action.actor]), lot


class Morning(PhaseStep, tag="werewolf-morning"):
    """What had to wait until the night's deaths had run their course."""

    def run(self, table: Table) -> None:
        overnight = table.memory(Overnight)
        actions, overnight.actions = overnight.actions, []
        for action in actions:
            action.ability = settled(action.ability)
            perform(table, action)
        announce_totems(table)
