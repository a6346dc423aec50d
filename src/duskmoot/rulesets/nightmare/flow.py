"""Where the game differs from the engine's plain one: above all, its nights make a newspaper."""

from collections.abc import Mapping
from typing import ClassVar

from duskmoot.abilities.steal_vote import base_weight
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.casting import recast
from duskmoot.engine.messages.causes import REMOVAL, Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import CastAnnounced
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Defence, Deferred
from duskmoot.engine.model.predicates import Measure, Predicate
from duskmoot.engine.model.state import Action, Kill, Mark, Result, Seat
from duskmoot.engine.model.steps import PhaseStep, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.actions import Acting, Actions
from duskmoot.engine.procedure.bulletins import Bulletin, publish
from duskmoot.engine.procedure.drafts import Review
from duskmoot.engine.procedure.dying import LastActPause, LastActs
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import Night, collect
from duskmoot.engine.procedure.timed import TimedStep
from duskmoot.rulesets.nightmare import loans, newspaper
from duskmoot.rulesets.nightmare.day import Spared
from duskmoot.rulesets.nightmare.faction_kill import claim_kill
from duskmoot.rulesets.nightmare.ledger import Ledger, is_violent
from duskmoot.rulesets.nightmare.night import resolve_night
from duskmoot.rulesets.nightmare.pranks import lands_by_lot
from duskmoot.rulesets.nightmare.profiles import Profiles, deal_profiles

UNGUARDABLE = ("poison", "blade", "on-guard", "threshold")
"""The kinds of kill that no protection stops, though a passive defence may."""


class Orders(Actions, tag="nightmare-orders"):
    """Under a host's review they are only locked, and make their rolls in the `Proofreading`."""

    def run(self, table: Table) -> None:
        table.next((HeldOrders if table.options["newspaper"] == "reviewed" else Acting)(self))


class HeldOrders(Acting, tag="nightmare-held-orders"):
    label = "nightmare-held-night"

    def title(self, table: Table) -> Text:
        return Text("step-night")

    def close(self, table: Table) -> None:
        pass


class Unfold(PhaseStep, tag="nightmare-unfold"):
    """Resolve the night, and set its newspaper."""

    def run(self, table: Table) -> None:
        if table.options["newspaper"] == "reviewed":
            table.next(Proofreading())
        else:
            resolve_night(table)
            newspaper.hold(table, newspaper.compose(table))


class Proofreading(Review, tag="nightmare-proofreading"):
    timer = "review_seconds"

    def resolve(self, table: Table) -> None:
        collect(table, Night.windows)
        resolve_night(table)

    def compose(self, table: Table) -> Bulletin:
        return newspaper.compose(table)

    def approve(self, table: Table, bulletin: Bulletin) -> None:
        newspaper.hold(table, bulletin)


def _holds_half_the_votes(table: Table, seat: Seat, actor: Seat) -> bool:
    weights = [(other.side, base_weight(table, other)) for other in table.living]
    own = sum(weight for side, weight in weights if side == seat.side)
    return 2 * own >= sum(weight for _, weight in weights)


def _is_attacked(table: Table, seat: Seat, actor: Seat) -> bool:
    """Violence is on its way to the player, or a protection has stopped it."""
    coming = [a.targets for a in table.state.actions if a.pending and is_violent(a.ability)]
    return seat.id in (*sum(coming, ()), *(at for _, at in table.memory(Ledger).repelled))


def _calm_phases(table: Table, actor: Seat) -> int:
    """Phases since the last death or conversion. This one counts once nothing in it is awaited."""
    unfinished = any(isinstance(step, Wait | TimedStep) for step in table.state.queue)
    return table.state.tick - table.state.stirred - unfinished


class NightmareFlow(Flow):
    tests: ClassVar[Mapping[str, Predicate]] = {
        "attacked": _is_attacked,
        "attackers": lambda table, seat, at: (seat.id, at.id) in table.memory(Ledger).repelled,
        "half-the-votes": _holds_half_the_votes,
        "lender": loans.may_lend,
        "poisoned": lambda table, seat, actor: any(
            isinstance(mark.trait, Deferred) and mark.starts > table.state.tick
            for mark in seat.marks
        ),
    }
    measures: ClassVar[Mapping[str, Measure]] = {"calm": _calm_phases}

    def introduce(self, table: Table) -> None:
        turncoats = table.rules.roles_where("Turned")
        for seat in table.seats:
            for role in seat.secondary:
                if role in turncoats:
                    recast(table, seat, Cause("dealt"), side=table.charter.roles[role].side)
        super().introduce(table)
        table.memory(Profiles).traits = deal_profiles(len(table.seats), table.dice("traits"))
        publish(table, newspaper.directory(table))

    def announce_cast(self, table: Table) -> None:
        """Secret roles are listed as plain ones. Where there can be any, all count as possible."""
        state, rules = table.state, table.rules
        if state.cast_is_secret:
            return
        secret, order = rules.roles_where("Secret"), list(table.charter.roles).index
        cover = rules.roles_where("Plain")[0]
        listed = sorted((cover if role in secret else role for role in state.cast), key=order)
        table.announce(CastAnnounced(tuple(listed)))
        if table.options["secret_roles"] or table.in_cast("Secret"):
            state.cast, state.cast_is_secret = tuple(sorted([*listed, *secret], key=order)), True

    def result(self, table: Table) -> Result | None:
        """Nobody wins before an executed player has drawn their last breath."""
        due = any(isinstance(step, LastActs | LastActPause) for step in table.state.queue)
        return None if due and table.state.chosen.get(DAY_POLL) else super().result(table)

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        return () if lands_by_lot(ability) else super().fields(table, seat, ability)

    def ordered(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...] | None
    ) -> None:
        if choices is not None:
            claim_kill(table, seat, ability)

    def action_for(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]
    ) -> Action:
        return loans.order_to_action(table, seat, ability, choices)

    def failed(self, table: Table, action: Action, cause: Cause) -> None:
        loans.forfeit_loan(table, action, cause)

    def defences(self, table: Table, kill: Kill) -> list[tuple[Defence, Mark]]:
        found = super().defences(table, kill)
        return [(d, mark) for d, mark in found if mark.role or kill.kind not in UNGUARDABLE]

    def survived(self, table: Table, kill: Kill, defence: Mark) -> None:
        if kill.kind == DAY_POLL:
            table.announce(Spared(kill.target))
        elif table.phase.kind == "night" and kill.killer is not None and defence.role is None:
            table.memory(Ledger).repelled.append((kill.killer, kill.target))

    def died(self, table: Table, seat: Seat, kill: Kill) -> None:
        if table.phase.kind == "night" and kill.kind != REMOVAL:
            newspaper.note_means(table, kill)

    def changed(self, table: Table, seat: Seat) -> None:
        table.state.stirred = table.state.tick

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        traits = table.memory(Profiles).traits[seat.id]
        return [Text(f"feature-{trait}", flavour="short") for trait in traits]
