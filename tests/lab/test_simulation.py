import csv
import io
import os
import re
import signal
import subprocess
import sys

import pytest

from duskmoot.lab.estimates import difference, rate
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.lab.reports import formats
from duskmoot.lab.reports.page import as_html
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.workers import cluster_workers, local_workers
from duskmoot.records import read_record, write_record
from duskmoot.rulesets import SETUPS
from tests.support.command_line import run, run_json

NIGHTLESS = SETUPS.built_in("mafia/nightless")


def test_intervals_match_newcombes_worked_examples():
    # Statistics in Medicine 17 (1998), pages 857 and 873.
    single, gap = rate(81, 263), difference(rate(56, 70), rate(48, 80))
    assert (single.low, single.high) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert (gap.low, gap.high) == pytest.approx((0.0524, 0.3339), abs=5e-5)


def test_the_estimate_is_near_the_known_odds():
    (found,) = simulate(NIGHTLESS, [7], Policy(), Effort(1000)).tables
    # One and a half margins are three standard deviations.
    assert abs(found.rates["citizens"].value - 3 / 7) < 1.5 * found.rates["citizens"].margin
    assert found.roles["citizen"].wins == found.rates["citizens"]
    assert sum(found.lengths.values()) == sum(found.wins.values()) == 1000


def test_any_number_of_workers_stops_at_the_same_game_with_the_same_figures():
    effort = Effort(10_000, precision=0.05)
    alone = simulate(NIGHTLESS, [5], Policy(), effort, seed=3)
    with local_workers(2) as workers:
        assert simulate(NIGHTLESS, [5], Policy(), effort, seed=3, workers=workers) == alone
    assert alone.tables[0].games == 400  # 1.96² × 0.6 × 0.4 / 0.05² is 369
    assert simulate(NIGHTLESS, [5], Policy(), effort, seed=4).tables != alone.tables


def test_a_cluster_that_loses_a_worker_gives_the_same_figures():
    # Dask's threads would otherwise race to import it.
    pytest.importorskip("numpy")
    from distributed import LocalCluster

    effort = Effort(900)
    shape = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with (
        LocalCluster(**shape, dashboard_address=None) as cluster,
        cluster_workers(cluster.scheduler_address) as workers,
    ):
        doomed, killed = next(iter(cluster.workers.values())).pid, []

        def kill_one(experiment, counts):
            if counts.games == 200:
                os.kill(doomed, signal.SIGKILL)
                killed.append(doomed)

        report = simulate(NIGHTLESS, [5], Policy(), effort, workers=workers, progress=kill_one)
    assert killed == [doomed]
    assert report == simulate(NIGHTLESS, [5], Policy(), effort)


def test_impact_compares_deals_with_and_without_a_role(open_setup):
    drawn = simulate(open_setup("mafia", "mafia/citizen"), [7], Policy(), Effort(300)).tables[0]
    assert drawn.roles["mafia"].impact == {}
    # A lone Godfather is a lone plain Mafia to bots that ignore inquiries; a second mafia is not.
    setup = open_setup("godfather", "mafia/detective")
    roles = simulate(setup, [7], Policy(), Effort(600, impact=True)).tables[0].roles
    assert roles["mafia"].impact["citizens"].high < 0
    assert (
        roles["godfather"].impact["citizens"].low < 0 < roles["godfather"].impact["citizens"].high
    )


def test_ctrl_c_keeps_what_has_been_played():
    # The signal goes to the whole process group, as from a terminal, once games are counted.
    program = """if __name__ == "__main__":
        import os, signal
        from duskmoot.lab.experiment import Policy
        from duskmoot.lab.simulation import Effort, simulate
        from duskmoot.lab.workers import local_workers
        from duskmoot.rulesets import SETUPS
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def interrupt(experiment, counts):
            if counts.games == 300:
                os.killpg(0, signal.SIGINT)
        with local_workers(2) as workers:
            setup = SETUPS.built_in("mafia/nightless")
            question = (setup, [5, 6], Policy(), Effort(10**8))
            report = simulate(*question, workers=workers, progress=interrupt)
        print(report.interrupted, [table.games for table in report.tables])
    """
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, start_new_session=True
    )
    assert (done.stdout, done.stderr) == ("True [300]\n", "")


def test_a_name_stays_text_in_csv():
    setup = SETUPS.parse('{name: "=1+1", ruleset: mafia, default: citizen, roles: {5: [mafia]}}')
    rows = list(
        csv.DictReader(io.StringIO(formats.as_csv(simulate(setup, [5], Policy(), Effort(2)))))
    )
    assert {(row["setup"], row["policy"]) for row in rows} == {("'=1+1", "random bots")}


def test_the_command_sums_a_range_of_tables():
    arguments = ("--players", "5-6", "--games", 50, "--jobs", 1, "--bots", "mafia=random")
    report = run_json("simulate", "mafia/quick", *arguments)
    assert report["games"] == sum(report["wins"].values()) == 100
    assert [table["players"] for table in report["tables"]] == [5, 6]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--players", "36"), "for 5 to 35 players, not 36"),
        (("--players", "9-7"), "rising range"),
        (("--games", "0"), "from 1 to"),
        (("--precision", "0"), "above 0"),
        (("--bots", "randum"), "did you mean 'random'"),
        (("--bots", "wolves=random"), "unknown side"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    assert message in run("simulate", "mafia/quick", "--jobs", 1, *arguments, status=2).stderr


def test_the_html_report_names_its_policy_and_keeps_names_as_text():
    setup = SETUPS.parse('{name: "<script>", ruleset: mafia, roles: {5: [mafia]}}')
    page = as_html(simulate(setup, [5, 6], Policy(), Effort(3)))
    assert "Balance of &lt;script&gt;" in page
    assert "Played by random bots" in page
    assert not re.search(r"<script|src=|href=|url\(", page)


def test_a_game_that_the_report_names_opens_as_a_record():
    (found,) = simulate(NIGHTLESS, [5], Policy(), Effort(20), seed=8).tables
    assert found.examples.keys() == {"citizens", "mafia"}
    for side, number in found.examples.items():
        made = Experiment(NIGHTLESS.export(), 5, Policy(), "8").record(number)
        assert read_record(write_record(made)).events[-1].fact.sides == (side,)
