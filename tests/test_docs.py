"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

import duskmoot
from duskmoot.scripts import parse_scripts, play_script
from tests.support.agents import hurried
from tests.support.hosting import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(language, marker):
    return [
        pytest.param(code, id=f"{page.name}:{number}")
        for page in PAGES
        for number, code in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M), 1
        )
        if re.search(marker, code, re.M)
    ]


@pytest.mark.parametrize("code", examples("python", r"^import duskmoot$|^env = "))
def test_a_python_example_runs(code):
    names = {"__name__": "example"}
    exec(code, names)
    if "env" in names:
        assert names["env"].agents == []
    elif "Mine" in names:
        game = duskmoot.new_game("mafia/quick", players=5, seed=1)
        duskmoot.play_out(game, [names["Mine"](seat) for seat in range(5)])
        assert game.result is not None
    elif "\nassert " not in code:
        assert names["game"].result is not None


@pytest.mark.parametrize("code", examples("python", r"^from duskmoot.agents import client$"))
def test_a_client_example_plays_to_the_end(code, tmp_path):
    names = {"__name__": "example"}
    with Server(tmp_path) as server, hurried(server):
        exec(code.replace("http://127.0.0.1:8000", server.url), names)
    assert names["room"].snapshot.view.result is not None


@pytest.mark.parametrize(
    "code", examples("yaml", r"\A(name: .*\n)?(ruleset|setup):(?!.*yaml)(?s:.*)^steps:")
)
def test_a_script_example_plays(code):
    assert [play_script(script).failure for script in parse_scripts(code)] == [None]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_local_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
