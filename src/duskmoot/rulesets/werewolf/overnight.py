"""What the night leaves for later: the actions of its last stage, and the morning's news."""

from msgspec import field

from duskmoot.abilities.notify import Notice
from duskmoot.engine.model.state import Action, Memory
from duskmoot.engine.model.steps import PhaseStep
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


class News(PhaseStep, tag="werewolf-news"):
    """It is read out in an order that says nothing of the order in which things happened."""

    def run(self, table: Table) -> None:
        overnight = table.memory(Overnight)
        for news in sorted(overnight.news, key=lambda n: (n.notice, n.seat or 0, n.other or 0)):
            table.announce(news)
        overnight.news = []
