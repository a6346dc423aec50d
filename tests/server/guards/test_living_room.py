"""35 phones behind one address, against the default limits on a clock that gives nothing back."""

import asyncio
import json
import logging

import httpx
from websockets.asyncio.client import connect

from tests.support.addresses import NEW_ROOM
from tests.support.hosting import PATIENCE, Server, envelope

PHONES = 35
FILES_OF_A_FIRST_LOAD = 50
MISTYPED = "BBBBBB"


class Phone:
    def __init__(self, server, http, number):
        self.http, self.name, self.token = http, f"Guest {number}", None
        self.rooms = f"ws://127.0.0.1:{server.port}/api/v1/rooms"
        self.sockets = []

    async def dial(self, code):
        socket = await connect(f"{self.rooms}/{code}/socket", proxy=None, max_queue=None)
        self.sockets.append(socket)
        await socket.send(json.dumps({"type": "hello", "token": self.token}))
        return json.loads(await socket.recv())["type"]

    async def load_the_page(self):
        """In one write, since an HTTP client would take most of this test's time."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.http.base_url.port)
        request = b"GET /api/v1/server HTTP/1.1\r\nHost: a\r\n"
        writer.write(b"\r\n".join([request] * FILES_OF_A_FIRST_LOAD) + b"Connection: close\r\n\r\n")
        assert (await reader.read()).count(b" 200 OK") == FILES_OF_A_FIRST_LOAD
        writer.close()

    async def arrive(self, code):
        await self.load_the_page()
        for _ in range(4):
            assert (await self.http.get(f"/rooms/{MISTYPED}")).status_code == 404
            assert await self.dial(MISTYPED) == "goodbye"
        guesses = [{"Duskmoot-Password": word} for word in ("moan", "mood", "moot", "moon")]
        opened = [await self.http.post("/rooms", json=NEW_ROOM, headers=each) for each in guesses]
        assert [response.status_code for response in opened] == [403, 403, 403, 201]
        assert await self.dial(code) == "snapshot"
        joined = await self.http.post(f"/rooms/{code}/members", json={"name": self.name})
        self.token = joined.json()["token"]

    async def chat(self):
        socket = self.sockets[-1]
        await socket.send(json.dumps(envelope("say", text="Hello")))
        while (kind := json.loads(await socket.recv())["type"]) == "update":
            pass
        return kind


async def evening(server):
    clients = [
        httpx.AsyncClient(
            base_url=f"{server.url}/api/v1", trust_env=False, verify=False, timeout=PATIENCE
        )
        for _ in range(PHONES)
    ]
    phones = [Phone(server, http, number) for number, http in enumerate(clients)]
    opened = await clients[0].post("/rooms", json=NEW_ROOM, headers={"Duskmoot-Password": "moon"})
    code = opened.json()["code"]
    await asyncio.gather(*(phone.arrive(code) for phone in phones))
    # The network drops three times, and the server still holds every socket from before.
    for _ in range(4):
        assert set(await asyncio.gather(*(phone.dial(code) for phone in phones))) == {"snapshot"}
    assert set(await asyncio.gather(*(phone.chat() for phone in phones))) == {"done"}
    await asyncio.gather(*(socket.close() for phone in phones for socket in phone.sockets))
    await asyncio.gather(*(http.aclose() for http in clients))


def test_35_phones_mistype_and_all_reconnect_at_once_and_meet_no_limit(tmp_path, caplog):
    with caplog.at_level(logging.WARNING), Server(tmp_path, creation_password="moon") as server:
        asyncio.run(asyncio.wait_for(evening(server), 5 * PATIENCE))
    assert [record.limit for record in caplog.records if hasattr(record, "limit")] == []
