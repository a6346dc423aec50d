from fractions import Fraction

import pytest

from duskmoot.lab.errors import LabError
from duskmoot.lab.experiment import Policy
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.solver import solve
from duskmoot.rulesets import SETUPS


def mafia_with(define, options="{day: plurality}", cast="mafia(2)"):
    return SETUPS.parse(
        f"ruleset: mafia\ndefault: citizen\noptions: {options}\nroles: {{7: [{cast}]}}\n"
        f"define: {define}"
    )


def day(edits):
    return f"{{phases: {{day: {{{edits}}}}}}}"


@pytest.mark.parametrize(
    "define",
    [
        day("change: {vote: {tie: [runoff, lot], ballots: sealed, seconds: 20}}"),
        day("after: {dawn: [talk, {step: speeches, opener: rotate}]}"),
        day("replace: {vote: {step: poll, candidates: anyone, closes_at: majority}}"),
        "{groups: {mafia: {decides: unanimous}}, death: {last_words: anyone}}",
    ],
)
def test_steps_that_random_play_does_not_notice_leave_the_published_odds(define):
    assert solve(mafia_with(define), 7).wins["citizens"] == Fraction(8, 35)


def test_a_vote_that_needs_five_works_only_on_the_first_day():
    # One mafioso must be voted out among seven, and no vote after that can reach five.
    setup = mafia_with(day("change: {vote: {needs: 5}}"), cast="mafia")
    assert solve(setup, 7).wins["citizens"] == Fraction(1, 7)


def test_two_votes_a_day_are_solved_as_they_are_simulated():
    again = "[{step: poll, name: second}, {step: eliminate, from: second}]"
    setup = mafia_with(day(f"after: {{plurality-day: {again}}}"))
    # Of the town's ways to draw both mafiosi: two at once, or one and then one of four or three.
    assert solve(setup, 7).wins["citizens"] == Fraction(1, 21) + Fraction(10, 21) * Fraction(1, 2)
    (found,) = simulate(setup, [7], Policy(), Effort(400)).tables
    estimate = found.rates["citizens"]
    assert abs(2 / 7 - estimate.value) < 1.5 * estimate.margin


@pytest.mark.parametrize(
    ("define", "named"),
    [
        (day("change: {vote: {if: just-dealt}}"), "the step 'vote' of the day"),
        (day("change: {vote: {abstain: false, uncast: last}}"), "'vote'"),
        (day("change: {vote: {candidates: not self and not side:mafia}}"), "'vote'"),
        (day("after: {dawn: {step: speeches, nominate: named}}"), "'speeches'"),
        (day("after: {dawn: {step: poll, name: mayor, intent: help}}"), "'mayor'"),
        (
            day("after: {dawn: {step: apply, to: anyone, effects: [{do: grant, trait: office}]}}"),
            "'apply'",
        ),
        (day("after: {plurality-day: {step: eliminate, from: accusers}}"), "'eliminate'"),
        ("{phases: {night: {before: {actions: [poll, eliminate]}}}}", "of the night"),
        ("{conditions: {late: number > living}, wins: [{if: late, sides: [mafia]}]}", "the past"),
        ("{wins: [{if: dead, sides: [mafia]}]}", "who sits first"),
        ("{roles: {citizen: {like: citizen, undealt: [doctor]}}}", "the role citizen"),
    ],
)
def test_what_depends_on_the_seating_or_the_past_is_refused_by_name(define, named):
    with pytest.raises(LabError, match=f"{named}.*duskmoot simulate"):
        solve(mafia_with(define), 7)


def test_a_vote_ahead_of_the_news_of_the_night_is_refused():
    setup = SETUPS.parse(
        "ruleset: aiwolf\ndefault: villager\nroles: {7: [werewolf(2)]}\n"
        "define: {phases: {day: [poll, dawn, eliminate]}}"
    )
    with pytest.raises(LabError, match="between a kill and the news"):
        solve(setup, 7)


def test_a_team_whose_members_are_offered_different_victims_is_refused():
    with pytest.raises(LabError, match="how the group mafia decides"):
        solve(mafia_with("{}", "{friendly_fire: true}"), 7)


@pytest.mark.parametrize("ruleset", ["aiwolf", "hollow", "langrensha", "sport"])
def test_elections_nominations_and_drawn_turns_are_left_to_simulate(ruleset):
    setup = SETUPS.standard(ruleset)
    with pytest.raises(LabError, match="duskmoot simulate"):
        solve(setup, setup.min_players)
