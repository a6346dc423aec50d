import pytest

from tests.support.hosting import Person, RefusedRequestError, envelope


def test_a_refusal_over_http_has_the_id_of_its_request_if_that_can_be_read(server):
    host = server.open_room()
    for sender, body, expected in [
        (host, envelope("pause", "a1"), ("a1", "not-started")),
        (host, envelope("dance", "a2"), ("a2", "malformed")),
        (
            Person(server, host.code, token="wrong"),
            envelope("start", "a3"),
            ("a3", "unknown-token"),
        ),
        (Person(server, "BBBBBB", token="any"), envelope("start", "a4"), ("a4", "no-such-room")),
        (host, envelope("start", 5), (None, "malformed")),
    ]:
        with pytest.raises(RefusedRequestError) as refused:
            sender.post("/requests", body)
        assert (refused.value.body["id"], refused.value.reason) == expected
    with pytest.raises(RefusedRequestError) as refused:
        host.get("/nothing")
    assert refused.value.body["id"] is None
