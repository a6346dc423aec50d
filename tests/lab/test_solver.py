"""The known values are from the MafiaScum forum and wiki, or were computed independently."""

from fractions import Fraction
from functools import cache

import pytest

from duskmoot.lab.errors import LabError
from duskmoot.lab.experiment import Policy
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.solver import solve
from duskmoot.rulesets import SETUPS
from tests.support.command_line import run, run_json

NIGHTLESS = {"night_kill": False}
DOCTOR = {"first_phase": "night", "doctor_self_saves": 0}
WITH_DOCTOR = "32900435304517/301112598528000"


@pytest.mark.parametrize(
    ("roles", "players", "options", "chance"),
    [
        (["mafia(2)"], 7, {}, "8/35"),
        (["mafia(2)"], 9, {}, "94/315"),
        (["mafia(2)"], 11, {}, "244/693"),
        (["mafia(3)"], 11, {}, "114/693"),
        (["mafia(2)"], 12, {}, "203/768"),
        (["mafia(3)"], 13, {"citizens_win_at": 1}, "1436/3003"),
        (["mafia(3)"], 10, NIGHTLESS, "4/10"),
        (["mafia(4)"], 15, NIGHTLESS, "7/15"),
        (["mafia(2)"], 6, {**NIGHTLESS, "citizens_win_at": 1}, "3/5"),
        (["mafia(2)"], 10, {"mafia_win": "majority"}, "65/128"),
        (["mafia(3)", "doctor"], 10, DOCTOR, WITH_DOCTOR),
        # Under random play, neither the kind of day nor a Detective makes a difference.
        (["mafia(2)"], 7, {"day": "majority"}, "8/35"),
        (["mafia(2)"], 7, {"day": "trial"}, "8/35"),
        (["mafia(2)", "detective"], 9, {}, "94/315"),
    ],
)
def test_known_odds_come_out_exactly(open_setup, roles, players, options, chance):
    solution = solve(open_setup(*roles, **options), players)
    assert solution.wins == {"citizens": Fraction(chance), "mafia": 1 - Fraction(chance)}


def test_a_doctor_with_one_self_save_matches_a_recurrence_written_by_hand(open_setup):
    @cache
    def day(mafia, plain, doctor, self_save):
        total = mafia + plain + doctor
        fates = [(mafia, (-1, 0, 0)), (plain, (0, -1, 0)), (doctor, (0, 0, -1))]
        return sum(
            Fraction(count, total) * then(night, mafia + m, plain + p, doctor + d, self_save)
            for count, (m, p, d) in fates
            if count
        )

    @cache
    def night(mafia, plain, doctor, self_save):
        if not doctor:
            return then(day, mafia, plain - 1, 0, 0)
        wards = mafia + plain + self_save
        own, victims = Fraction(self_save, wards), plain + 1

        def dawn(lost_plain, lost_doctor, left):
            return then(day, mafia, plain - lost_plain, 1 - lost_doctor, left)

        shot_doctor = own * dawn(0, 0, 0) + (1 - own) * dawn(0, 1, 0)
        if not plain:
            return shot_doctor
        right = Fraction(1, wards)
        shot_plain = own * dawn(1, 0, 0) + right * dawn(0, 0, self_save)
        shot_plain += (1 - own - right) * dawn(1, 0, self_save)
        return (shot_doctor + plain * shot_plain) / victims

    def then(phase, mafia, plain, doctor, self_save):
        if mafia == 0 or mafia >= plain + doctor:
            return Fraction(mafia == 0)
        return phase(mafia, plain, doctor, self_save)

    assert solve(open_setup("mafia(2)", "doctor"), 8).wins["citizens"] == day(2, 5, 1, 1)


def test_simulation_agrees_with_the_solver_on_a_cast_with_many_powers(open_setup):
    setup = open_setup("godfather", "dr-lecter", "doctor", "sniper")
    (found,) = simulate(setup, [7], Policy(), Effort(1000)).tables
    estimate = found.rates["citizens"]
    assert abs(solve(setup, 7).wins["citizens"] - estimate.value) < 1.5 * estimate.margin


@pytest.mark.parametrize("extra", ["bomber", "gunslinger", "doctor/sniper", "researcher"])
def test_what_is_beyond_reach_points_to_simulate(open_setup, extra):
    with pytest.raises(LabError, match="duskmoot simulate"):
        solve(open_setup("mafia", extra), 9)


def test_too_large_a_game_is_refused_before_it_is_tried():
    with pytest.raises(LabError, match="so large a table"):
        solve(SETUPS.built_in("mafia/standard"), 20)


def test_the_command_prints_fractions():
    assert run_json("solve", "mafia/nightless", "--players", 7)["wins"] == {
        "citizens": "3/7",
        "mafia": "4/7",
    }
    assert "5 to 35 players" in run("solve", "mafia/quick", "--players", 4, status=2).stderr
