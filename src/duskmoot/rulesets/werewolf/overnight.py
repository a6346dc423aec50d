"""What the night leaves for later: effects that wait for a stage, and the morning's news."""

from msgspec import field
from msgspec.structs import replace

from duskmoot.abilities.notify import Notice
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.resolution import apply_effects
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import AnyEffect, Effect, Intent
from duskmoot.engine.model.state import Action, Memory, Seat
from duskmoot.engine.model.table import Table

MORNING = "morning"
"""The last stage. It waits until the night's deaths have set off all that they do."""


class Overnight(Memory, tag="werewolf-overnight"):
    news: list[Notice] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    """Those of the morning stage."""


def report(table: Table, notice: str, seat: int | None = None, other: int | None = None) -> None:
    """Tell everybody: by day at once, and otherwise in the morning."""
    news = Notice(notice, seat, other)
    if table.phase.kind == "day":
        table.announce(news)
    else:
        table.memory(Overnight).news.append(news)


def read_out_news(table: Table) -> None:
    """In an order that says nothing of the order in which things happened."""
    overnight = table.memory(Overnight)
    for news in sorted(overnight.news, key=lambda n: (n.notice, n.seat or 0, n.other or 0)):
        table.announce(news)
    overnight.news = []


def settled(ability: Ability) -> Ability:
    """The ability of an action that is past being blocked or moved."""
    return replace(ability, blockable=False, divertible=False)


class Defer(Effect, tag="werewolf-defer"):
    """Does `then` at a later stage of the night, and asks its conditions only then."""

    until: str
    then: tuple[AnyEffect, ...]

    def purpose(self) -> Intent:
        return next((effect.purpose() for effect in self.then if effect.to is None), "other")

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        if action.ability.resolves_in == self.until:
            apply_effects(table, action, self.then)
            return
        rest = Ability(action.ability.name, (Defer(self.until, self.then),), stage=self.until)
        seats = tuple(target.id for target in targets)
        table.state.actions.append(Action(action.id, action.actor, settled(rest), seats))

    def summary(self) -> Text | None:
        return next((line for effect in self.then if (line := effect.summary())), None)
