import pytest
from websockets.exceptions import InvalidStatus

from tests.support.addresses import Client, proxied_server, verdict


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with proxied_server(tmp_path_factory.mktemp("origins"), origin="https://Games.test") as server:
        yield Client(server, "192.0.2.1")


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://192.168.1.20:8000", "Host": "192.168.1.20:8000"},
        {"Origin": "http://[fd00::1]:8000", "Host": "[fd00::1]:8000"},
        {"Origin": "https://games.test"},
        {"Origin": "https://other.test", "Host": "other.test:443", "X-Forwarded-Proto": "https"},
        {"Origin": "https://other.test", "Host": "other.test"},
        {"Origin": "https://other.test", "Sec-Fetch-Site": "same-origin"},
        {"Origin": "null"},
    ],
)
def test_programs_and_the_servers_own_pages_may_change_things(client, headers):
    assert client.open_room(headers=headers).status_code == 201


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.test"},
        {"Origin": "https://games.test.evil.test"},
        {"Origin": "https://games.test:8443", "Sec-Fetch-Site": "same-site"},
        {"Origin": "http://192.168.1.20:9000", "Host": "192.168.1.20:8000"},
        {"Origin": "http://games.test", "Host": "games.test", "X-Forwarded-Proto": "https"},
        {"Origin": "null", "Content-Type": "text/plain"},
        {"Origin": ""},
    ],
)
def test_other_sites_pages_may_not(client, headers):
    assert verdict(client.open_room(headers=headers)) == (403, "foreign-origin")


def test_a_socket_opens_only_for_programs_and_the_servers_own_pages(client):
    code = client.open_room().json()["code"]
    for origin in (None, client.site.url, "https://games.test"):
        assert client.first_frame(code, origin=origin) == "snapshot"
    for origin in ("https://evil.test", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            client.first_frame(code, origin=origin)


def test_no_other_site_is_given_leave_to_read_or_to_send_json(client):
    asking = {"Origin": "https://evil.test", "Access-Control-Request-Method": "POST"}
    for method, path in [("OPTIONS", "/rooms"), ("GET", "/server")]:
        answer = client.request(method, path, headers=asking)
        assert [name for name in answer.headers if name.startswith("access-control")] == []


def test_every_answer_carries_the_policy_whatever_the_host_header_says(client):
    for answer in (
        client.get("/server"),
        client.get("/nothing"),
        client.request("PUT", "/rooms"),
        client.open_room(headers={"Origin": "https://evil.test"}),
        client.site.http.get(client.site.url),
        client.site.http.get(client.site.url, headers={"Host": "a; script-src *"}),
    ):
        policy = answer.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'")
        assert not any(word in policy for word in ("*", "unsafe", "data:"))
        assert answer.headers["referrer-policy"] == "no-referrer"
