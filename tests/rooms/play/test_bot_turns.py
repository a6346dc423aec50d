from itertools import pairwise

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
    server.do_what_is_due()
    return host


def wait(server, seconds):
    for _ in range(seconds // 2):
        server.advance(2)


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
    wait(server, 100)
    assert "voted" in host.facts
    assert "condemned" not in host.facts
    votes = [*host.view["polls"][0]["votes"].values()]
    leader = max(votes, key=votes.count)[0]
    host.act("vote", leader if leader != host.view["seat"] else (leader + 1) % 9)
    wait(server, 40)
    assert "condemned" in host.facts


def test_a_person_who_votes_first_may_argue_afterwards(server):
    host = hosted(server, "hollow/standard", 9)
    while not any(prompt["ability"] == "vote" for prompt in host.view["prompts"]):
        host.close_step()
    wait(server, 90)
    other = next(seat for seat in host.living if seat != host.view["seat"])
    host.act("vote", other)
    step = host.view["step"]["number"]
    for _ in range(2):
        wait(server, 8)
        assert host.view["step"]["number"] == step
        host.ask("declare", statement="accuse", target=other)
    wait(server, 20)
    assert "condemned" in host.facts


def test_by_day_bots_make_one_move_at_a_time_with_a_moment_between(server):
    host = hosted(server, "mafia/mountainous", 10)
    moves = []
    for _ in range(12):
        moves.append(sum(fact in ("voted", "declared") for fact in host.facts))
        server.advance(1)
    assert moves[:2] == [0, 0]
    assert all(later - earlier <= 1 for earlier, later in pairwise(moves))
    assert moves[-1] >= 3


def test_a_host_who_ends_the_day_does_not_cost_the_bots_their_votes(server):
    host = hosted(server, "mafia/mountainous", 10)
    host.ask("close-step", step=host.view["step"]["number"])
    assert host.facts.count("voted") >= 9
    assert "condemned" in host.facts


def test_a_person_who_never_votes_does_not_stop_a_majority_at_the_deadline(server):
    host = hosted(server, "witchhunt/standard", 9)
    let_time_pass(server, host.get())
    assert "condemned" in host.facts


def test_bots_stand_still_in_a_pause_and_go_on_after_it(server):
    host = hosted(server, "mafia/mountainous", 10)
    host.ask("pause")
    wait(server, 20)
    assert {"declared", "voted"}.isdisjoint(host.facts)
    host.ask("resume")
    wait(server, 40)
    assert "voted" in host.facts


def test_bot_killers_say_whom_they_want_and_move_to_the_pick_of_the_person_among_them(server):
    def kills(host):
        return [prompt for prompt in host.view["prompts"] if prompt["kind"] == "team"]

    for _ in range(20):
        host = hosted(server, "langrensha/nine", 9)
        if "group-met" in host.facts:
            break
        server.seed += "+"
    while not kills(host):
        let_time_pass(server, host.get())
    (prompt,), (poll,) = kills(host), host.view["polls"]
    killers = {*map(int, poll["votes"]), host.view["seat"]}
    taken = {seat for seats in poll["votes"].values() for seat in seats}
    victim = min({*host.living} - killers - taken)
    host.act(prompt["ability"], victim)
    assert [*host.view["polls"][0]["votes"].values()] == [[victim]] * 3
    proposal, *_, assent = host.posts
    names = [member["name"] for member in host.get()["room"]["members"]]
    assert proposal.startswith(f"I say {names[min(taken)]}")
    assert assent == f"Fine by me: {names[victim]}."


def test_bots_are_named_in_the_language_of_whoever_seats_them(server):
    host = server.open_room("langrensha/nine")
    host.ask("add-bots", count=2, language="zh")
    host.ask("add-bots", language="xx")
    names = [member["name"] for member in host.get()["room"]["members"]]
    assert names[1:] == ["青松", "白桦", "翠竹"]


def test_the_clock_of_a_bots_speech_does_not_start_again_as_it_talks(server):
    server.seed = "speeches"
    host, clocks = hosted(server, "langrensha/nine", 9), {}
    while len(clocks) < 3:
        projection, step = host.get(), host.view["step"]
        if step.get("speaker") not in (None, host.view["seat"]):
            assert not host.view["prompts"]
            clocks.setdefault(step["number"], set()).add(projection["countdown"]["ends_at"])
            server.advance(1)
        else:
            host.close_step()
    assert {len(ends) for ends in clocks.values()} == {1}
