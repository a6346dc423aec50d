"""What follows every chain of deaths."""

from duskmoot.engine.mechanics.groups import regroup
from duskmoot.engine.mechanics.wins import CHECK_WIN
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.changes import promote_heirs, succeed_models
from duskmoot.rulesets.werewolf.guns import Supply, hand_out_supplies
from duskmoot.rulesets.werewolf.tally import count_deaths, count_promotion


class Reckoning(PhaseStep, tag="werewolf-reckoning"):
    """Roles pass to those who were waiting for them, and then somebody may have won."""

    def run(self, table: Table) -> None:
        count_deaths(table)
        succeed_models(table)
        for old, new in promote_heirs(table).items():
            count_promotion(table, old, new)
        regroup(table)
        for seat in table.bearers(Supply):
            hand_out_supplies(table, seat)
        table.next(CHECK_WIN)
