"""Who came to whom, and what catches them there."""

from duskmoot.engine.base.text import KillKind
from duskmoot.engine.mechanics.deaths import strike
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.facts import Survived
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.nightmare.ledger import standing
from duskmoot.rulesets.nightmare.truces import truce_between

REMOTE = "remote"
"""The tag of abilities that visit nobody."""


def visitors(table: Table, host: int) -> list[int]:
    calls = [a for a in standing(table) if host in a.targets and REMOTE not in a.ability.tags]
    return sorted({action.actor for action in calls})


class Engulf(Effect, tag="nightmare-engulf"):
    """Attacks the target and each of tonight's visitors to the target, but never the user."""

    stage = "fire"
    intent = "harm"
    blurb = "trait-engulfs"

    kind: KillKind = "attack"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        for victim in dict.fromkeys([target.id, *visitors(table, target.id)]):
            if victim == action.actor:
                continue
            rule = "ability" if victim == target.id else "visitor"
            cause = Cause(rule, action.deed, victim)
            if truce := truce_between(table, action, victim):
                table.record(Survived(victim, self.kind, cause, truce.cause("reconciled")))
            else:
                strike(table, Kill(victim, self.kind, cause, action.actor))
