"""Every way in which a model's turn can fail, against a scripted endpoint."""

import asyncio
import time
from email.utils import formatdate

import pytest

from duskmoot import Act, Viewpoint
from duskmoot.agents.models import Situation, seat_text
from duskmoot.agents.models.endpoint import Endpoint
from duskmoot.agents.models.player import take_turn
from duskmoot.agents.models.settings import Model
from tests.agents.models.test_seat_text import NAMES, village
from tests.support.endpoints import ScriptedEndpoint, completion, error

GOOD = completion({"notes": "Bo first.", "answers": {"divine": {"target": "Bo"}}})
KEY = "sk-not-a-real-key"


def turns(server, count=1, seconds=30, **settings):
    text = seat_text(Situation.of(Viewpoint(village(), 0), NAMES))

    async def take():
        endpoint = Endpoint("small", Model(model="smol", url=server.url, **settings))
        try:
            return [await take_turn(endpoint, text, seconds) for _ in range(count)]
        finally:
            await endpoint.close()

    return asyncio.run(take())


def faults(turn):
    return [call.fault for call in turn.calls]


def test_a_good_answer_takes_one_call():
    with ScriptedEndpoint(GOOD) as server:
        [turn] = turns(server, max_tokens=77, parameters={"temperature": 0.5})
    [command], [call], [request] = turn.answer.commands, turn.calls, server.requests
    assert (type(command), command.choices, turn.answer.notes) == (Act, (1,), "Bo first.")
    assert (call.fault, call.tokens_in, call.tokens_out) == (None, 100, 10)
    sent = {key: request.body[key] for key in ("model", "max_tokens", "temperature")}
    assert sent == {"model": "smol", "max_tokens": 77, "temperature": 0.5}
    assert "divine" in request.schema["properties"]["answers"]["properties"]


FAILURES = {
    "prose": (completion("I pick Bo."), "malformed"),
    "nothing": (completion(None), "malformed"),
    "cut off": (completion('{"answers": {"divine": "Bo"}}', "length"), "cut-off"),
    "illegal": (completion({"answers": {"divine": {"target": "Ann"}}}), "illegal"),
    "a refusal": (completion(None, refusal="I cannot lie."), "refused"),
    "filtered": (completion("", "content_filter"), "refused"),
    "a bad request": (error(400), "refused"),
    "a limit with no time": (error(429), "refused"),
    "an outage": (error(500), "failed"),
    "a redirect": (error(307, Location="/elsewhere"), "failed"),
    "a web page": ((200, {"Content-Type": "text/html"}, b"<html>\xff"), "failed"),
    "no choices": ((200, {}, {"choices": []}), "failed"),
    "a hang-up": (None, "failed"),
}


@pytest.mark.parametrize(("answer", "fault"), FAILURES.values(), ids=FAILURES)
def test_a_failure_gets_one_more_try_and_no_third(answer, fault, monkeypatch):
    monkeypatch.setattr("duskmoot.agents.models.player.OUTAGE_PAUSE_SECONDS", 0)
    monkeypatch.setattr("duskmoot.agents.models.player.BUSY_PAUSE_SECONDS", 0)
    with ScriptedEndpoint(answer, GOOD, answer, answer) as server:
        mended, lost = turns(server, 2)
    assert (faults(mended), mended.answer is None) == ([fault, None], False)
    assert (faults(lost), lost.answer) == ([fault, fault], None)
    assert len(server.requests) == 4


def test_the_second_try_is_told_what_was_wrong():
    with ScriptedEndpoint(FAILURES["illegal"][0], GOOD) as server:
        turns(server)
    assert ["not on offer" in request.text for request in server.requests] == [False, True]


def test_a_late_answer_is_not_waited_for():
    with ScriptedEndpoint() as server:
        server.usually = server.held
        [turn] = turns(server, timeout=0.05)
        [hurried] = turns(server, seconds=0.05)
    assert (faults(turn), turn.answer) == (["late", "late"], None)
    assert (faults(hurried), hurried.answer) == (["late"], None)


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_waited_out_and_costs_no_try(status):
    with ScriptedEndpoint(error(status, Retry_After="0.3"), completion("?"), GOOD) as server:
        [turn] = turns(server)
    assert faults(turn) == [None, "malformed", None]
    assert server.requests[1].at - server.requests[0].at >= 0.3


@pytest.mark.parametrize("wait", ["3600", formatdate(time.time() + 86_000, usegmt=True)], ids="sd")
def test_a_long_retry_after_is_obeyed_by_later_turns_and_holds_none_up(wait):
    with ScriptedEndpoint(error(429, Retry_After=wait)) as server:
        first, second = turns(server, 2)
    assert (faults(first), faults(second)) == ([None, "late"], ["late"])
    assert len(server.requests) == 1


def test_a_limit_that_names_no_time_is_not_tried_again_at_once(monkeypatch):
    monkeypatch.setattr("duskmoot.agents.models.player.BUSY_PAUSE_SECONDS", 0.2)
    with ScriptedEndpoint(error(429), GOOD) as server:
        turns(server)
    assert server.requests[1].at - server.requests[0].at >= 0.2


def test_a_placeholder_for_a_key_does_not_garble_the_answer(monkeypatch):
    monkeypatch.setenv("SMALL_KEY", "a")
    with ScriptedEndpoint(GOOD) as server:
        assert faults(*turns(server, key_env="SMALL_KEY")) == [None]


def test_an_answer_may_come_in_parts():
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": "{Ann?}"}]}
    said = {"type": "text", "text": '{"answers": {"divine": "Bo"}}'}
    with ScriptedEndpoint(completion([thought, said])) as server:
        assert faults(*turns(server)) == [None]


def test_an_endpoint_that_always_says_later_is_given_up():
    with ScriptedEndpoint(usually=error(429, Retry_After="0")) as server:
        [turn] = turns(server)
    assert faults(turn) == [None, None, None, "refused", "refused"]


def test_only_the_named_key_is_sent_and_no_echo_of_it_is_kept(monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(variable, "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: ambient")
    monkeypatch.setenv("SMALL_KEY", f"{KEY}\n")
    echo = completion({"notes": KEY, "answers": {"divine": "Bo"}})
    with ScriptedEndpoint(GOOD, error(401, f"Bad key {KEY}"), echo) as server:
        turns(server)
        [turn] = turns(server, key_env="SMALL_KEY")
    without, keyed, _ = (request.headers for request in server.requests)
    assert (without.get("authorization"), keyed["authorization"]) == (None, f"Bearer {KEY}")
    assert "ambient" not in repr(server.requests)
    assert KEY not in repr(turn)


def test_an_endpoint_without_schemas_or_counts_or_max_tokens_is_served():
    status, headers, body = GOOD
    uncounted = status, headers, {"choices": body["choices"]}
    with ScriptedEndpoint(error(400, "Use 'max_completion_tokens' instead."), uncounted) as server:
        [turn] = turns(server, schema=False)
    assert faults(turn) == [None]
    assert turn.calls[0].tokens_in > len(server.requests[1].text) / 4
    assert server.requests[1].body.keys() == {"model", "messages", "max_completion_tokens"}
