"""The steps that hold a phase together: groups of steps, effects, and the morning's news."""

from duskmoot.engine.base.text import SeatCondition
from duskmoot.engine.mechanics.deaths import AnnounceDeaths, take_kills
from duskmoot.engine.mechanics.resolution import react
from duskmoot.engine.mechanics.wins import CHECK_WIN
from duskmoot.engine.model.parts import AnyEffect
from duskmoot.engine.model.steps import AnyPhaseStep, PhaseStep, Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.night import FallDue, Moment

_UNNAMED = "rule"
_DUE, _MOMENT = FallDue("dawn"), Moment("dawn")


class Steps(PhaseStep, tag="steps"):
    """Several steps under one name and one `if`."""

    steps: tuple[AnyPhaseStep, ...]

    def run(self, table: Table) -> None:
        table.next(*self.steps)

    def inlined(self) -> tuple[PhaseStep, ...]:
        return self.steps

    def unskippable(self) -> list[Step]:
        kept = [step for inner in self.steps for step in inner.unskippable()]
        return [Steps(tuple(s for s in kept if isinstance(s, PhaseStep)), only=self.only)]


class Apply(PhaseStep, tag="apply", kw_only=True):
    """Each of the living who meet `to` does the effects to themself. Nothing blocks it."""

    to: SeatCondition
    """Whom it applies to, such as `chosen:NAME`."""
    effects: tuple[AnyEffect, ...]
    name: str = _UNNAMED
    """What explanations and a setup's edits call it."""

    def known_as(self) -> str:
        return self.tag if self.name == _UNNAMED else self.name

    def run(self, table: Table) -> None:
        for seat in table.where(self.to):
            react(table, seat.id, self.name, self.effects, (seat.id,))
        if table.phase.kind == "day":
            table.next(*table.flow.after_action(table))


class Dawn(PhaseStep, tag="dawn"):
    """The night's kills take effect and are announced. Until this step, their victims play on."""

    news: tuple[AnyPhaseStep, ...] = ()
    """Steps that follow the deaths and the delayed effects, ahead of the moment `dawn`."""
    silent_if: SeatCondition | None = None
    """A condition under which it is not said that nobody died."""

    def run(self, table: Table) -> None:
        state = table.state
        if state.tick == 1:
            table.next(CHECK_WIN)
            return
        # In seat order, since the order of the pauses that follow would tell the causes apart.
        state.kills += sorted(state.held, key=lambda kill: kill.target)
        state.held = []
        table.next(_DUE, *self.news, _MOMENT, *table.flow.after_action(table))
        silent = self.silent_if is not None and table.holds(self.silent_if, table.seats[0])
        if state.kills or state.unannounced or not silent:
            table.next(AnnounceDeaths())
        if state.kills or state.triggers:
            table.next(_SilentDeaths())

    def unskippable(self) -> list[Step]:
        return [self]


class _SilentDeaths(Step, tag="silent-deaths"):
    """Run the death queue until it would ask somebody, so that all are announced together."""

    def run(self, table: Table) -> None:
        stirred = table.state.stirred
        take_kills(table, quietly=True)
        if table.state.stirred != stirred:
            # They died in the night, so today may still count as a quiet phase.
            table.state.stirred -= 1
        triggers = table.state.triggers
        for place, trigger in enumerate(triggers):
            if not isinstance(trigger, Wait):
                table.next(triggers.pop(place), self)
                return


def has_dawn(steps: tuple[PhaseStep, ...]) -> bool:
    return any(isinstance(s, Dawn) or (isinstance(s, Steps) and has_dawn(s.steps)) for s in steps)
