"""`--skip best`, last acts, and tables of casts. The figures are published or worked out here."""

import csv
import io
from fractions import Fraction
from functools import cache

import pytest

from duskmoot.lab.errors import LabError
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.lab.reports.formats import as_csv
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.solver import solve
from duskmoot.rulesets import SETUPS
from tests.support.command_line import run, run_json

ONE_OR_TWO = """\
ruleset: forum
min_players: 7
max_players: 7
casts:
  one: [goon]
  two: {weight: 3, roles: [goon(2)]}
"""


def forum(roles, players, more=""):
    return SETUPS.parse(f"ruleset: forum\nroles: {{{players}: [{roles}]}}\n{more}")


def test_two_against_ten_who_skip_are_two_against_nine(open_setup):
    assert solve(open_setup("mafia(2)"), 12, "best").wins["citizens"] == Fraction(244, 693)
    assert solve(forum("goon(2)", 12), 12, "best").wins["town"] == Fraction(244, 693)


def test_skipping_is_left_alone_where_it_does_not_pay(open_setup):
    assert solve(open_setup("mafia(2)"), 7, "best").wins["citizens"] == Fraction(8, 35)
    nightless = open_setup("mafia(2)", night_kill=False)
    assert solve(nightless, 6, "best").wins["citizens"] == Fraction(2, 6)


def test_a_town_that_must_vote_cannot_skip():
    setup = forum(
        "goon", 6, "define: {phases: {day: {change: {vote: {abstain: false, tie: [lot]}}}}}"
    )
    assert solve(setup, 6, "best").wins["town"] == 1 - Fraction(5, 6) * Fraction(3, 4)


def test_a_choice_that_needs_hidden_knowledge_is_not_called_exact():
    # A lone Goon must be found on day 1, but with two the town wins by waiting for day 2.
    waiting = "define: {wins: [{if: number > 1 and count(role:goon) = 2, sides: [town]}]}"
    setup = SETUPS.parse(ONE_OR_TWO + waiting)
    assert solve(setup, 7).wins["town"] > 0
    with pytest.raises(LabError, match="what the town cannot see"):
        solve(setup, 7, "best")


def test_vengeful_is_won_by_the_town_two_times_in_five():
    assert run_json("solve", "forum/vengeful")["wins"] == {"town": "2/5", "mafia": "3/5"}
    assert "never" in run("solve", "forum/vengeful", "--skip", "often", status=2).stderr


def test_a_shot_after_any_death_matches_a_recurrence_written_by_hand():
    shot = "{name: shoot, when: death, public: true, effects: [attack]}"
    setup = forum(
        "goon, hunter", 6, f"define: {{roles: {{hunter: {{side: town, abilities: [{shot}]}}}}}}"
    )

    @cache
    def town(day, plain, hunter):
        if plain + hunter <= 1:
            return Fraction(0)
        drawn = plain + hunter + day
        odds = Fraction(day, drawn) + Fraction(plain, drawn) * town(1 - day, plain - 1, hunter)
        if hunter:
            shooting = Fraction(1, plain + 1) * (1 + plain * town(1 - day, plain - 1, 0))
            odds += shooting / drawn
        return odds

    assert solve(setup, 6).wins["town"] == town(1, 4, 1)


def test_rules_may_ask_for_the_number_of_the_day():
    late = "define: {wins: [{if: number > 2, sides: [mafia]}]}"
    assert solve(forum("goon", 9, late), 9).wins["town"] == 1 - Fraction(8, 9) * Fraction(6, 7)
    odd = "define: {phases: {day: {change: {vote: {if: odd}}}}}"
    assert solve(forum("goon", 7, odd), 7).wins["town"] == 1 - Fraction(6, 7) * Fraction(3, 4)


def test_a_cause_of_death_that_the_seating_would_decide_is_refused():
    setup = SETUPS.parse(
        "ruleset: mafia\nroles: {9: [mafia, zodiac]}\n"
        "define: {wins: [{if: total(died:zodiac) > 1, sides: [zodiac]}]}"
    )
    with pytest.raises(LabError, match="two kinds of kill"):
        solve(setup, 9)


def test_a_doctor_who_stops_one_kill_is_solved_where_there_is_only_one():
    setup = forum("goon(3), doctor", 10, "define: {begins: night 1}")
    assert solve(setup, 10).wins["town"] == Fraction(32900435304517, 301112598528000)
    with pytest.raises(LabError, match="the role doctor"):
        solve(forum("goon, doctor, vigilante", 7), 7)


def test_a_table_is_solved_cast_by_cast(tmp_path):
    (file := tmp_path / "table.yaml").write_text(ONE_OR_TWO)
    found = run_json("solve", file)
    one = 1 - Fraction(6, 7) * Fraction(4, 5) * Fraction(2, 3)
    assert [cast["wins"]["town"] for cast in found["casts"]] == [str(one), "8/35"]
    assert found["wins"]["town"] == str((one + 3 * Fraction(8, 35)) / 4)


def test_a_simulation_reports_each_game_under_the_cast_that_it_had():
    setup = SETUPS.parse(ONE_OR_TWO)
    report = simulate(setup, [7], Policy(), Effort(40))
    one, two = report.tables[0].casts
    games = [Experiment(setup.export(), 7, Policy(), "0").start(n)[0] for n in range(40)]
    lone = sum([seat.role for seat in game.state.seats].count("goon") == 1 for game in games)
    assert (one.name, one.chance, one.games, two.games) == ("one", "1/4", lone, 40 - lone)
    assert one.wins["town"] + two.wins["town"] == report.tables[0].wins["town"]
    rows = [row for row in csv.DictReader(io.StringIO(as_csv(report))) if row["subject"] == "two"]
    assert [(row["measure"], row["side"]) for row in rows] == [
        ("cast_wins", "town"),
        ("cast_wins", "mafia"),
    ]
