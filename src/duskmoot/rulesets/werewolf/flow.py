"""Where Werewolf differs from the engine's plain game."""

from msgspec.structs import replace

from duskmoot.abilities.link import Linked
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.deaths import Deaths, put_out
from duskmoot.engine.mechanics.knowledge import hand_card
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.mechanics.teams import team_actions
from duskmoot.engine.messages.causes import REMOVAL, Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Field, seats_in
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Defence, Muteness
from duskmoot.engine.model.state import Action, Identity, Kill, Mark, Poll, Result, Seat
from duskmoot.engine.model.steps import Step, Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import set_off
from duskmoot.rulesets.werewolf import aiming, disclosure, leaving, pack, terms, victory, village
from duskmoot.rulesets.werewolf.changes import side_of
from duskmoot.rulesets.werewolf.grudges import note_credit
from duskmoot.rulesets.werewolf.guns import hand_out_supplies
from duskmoot.rulesets.werewolf.lovers import LOVER
from duskmoot.rulesets.werewolf.reckoning import Reckoning
from duskmoot.rulesets.werewolf.tally import open_tally, tally_notices
from duskmoot.rulesets.werewolf.totems import show_totem
from duskmoot.rulesets.werewolf.wards import defences_in_order, renew_wards


class WerewolfFlow(Flow):
    tests = terms.TESTS
    measures = terms.MEASURES

    # The course of a game

    def introduce(self, table: Table) -> None:
        disclosure.settle_openness(table)
        open_tally(table)
        super().introduce(table)
        for seat in table.seats:
            _settle_in(table, seat)
        if table.phase.kind == "day" and table.phase != self.first_phase(table.charter):
            renew_wards(table)

    def announce_cast(self, table: Table) -> None:
        """The tally says as much about the cast as the host allows."""

    def paced(self, table: Table, seconds: int) -> int:
        return min(seconds, table.memory(village.Village).limits.get(table.phase.kind, seconds))

    def after_action(self, table: Table) -> list[Step]:
        return [Deaths(), Reckoning()]

    def result(self, table: Table) -> Result | None:
        return victory.result(table)

    def remove(self, table: Table, seat: Seat) -> None:
        seat.orders.clear()
        leaving.untie(table, seat)
        put_out(table, Kill(seat.id, REMOVAL, Cause(REMOVAL), triggers=False))
        leaving.lift_spells(table, seat.role)
        if not table.state.kills:
            table.next(*self.after_action(table))

    # Actions

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        fields = super().fields(table, seat, ability)
        if ability.team == "wolfchat" and ability.name == pack.PACK_POLL:
            kills = min(pack.kills_tonight(table), len(fields[0].choices)) or 1
            return (replace(fields[0], fewest=kills, most=kills),)
        return tuple([_widened(table, field) for field in fields])

    def ordered(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...] | None
    ) -> None:
        if not ability.immediate and ability.timing != "standing":
            aiming.take_aim(table, seat, ability, choices or ())

    def action_for(
        self, table: Table, seat: Seat, ability: Ability, choices: tuple[Choice, ...]
    ) -> Action:
        action = aiming.aimed(table, seat.id, ability, seats_in(choices))
        return action or super().action_for(table, seat, ability, choices)

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        if poll is None or ability.name != pack.PACK_POLL:
            return super().team_actions(table, ability, poll)
        votes = {s: aiming.real_targets(table, s, ability, at) for s, at in poll.votes.items()}
        return team_actions(table, aiming.unswerving(ability), votes, pack.kills_tonight(table))

    def landed(self, table: Table, action: Action) -> None:
        aiming.land(table, action)

    def circle(self, table: Table) -> list[int]:
        return village.circle(table)

    # Deaths and changes

    def defences(self, table: Table, kill: Kill) -> list[tuple[Defence, Mark]]:
        return defences_in_order(table, kill)

    def survived(self, table: Table, kill: Kill, defence: Mark) -> None:
        # A role that its holder was unaware of may just have shown itself.
        hand_card(table, table.seats[kill.target])

    def died(self, table: Table, seat: Seat, kill: Kill) -> None:
        pack.catch_disease(table, seat, kill)
        note_credit(table, kill)
        for other in table.living:
            if other.marks:
                remove_marks(other, lambda mark: _is_spent_link(mark, seat))

    def changed(self, table: Table, seat: Seat) -> None:
        _settle_in(table, seat)
        show_totem(table, seat)
        set_off(table, seat, "start")

    # What players know

    def card(self, table: Table, seat: Seat) -> Identity:
        return disclosure.card(table, seat)

    def disclosed(self, table: Table, seat: Seat) -> Identity:
        shown, traits = super().disclosed(table, seat), [mark.trait for mark in seat.marks]
        return replace(shown, role=shown.role and disclosure.epitaph(traits, shown.role))

    def may_speak(self, table: Table, seat: Seat, wait: Wait) -> bool:
        return seat.alive and not table.traits(seat, Muteness)

    def notices(self, table: Table, viewer: Seat | None) -> list[Text]:
        return [*(disclosure.reminders(table, viewer) if viewer else ()), *tally_notices(table)]

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        return disclosure.badges(table, viewer, seat) if viewer else []


def _settle_in(table: Table, seat: Seat) -> None:
    """A player has just got their main role."""
    if table.holds("Hidden", seat):
        seat.side = side_of(table, seat.role)
    if table.holds("Win Stealer", seat):
        table.memory(village.Village).had_stealers = True
    hand_out_supplies(table, seat)


def _is_spent_link(mark: Mark, dead: Seat) -> bool:
    """A link to the dead frees its holder to choose again. Love is remembered."""
    return mark.other == dead.id and isinstance(mark.trait, Linked) and mark.trait.label != LOVER


def _widened(table: Table, field: Field) -> Field:
    """Any role may be named, since any may come about, but only the sides that were dealt."""
    if field.kind == "role":
        return replace(field, choices=tuple(table.charter.roles))
    if field.name == "side":
        dealt = {side_of(table, role) for role in table.state.cast}
        return replace(field, choices=tuple(side for side in field.choices if side in dealt))
    return field
