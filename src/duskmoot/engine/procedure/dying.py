"""What the table waits for after a death: last words, and a last act that may be a secret."""

from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics.deaths import LastAct
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.speeches import Speech, Speeches


def after_death(table: Table, seat: Seat, triggers: list[Step]) -> list[Step]:
    """A player's own triggers, among the steps that the charter's `death` adds."""
    rule, steps = table.charter.death, list(triggers)
    if rule.pause is not None and table.holds(rule.pause, seat):
        for place, step in enumerate(steps):
            if type(step) is LastAct and not step.openly:
                steps[place] = LastActPause(seat.id, step.ability, armed=True)
                break
        else:
            steps[:0] = [LastActPause(seat.id, ability) for ability in _unseen_last_acts(table)[:1]]
    if rule.last_words is not None and table.holds(rule.last_words, seat):
        words = Speeches(seconds=rule.last_words_seconds, window=("last-words",))
        steps.insert(0, Speech(words, seat.id, last_words=True))
    return steps


class LastActPause(LastAct, tag="last-act-pause"):
    """It looks the same whether or not the player has a last act, unless they use one."""

    armed: bool = False

    def opens(self, table: Table) -> bool:
        if table.seats[self.seat].shown.role is not None:
            return self.armed and super().opens(table)
        return self.armed or bool(_unseen_last_acts(table))

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}", {"seat": SeatName(self.seat)})

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        return super().prompts(table, seat) if self.armed else []

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        if choices is None:
            self.armed = False
        else:
            super().answer(table, seat, prompt, choices)


def _unseen_last_acts(table: Table) -> list[Ability]:
    """Those of the roles that, for all the table knows, somebody still holds."""
    shown = [seat.shown.role for seat in table.seats]
    return [
        ability
        for role, ability in table.roster.abilities
        if DEATH in ability.windows
        and ability.inputs
        and shown.count(role) < table.state.cast.count(role)
    ]
