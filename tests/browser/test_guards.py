"""The guards as a browser meets them. Any browser test fails on a breach of the security policy."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.addresses import proxied_server

pytestmark = pytest.mark.browser

INJECT = """() => new Promise((done) => {
    const blocked = new Set();
    addEventListener("securitypolicyviolation", (event) => {
        if (blocked.add(event.effectiveDirective).size === 4) done([...blocked].sort());
    });
    document.body.insertAdjacentHTML("beforeend",
        '<img src="data:," onerror="window.ran = true"><p style="color: red"></p>');
    document.head.append(Object.assign(document.createElement("script"), {text: "window.ran = 1"}));
})"""
TRESPASS = """async ([api, code]) => {
    const body = JSON.stringify({name: "Mallory"});
    await fetch(`${api}/rooms/${code}/members`, {method: "POST", mode: "no-cors", body});
    const socket = new WebSocket(`${api.replace("http", "ws")}/rooms/${code}/socket`);
    return new Promise((done) => { socket.onopen = socket.onclose = (event) => done(event.type); });
}"""


def test_markup_that_got_into_the_page_would_not_run(device, server):
    screen = device().open(server.url)
    screen.sees("Host a game")
    assert screen.faults == []
    blocked = screen.page.evaluate(INJECT)
    assert blocked == ["img-src", "script-src-attr", "script-src-elem", "style-src-attr"]
    assert screen.page.evaluate("() => window.ran") is None
    screen.faults.clear()


def test_a_page_of_another_origin_can_neither_join_nor_watch(device, server):
    host, screen = server.open_room(), device()
    with ThreadingHTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, args=[0.01]).start()
        try:
            screen.open(f"http://127.0.0.1:{other.server_port}")
            outcome = screen.page.evaluate(TRESPASS, [f"{server.url}/api/v1", host.code])
        finally:
            other.shutdown()
    assert (outcome, len(host.get()["room"]["members"])) == ("close", 1)
    screen.faults.clear()


def test_a_page_that_is_refused_for_a_limit_gets_in_once_there_is_room(device, tmp_path):
    with proxied_server(tmp_path, "sockets-per-room=1") as server:
        host, screen = server.open_room(name="Hildegard"), device()
        with host.connect(), screen.page.expect_websocket() as dialled:
            screen.open(f"{server.url}/g/{host.code}")
            while not dialled.value.is_closed():
                screen.page.wait_for_timeout(20)
        screen.sees("Hildegard")
