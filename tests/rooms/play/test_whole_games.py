import pytest

from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.hosting import ServerProcess, wait_until


def play_on(server, host):
    """Let every deadline pass until the game is over."""
    for _ in range(2000):
        projection = host.get()
        if projection["room"]["stage"] == "over":
            return projection
        assert not projection["countdown"]["fault"]
        server.advance((projection["countdown"]["ends_at"] - server.now) / 1000)
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("ruleset", [name for name in RULESETS if SETUPS.built_ins(name)])
def test_a_silent_person_and_bots_play_to_the_end_and_a_tab_keeps_up(server, ruleset):
    setup = SETUPS.standard(ruleset)
    host = server.open_room(setup.id)
    host.ask("add-bots", count=max(setup.min_players, 7) - 1, bot="random")
    with host.connect() as tab:
        host.ask("start")
        final = play_on(server, host)
        tab.sync()
    assert final["view"]["seed"]
    assert all(seat["identity"]["role"] for seat in final["view"]["seats"])
    assert tab.projection | {"now": 0} == final | {"now": 0}


def test_updates_add_up_to_the_snapshot_that_a_new_tab_gets(server):
    host = server.open_room("mafia/standard")
    host.ask("add-bots", count=9, bot="random")
    host.ask("start")
    with host.connect() as tab:
        while host.phase != "day 1":
            host.close_step()
            server.advance(0)
            tab.sync()
            assert tab.projection | {"now": 0} == host.get() | {"now": 0}
        assert [frame["type"] for frame in tab.frames].count("snapshot") == 1
        log = tab.projection["log"]
    assert [entry["number"] for entry in log] == list(range(1, len(log) + 1))


def test_a_killed_server_loses_nothing_that_it_acknowledged(tmp_path):
    with ServerProcess(tmp_path) as site:
        host = site.open_room("mafia/quick")
        players = [host, *(host.invite(name) for name in "ABCD")]
        host.ask("set-options", options={"night_seconds": 3600})
        host.ask("start")
        by_role = {p.view["seats"][p.view["seat"]]["identity"]["role"]: p for p in players}
        mafia, victim = by_role["mafia"], by_role["citizen"].view["seat"]
        step = mafia.step
        mafia.act("kill", victim, id="the shot")
        site.kill()
        site.start()
        assert mafia.view["prompts"][0]["chosen"] == [victim]
        host.ask("extend", step=step, until=host.get()["now"] + 1000)
        wait_until(lambda: host.phase.startswith("day"))
        assert victim not in host.living
        assert mafia.act("kill", victim, id="the shot", step=step)["type"] == "done"
        assert host.facts.count("died") == 1
