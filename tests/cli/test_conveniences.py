import os
import subprocess
import sys

import pytest

from duskmoot.store.store import Store
from tests.support.command_line import run, run_json

ONE_SIZE = """
name: Five
ruleset: mafia
min_players: 5
max_players: 5
default: citizen
options: {day: plurality, introductions: none}
roles: {5: [mafia]}
"""


@pytest.mark.parametrize("name", ["games.db", "~/games.db", "Friday’s 100% #1?.db"])
def test_a_database_can_be_named_by_its_path(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    Store(name).close()
    assert [file.name for file in tmp_path.iterdir()] == [name.removeprefix("~/")]
    assert run_json("backup", "copy.db", "--database", name)["games"] == 0


@pytest.mark.parametrize("typo", ["", "sqlite:games.db", "postgresql:/games", "dbname=games"])
def test_a_mistyped_url_does_not_become_a_file(typo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "must be a file" in run("serve", "--port", 0, "--database", typo, status=2).stderr
    assert list(tmp_path.iterdir()) == []


def test_a_setup_of_one_size_needs_no_number_of_players(tmp_path):
    (file := tmp_path / "five.yaml").write_text(ONE_SIZE)
    for command in (["solve"], ["setup", "tally"], ["setup", "deal", "--seed", "1"]):
        assert run_json(*command, file) == run_json(*command, file, "--players", 5)
        assert "choose with --players" in run(*command, "mafia/quick", status=2).stderr


def test_help_loads_neither_the_rules_nor_the_server():
    program = "import sys, duskmoot.cli as cli; cli.build_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    slow = ["duskmoot.engine.game", "duskmoot.setups", "litestar", "sqlalchemy", "rich.console"]
    assert set(slow) & set(loaded) == set()


def test_the_qr_code_is_printed_whatever_the_code_page():
    program = (
        "import duskmoot.cli as cli, duskmoot.cli.serve as serve;"
        "serve.command = lambda: serve._invite('http://games.test', []); cli.main()"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program, "serve"], env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert "█" in printed.decode()
