"""A seeded user who taps twice, goes back, reloads and drops offline plays whole games.

It must never meet a blank screen or a console error, act twice, lose typed text, or post to a
channel that it did not choose. What it did is printed, and so shown with a failure.
"""

import os
from contextlib import closing
from random import Random

import pytest

from duskmoot.rooms.model.quotas import Quotas
from duskmoot.rulesets import RULESETS
from tests.browser.clumsy import parts
from tests.browser.clumsy.hand import SMALL_PHONE, Hand
from tests.browser.clumsy.line import Line
from tests.browser.clumsy.user import User
from tests.support.hosting import Server

pytestmark = pytest.mark.browser

SHORT_GAMES = [
    # This seed deals the player a private channel.
    ("player", "werewolf/default", 2),
    ("host", "werewolf/default", 4),
    ("narrator", "mafia/quick", 1),
]
MORE_GAMES = [
    (part, ruleset, int(seed))
    for seed in os.environ.get("DUSKMOOT_CLUMSY_SEEDS", "").split()
    for ruleset in RULESETS
    for part in ("player", "host", "narrator")
]


@pytest.fixture
def server(tmp_path):
    """Its clock stands still within a step, so a limit by the minute would never let up."""
    with Server(tmp_path, allowed_hosts=("127.0.0.1",), quotas=Quotas.parse(["all=off"])) as site:
        yield site


@pytest.mark.parametrize(("part", "game", "seed"), MORE_GAMES or SHORT_GAMES)
def test_a_clumsy_user_comes_to_no_harm(device, server, tmp_path, part, game, seed):
    dice = Random(f"{part} {game} {seed}")
    server.seed = f"{seed:016}"
    setup = dice.choice([s for s in server.call("/setups") if game in (s["id"], s["ruleset"])])
    print(setup["id"])
    screen = device(SMALL_PHONE, has_touch=True, is_mobile=True)
    with closing(Line(server)) as line:
        user = User(Hand(screen, line, tmp_path / "games.db", dice))
        try:
            getattr(parts, part)(user, server, setup)
            screen.sees("Game over")
            if part == "player" and not MORE_GAMES:
                assert len({channel for channel, _ in user.sent}) > 1
        finally:
            screen.page.screenshot(path=tmp_path / "last.png")
            print(dict(user.hand.done), user.sent, f"The last screen is in {tmp_path}.")
