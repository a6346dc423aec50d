"""In nightless Mafia the town wins (town − mafia) / (town + mafia), so the answers are known."""

import pytest

from duskmoot.lab.edits import diff, edited
from duskmoot.lab.experiment import Policy
from duskmoot.lab.tuning import Target, Tuner
from duskmoot.rulesets import SETUPS
from tests.support.command_line import run

NIGHTLESS = SETUPS.built_in("mafia/nightless")


def tuned(low, high, sizes):
    return Tuner(Target("citizens", low, high), ["mafia"], Policy(), 100, 2).tune(NIGHTLESS, sizes)


def mafia_at(setup, *sizes):
    return [setup.tally(size).roles["mafia"] for size in sizes]


def test_one_change_serves_two_sizes_and_leaves_the_others_alone():
    proposal = tuned(0.58, 0.82, range(6, 8))  # One mafia gives 2/3 and 5/7; two, 1/3 and 3/7.
    assert [(t.row, t.on_target) for t in proposal.tables] == [(["-mafia"], True), ([], True)]
    assert mafia_at(proposal.setup, 5, 6, 7, 8, 9) == [1, 1, 1, 2, 3]
    changes = [line for line in diff(NIGHTLESS, proposal.setup).splitlines()[2:] if line[0] in "+-"]
    assert changes == ["-  6: [mafia]", "+  8: [mafia]"]


def test_a_fair_setup_is_left_as_it_is():
    assert diff(NIGHTLESS, tuned(0.45, 0.75, range(5, 6)).setup) == ""


def test_an_interrupt_keeps_the_sizes_that_are_finished_and_leaves_the_others_alone():
    def interrupt_at_seven(experiment, counts):
        if experiment.players == 7:
            raise KeyboardInterrupt

    target = Target("citizens", 0.58, 0.82)
    tuner = Tuner(target, ["mafia"], Policy(), 100, 2, progress=interrupt_at_seven)
    proposal = tuner.tune(NIGHTLESS, range(6, 9))
    assert proposal.interrupted
    assert mafia_at(proposal.setup, 6, 7, 8) == [1, 2, 2]


def test_an_entry_is_taken_out_however_its_row_spells_it():
    setup = SETUPS.parse("{ruleset: mafia, Roles: {7: [Mafia, Dr. Lecter, sniper]}}")
    assert edited(setup, 7, {"dr-lecter": -1}).tally(7).roles == {"mafia": 1, "sniper": 1}


def test_an_unreachable_target_is_explained_and_not_looped_on():
    arguments = ("--players", 5, "--target", "90-99", "--games", 50, "--jobs", 1)
    assert "out of reach at 5" in run("tune", "mafia/nightless", *arguments, status=1).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--target", "55-45"), "rising range"),
        (("--roles", "docter"), "did you mean 'doctor'"),
        (("--roles", "#Power"), "unknown set"),
        (("--roles", ","), "at least one role"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    assert message in run("tune", "mafia/quick", *arguments, status=2).stderr
