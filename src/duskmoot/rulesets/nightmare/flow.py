"""The course of a game: an opening day, then nights and days, each morning with its newspaper."""

from collections.abc import Mapping
from typing import ClassVar

from duskmoot.abilities.steal_vote import base_weight
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.casting import recast
from duskmoot.engine.mechanics.deaths import Deaths
from duskmoot.engine.mechanics.wins import CheckWin
from duskmoot.engine.messages.causes import REMOVAL, Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import CastAnnounced
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.parts import Defence
from duskmoot.engine.model.predicates import Measure, Predicate
from duskmoot.engine.model.state import UNKNOWN, Action, Identity, Kill, Mark, Result, Seat
from duskmoot.engine.model.steps import Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.bulletins import Bulletin, publish
from duskmoot.engine.procedure.drafts import Review
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import Moment, Night, collect
from duskmoot.rulesets.nightmare import loans, newspaper
from duskmoot.rulesets.nightmare.day import Introductions, Spared, Trial, is_accuser, last_breath
from duskmoot.rulesets.nightmare.delays import attackers, awaits_delay
from duskmoot.rulesets.nightmare.faction_kill import claim_kill
from duskmoot.rulesets.nightmare.ledger import Ledger
from duskmoot.rulesets.nightmare.night import resolve_night
from duskmoot.rulesets.nightmare.pranks import lands_by_lot
from duskmoot.rulesets.nightmare.profiles import Profiles, deal_profiles

UNGUARDABLE = ("poison", "blade", "on-guard", "threshold")
"""The kinds of kill that no protection stops, though a passive defence may."""


class Dusk(Step, tag="nightmare-dusk"):
    def run(self, table: Table) -> None:
        loans.offer_known_roles(table)


class Unfold(Step, tag="nightmare-unfold"):
    """Resolve the night, and set its newspaper."""

    def run(self, table: Table) -> None:
        resolve_night(table)
        newspaper.hold(table, newspaper.compose(table))


class HeldNight(Night, tag="nightmare-held-night"):
    """Its orders are only locked: they make their rolls in the `Proofreading`."""

    def title(self, table: Table) -> Text:
        return Text("step-night")

    def close(self, table: Table) -> None:
        table.next(Proofreading())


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


def _calm_phases(table: Table, actor: Seat) -> int:
    """Phases since the last death or conversion. This one counts once nothing in it is awaited."""
    unfinished = any(isinstance(step, Wait) for step in table.state.queue)
    return table.state.tick - table.state.stirred - unfinished


class NightmareFlow(Flow):
    tests: ClassVar[Mapping[str, Predicate]] = {
        "accuser": is_accuser,
        "attacked": lambda table, seat, actor: bool(attackers(table, seat.id)),
        "half-the-votes": _holds_half_the_votes,
        "lender": loans.may_lend,
        "poisoned": awaits_delay,
    }
    measures: ClassVar[Mapping[str, Measure]] = {"calm": _calm_phases}

    def night_leads(self, charter: Charter) -> bool:
        return True

    def first_phase(self, charter: Charter) -> Phase:
        return Phase("day", 0)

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

    def plan(self, table: Table) -> list[Step]:
        if table.phase.kind == "night":
            reviewed = table.options["newspaper"] == "reviewed"
            night = [HeldNight()] if reviewed else [Night(), Unfold()]
            return [Dusk(), Moment("dusk"), *night, Deaths(quietly=True)]
        if table.phase.number == 0:
            return [Introductions()]
        return [newspaper.Publish(), *self.morning(table), Trial(), CheckWin()]

    def result(self, table: Table) -> Result | None:
        return None if last_breath(table) else super().result(table)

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

    def disclosed(self, table: Table, seat: Seat) -> Identity:
        return Identity(role=seat.role) if table.options["reveal_on_death"] == "role" else UNKNOWN

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        traits = table.memory(Profiles).traits[seat.id]
        return [Text(f"feature-{trait}", flavour="short") for trait in traits]
