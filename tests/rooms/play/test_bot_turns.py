import pytest

from duskmoot.rulesets import RULESETS, SETUPS


@pytest.fixture(autouse=True)
def _fixed_deal(server):
    """A few deals end before any bot has had a reason to speak."""
    server.seed = "bots"


def hosted(server, setup, players):
    host = server.open_room(setup)
    host.ask("add-bots", count=players - 1)
    host.ask("start")
    return host


def let_time_pass(server, projection):
    assert not projection["countdown"]["fault"]
    server.advance((projection["countdown"]["ends_at"] - server.now) / 1000)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_default_bots_talk_and_play_on_through_a_restart(server, ruleset):
    setup = SETUPS.standard(ruleset)
    host, restarted = hosted(server, setup.id, max(setup.min_players, 7)), False
    for _ in range(500):
        if (projection := host.get())["room"]["stage"] == "over":
            break
        if not restarted and "declared" in host.facts:
            server.restart()
            restarted = True
        let_time_pass(server, projection)
    assert projection["room"]["stage"] == "over"
    assert "declared" in host.facts


def test_bots_leave_the_deciding_vote_until_the_person_has_voted(server):
    host = hosted(server, "witchhunt/standard", 9)
    assert "voted" in host.facts
    assert "condemned" not in host.facts
    votes = [*host.view["polls"][0]["votes"].values()]
    leader = max(votes, key=votes.count)[0]
    host.act("vote", leader if leader != host.view["seat"] else (leader + 1) % 9)
    assert "condemned" in host.facts
