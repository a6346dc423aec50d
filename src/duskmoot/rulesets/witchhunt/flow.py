"""Where Witchhunt differs from the engine's plain game."""

from msgspec.structs import replace

from duskmoot.engine.base.text import Text, term
from duskmoot.engine.mechanics.deaths import AnnounceDeaths, Deaths
from duskmoot.engine.mechanics.resolution import attempt
from duskmoot.engine.mechanics.wins import CheckWin
from duskmoot.engine.messages.prompts import Field
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.parts import Defence
from duskmoot.engine.model.state import Action, Hand, Kill, Mark, Poll, Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.flow import Flow
from duskmoot.engine.procedure.night import Moment
from duskmoot.rulesets.witchhunt import coven
from duskmoot.rulesets.witchhunt.angels import ANGELS, Ascend, chosen_by_angels
from duskmoot.rulesets.witchhunt.chronicle import MEASURES, TESTS, chronicle
from duskmoot.rulesets.witchhunt.court import COURT
from duskmoot.rulesets.witchhunt.day import Day
from duskmoot.rulesets.witchhunt.defences import guardians, report_survival
from duskmoot.rulesets.witchhunt.majority import decision, thresholds
from duskmoot.rulesets.witchhunt.night import AnnounceSurvivors, CheckStalemate, night_steps


class Witchhunt(Flow):
    tests = TESTS
    measures = MEASURES

    def complete(self, charter: Charter, hand: Hand) -> Hand:
        role = charter.roles.get(hand.role)
        if hand.assignment is not None or role is None:
            return hand
        usual = "holy" if "Holy" in role.categories else "villager"
        # A role with a side of its own gets no assignment, which would take that side away.
        return replace(hand, assignment=usual) if charter.assignments[usual] == role.side else hand

    def introduce(self, table: Table) -> None:
        # Made now, so that asking a condition never changes the state.
        chronicle(table)
        if table.phase.kind == "night":
            # The Day that was skipped belongs to the first cycle, and nobody died in it.
            table.state.stirred -= 1
        super().introduce(table)
        coven.introduce_teams(table)

    def announce_cast(self, table: Table) -> None:
        super().announce_cast(table)
        table.announce(coven.headcounts(table))

    def plan(self, table: Table) -> list[Step]:
        if table.phase.kind == "night":
            return night_steps()
        chronicle(table).verdict = "open"
        if table.state.tick == 1:
            return [CheckWin(), Day()]
        news = [AnnounceDeaths(), AnnounceSurvivors(), Moment("dawn")]
        return [*news, *self.after_action(table), CheckStalemate(), Day()]

    def after_action(self, table: Table) -> list[Step]:
        return [Deaths(), CheckWin(), Ascend()]

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        fields = super().fields(table, seat, ability)
        if "in-play-or-not" in ability.tags:
            every = tuple(table.charter.roles)
            fields = tuple(replace(f, choices=every) if f.kind == "role" else f for f in fields)
        if "as-many-as-are-left" in ability.tags:
            fields = tuple(replace(f, fewest=min(f.fewest, len(f.choices))) for f in fields)
        return fields

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        if ability.team == ANGELS:
            targets = chosen_by_angels(table, ability, poll)
        else:
            targets = decision(table, poll) or ()
        if poll is None or poll.group is None or not targets:
            return []
        # Angels read the record, so its actor must not follow from who voted.
        actor = table.seats[table.members(poll.group)[0]]
        return [attempt(table, actor, ability, targets)]

    def defences(self, table: Table, kill: Kill) -> list[tuple[Defence, Mark]]:
        if table.doomed(kill.target):
            return []
        return [*super().defences(table, kill), *guardians(table, kill.target)]

    def survived(self, table: Table, kill: Kill, defence: Mark) -> None:
        report_survival(table, kill)

    def notices(self, table: Table, viewer: Seat | None) -> list[Text]:
        notices = [coven.headcounts(table).text()]
        if viewer is not None and table.phase.kind == "night":
            for group in (coven.COVEN, COURT):
                if viewer.id in (members := table.members(group)):
                    args = {"group": term("group", group), **thresholds(len(members))}
                    notices.append(Text("witchhunt-thresholds", args))
        return notices

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        return coven.reserve_badges(viewer, seat)
