"""A setup that is hard to work out costs little, and keeps nobody else out of the Studio."""

import asyncio
import signal

import pytest

from duskmoot.rulesets import SETUPS
from duskmoot.server.studio import Studio
from duskmoot.setups.odds import chances

SMALL = "ruleset: mafia\nmax_players: 5\nroles: {5: [mafia]}\n"


def weighted_unique(count):
    roles = ", ".join(f"R{n}: {{side: citizens, unique: true}}" for n in range(count))
    weights = ", ".join(f"R{n}: {n + 1}" for n in range(count))
    return SETUPS.parse(
        f"ruleset: mafia\ndefine: {{roles: {{{roles}}}}}\nsets: {{All: {{{weights}}}}}\n"
        "default: '#All'\nroles: {5: [mafia]}\n"
    )


def test_a_hopeless_calculation_is_given_up_at_once(monkeypatch):
    followed, outcomes = [], chances._outcomes
    monkeypatch.setattr(chances, "_outcomes", lambda *way: followed.append(1) or outcomes(*way))
    forecast = weighted_unique(200).forecast(5)
    assert not forecast.exact
    assert sum(forecast.chances.values()) == pytest.approx(5)
    assert len(followed) < 10


def test_a_dozen_weighted_unique_roles_are_still_worked_out_exactly():
    assert weighted_unique(12).forecast(8).exact


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="it holds a process still")
def test_one_clients_endless_checks_leave_another_client_a_worker():
    async def story():
        studio = Studio(lambda: 0)
        async with studio.running():
            await studio.review(SMALL, "greedy")
            studio.checker.process.send_signal(signal.SIGSTOP)
            stuck = [asyncio.create_task(studio.review(SMALL, "greedy")) for _ in range(5)]
            await asyncio.sleep(0)
            assert (await studio.review(SMALL, "other")).scenario
            assert not any(check.done() for check in stuck)
            studio.checker.process.send_signal(signal.SIGCONT)
            assert all(review.scenario for review in await asyncio.gather(*stuck))

    asyncio.run(story())
