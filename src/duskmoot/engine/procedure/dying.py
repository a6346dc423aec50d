"""What the table waits for after a death: last words, and a last act that may be a secret."""

from msgspec import field
from msgspec.structs import replace

from duskmoot.engine.base.text import SeatCondition, SeatName, Text
from duskmoot.engine.mechanics.ability_prompts import abilities_of, ability_prompts
from duskmoot.engine.mechanics.deaths import DEATHS, LastAct, PartingAct
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.speeches import Speech, Speeches
from duskmoot.engine.procedure.timed import TimedStep


def after_death(table: Table, seat: Seat, triggers: list[Step]) -> list[Step]:
    """A player's own triggers, among the steps that the charter's `death` adds."""
    rule, steps = table.charter.death, list(triggers)
    if rule.pause is not None and table.holds(rule.pause, seat):
        pause = pause_rule(table)
        for place, step in enumerate(steps):
            if type(step) is LastAct and not step.openly:
                steps[place] = LastActPause(seat.id, step.ability, armed=True, rule=pause)
                break
        else:
            place = 0 if rule.pause_comes == "first" else len(steps)
            unseen = _unseen_last_acts(table)[:1]
            steps[place:place] = [LastActPause(seat.id, ability, rule=pause) for ability in unseen]
    if rule.last_words is not None and table.holds(rule.last_words, seat):
        words = Speeches(seconds=rule.last_words_seconds, window=("last-words",))
        steps.insert(0, Speech(words, seat.id, last_words=True))
    return steps


def pause_rule(table: Table) -> "LastActs":
    return LastActs(
        title=table.charter.death.pause_title, seconds=table.charter.death.pause_seconds
    )


class LastActs(TimedStep, tag="last-acts", kw_only=True):
    """Each of the dead who meets `of` gets a pause for one ability of its `window`.

    It is held whenever, for all the table knows, they might have one.
    """

    of: SeatCondition = "chosen:vote"

    def run(self, table: Table) -> None:
        for seat in reversed(table.seats):
            if not seat.alive and table.holds(self.of, seat) and self._is_possible(table, seat):
                table.next(LastActPause(seat.id, Ability(self.tag), armed=True, rule=self))

    def _is_possible(self, table: Table, seat: Seat) -> bool:
        roles = [seat.shown.role] if seat.shown.role else table.state.cast
        abilities = (ability for role in roles for ability in table.charter.roles[role].abilities)
        return any(window in self.window for ability in abilities for window in ability.windows)


class LastActPause(LastAct, tag="last-act-pause"):
    """It looks the same whether or not the player has a last act, unless they use one."""

    armed: bool = False
    rule: LastActs = field(default_factory=LastActs)
    """With a window, the player's abilities of that window are on offer in place of `ability`."""

    @property
    def label(self) -> str:
        return self.rule.title or self.tag

    def opens(self, table: Table) -> bool:
        if self.rule.window:
            return True
        if table.seats[self.seat].shown.role is not None:
            return self.armed and super().opens(table)
        return self.armed or (bool(_unseen_last_acts(table)) and table.flow.result(table) is None)

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.label}", {"seat": SeatName(self.seat)})

    def seconds(self, table: Table) -> int:
        return self.rule.seconds or super().seconds(table)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not self.armed or seat.id != self.seat:
            return []
        if not self.rule.window:
            return super().prompts(table, seat)
        offers = ability_prompts(table, seat, self.rule.window)
        return [replace(offer, can_pass=True, awaited=True) for offer in offers]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        self.armed = False
        if choices is None:
            return
        if not self.rule.window:
            super().answer(table, seat, prompt, choices)
            return
        ability = next(a for a in abilities_of(table, seat) if a.name == prompt.ability)
        if ability.public:
            table.drop(self)
        table.next(PartingAct(seat.id, ability, choices), DEATHS)


def _unseen_last_acts(table: Table) -> list[Ability]:
    """Those of the roles that, for all the table knows, somebody still holds."""
    if not table.roster.last_acts:
        return []
    shown = [seat.shown.role for seat in table.seats]
    cast, bounds = table.state.cast, table.state.bounds or {}
    return [
        ability
        for role, ability in table.roster.last_acts
        if shown.count(role) < max(cast.count(role), bounds.get(role, (0, 0))[1])
    ]
