"""Where Witchhunt differs from the engine's plain game."""

from msgspec.structs import replace

from duskmoot.plugin import (
    Ability,
    Action,
    Charter,
    Defence,
    Field,
    Flow,
    Hand,
    Kill,
    Mark,
    Poll,
    Seat,
    Step,
    Table,
    Text,
    term,
)
from duskmoot.rulesets.witchhunt import coven
from duskmoot.rulesets.witchhunt.angels import ANGELS, Ascend, fell_the_silent
from duskmoot.rulesets.witchhunt.chronicle import MEASURES, TESTS, chronicle
from duskmoot.rulesets.witchhunt.court import COURT
from duskmoot.rulesets.witchhunt.defences import guardians, report_survival
from duskmoot.rulesets.witchhunt.majority import thresholds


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

    def after_action(self, table: Table) -> list[Step]:
        return [*super().after_action(table), Ascend()]

    def fields(self, table: Table, seat: Seat, ability: Ability) -> tuple[Field, ...]:
        fields = super().fields(table, seat, ability)
        if "in-play-or-not" in ability.tags:
            every = tuple(table.charter.roles)
            fields = tuple(replace(f, choices=every) if f.kind == "role" else f for f in fields)
        if "as-many-as-are-left" in ability.tags:
            fields = tuple(replace(f, fewest=min(f.fewest, len(f.choices))) for f in fields)
        return fields

    def team_actions(self, table: Table, ability: Ability, poll: Poll | None) -> list[Action]:
        if ability.team == ANGELS and not (poll and poll.votes):
            fell_the_silent(table, ability)
        return super().team_actions(table, ability, poll)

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
                by_majority = table.charter.groups[group].decides == "majority"
                if by_majority and viewer.id in (members := table.members(group)):
                    named, needs = term("group", group), thresholds(len(members))
                    notices.append(Text("witchhunt-thresholds", {"group": named, **needs}))
        return notices

    def badges(self, table: Table, viewer: Seat | None, seat: Seat) -> list[Text]:
        return coven.reserve_badges(viewer, seat)
