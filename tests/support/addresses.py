"""Clients at many addresses, as a server behind a proxy on loopback sees them."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect

from duskmoot.rooms.model.quotas import Quotas
from tests.support.hosting import PATIENCE, Server

NEW_ROOM = {"name": "Host", "setup": {"type": "built-in", "id": "mafia/standard"}}


def proxied_server(folder, *limits, **config):
    return Server(folder, trusted_proxies=("127.0.0.1",), quotas=Quotas.parse(limits), **config)


class Client:
    def __init__(self, site, address):
        self.site, self.headers = site, {"X-Forwarded-For": address}

    def request(self, method, path, token=None, headers=None, **options):
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        headers = self.headers | bearer | (headers or {})
        url = f"{self.site.url}/api/v1{path}"
        return self.site.http.request(method, url, headers=headers, **options)

    def get(self, path, token=None):
        return self.request("GET", path, token)

    def open_room(self, **headers):
        return self.request("POST", "/rooms", json=NEW_ROOM, **headers)

    def dial(self, code, **options):
        """A socket that has not said hello."""
        address = f"ws://127.0.0.1:{self.site.port}/api/v1/rooms/{code}/socket"
        return connect(address, proxy=None, additional_headers=self.headers, **options)

    @contextmanager
    def greet(self, code, token=None, **options):
        """A socket, with the first frame that it got as `first`."""
        with self.dial(code, **options) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            socket.first = receive(socket)
            yield socket

    def first_frame(self, code, token=None, **options):
        with self.greet(code, token, **options) as socket:
            return socket.first.get("reason", socket.first["type"])


def receive(socket):
    return json.loads(socket.recv(PATIENCE))


def verdict(response):
    return response.status_code, response.json().get("reason")
