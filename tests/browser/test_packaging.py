"""Duskmoot as somebody installs it: outside the checkout, and from what is committed."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.browser.screen import over, play_until
from tests.support.hosting import ServerProcess

pytestmark = pytest.mark.browser

CHECKOUT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def wheel(tmp_path):
    """Built by pip from a fresh clone, just as `pip install git+file://…` builds it."""
    if not (CHECKOUT / ".git").exists() or not shutil.which("git"):
        pytest.skip("this is not a git checkout")
    source = f"git+{CHECKOUT.as_uri()}"
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", source, cwd=tmp_path)
    return next(tmp_path.glob("duskmoot-*.whl"))


@pytest.mark.slow
def test_a_wheel_built_from_git_serves_a_whole_game_without_node(
    wheel, device, tmp_path, monkeypatch
):
    home = tmp_path / "home"
    venv.create(home)
    uv = Path(sys.executable).with_name("uv")
    run(
        uv,
        "pip",
        "install",
        "--python",
        home / "bin/python",
        "--constraint",
        CHECKOUT / "requirements.lock",
        wheel,
        cwd=tmp_path,
    )
    screen = device()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(home / "bin"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setattr(sys, "executable", str(home / "bin/python"))

    with ServerProcess(tmp_path) as site:
        assert "lucide" in site.http.get(f"{site.url}/licenses.txt").text
        screen.open(f"{site.url}/scenarios?setup=mafia/quick&players=6")
        screen.press("Host this scenario")
        screen.field("Your name").fill("Ann")
        screen.press("Open the lobby")
        host = screen.person(site)
        host.ask("add-bots", count=5)
        screen.press("Start")
        screen.sees("6 remain")
        play_until(over, host, [(screen, host)])
        screen.sees("Game over")
