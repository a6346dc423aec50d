"""The nginx configuration of the manual, on loopback with a self-signed certificate."""

import asyncio
import json
import ssl
from contextlib import ExitStack

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from duskmoot.rooms.model.quotas import Quotas
from tests.support.addresses import NEW_ROOM, proxied_server
from tests.support.hosting import PATIENCE, Person, Server, ServerProcess, envelope
from tests.support.nginx import MISSING, Nginx, program

pytestmark = pytest.mark.skipif(not program(), reason=MISSING)


@pytest.fixture
def proxy(tmp_path):
    with proxied_server(tmp_path, "wrong-codes-per-hour=1") as server, Nginx([server]) as nginx:
        yield nginx


async def answers(address, frames, **options):
    """Not by the threaded client, which under TLS 1.3 now and then never sends its request."""
    found = []
    async with asyncio.timeout(PATIENCE), connect(address, proxy=None, **options) as socket:
        for frame in frames:
            await socket.send(json.dumps(frame))
            found.append(json.loads(await socket.recv()))
    return found


def test_a_game_is_played_through_the_documented_proxy(proxy):
    plain, secure = proxy.plain_port, proxy.port
    origin = f"https://127.0.0.1:{secure}"
    trust = ssl.create_default_context(cafile=proxy.folder / "fullchain.pem")
    with httpx.Client(
        base_url=f"{origin}/api/v1", verify=trust, trust_env=False, timeout=PATIENCE
    ) as http:
        moved = http.get(f"http://127.0.0.1:{plain}/g/BBBBBB")
        assert moved.headers["location"] == "https://127.0.0.1/g/BBBBBB"
        host = http.post("/rooms", json=NEW_ROOM, headers={"Origin": origin}).json()
        address = f"wss://127.0.0.1:{secure}/api/v1/rooms/{host['code']}/socket"
        frames = {"type": "hello", "token": host["token"]}, envelope("say", text="Hello")
        snapshot, update = asyncio.run(answers(address, frames, ssl=trust, origin=origin))
        assert (snapshot["type"], update["posts"][0]["text"]) == ("snapshot", "Hello")
        with pytest.raises(InvalidStatus, match="403"):
            asyncio.run(answers(address, (), ssl=trust, origin=origin.replace("https", "http")))
        assert http.post("/replays", content=b" " * 3_000_000).json()["type"] == "refusal"
        forged = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 2)]
        assert [http.get("/rooms/BBBBBB", headers=each).status_code for each in forged] == [
            404,
            429,
        ]
    log = (proxy.folder / "duskmoot.log").read_text()
    assert ("POST 201" in log, host["code"] in log) == (True, False)


def test_a_rooms_players_reach_one_node_and_go_on_at_the_other_when_it_dies(postgres):
    database, flags = postgres.new_database(), ("--limit", "all=off")
    with ExitStack() as stack:
        mortal = stack.enter_context(ServerProcess(database, *flags))
        survivor = stack.enter_context(Server(database, quotas=Quotas.parse(["all=off"])))
        proxy = stack.enter_context(Nginx([mortal, survivor], tls=False))

        def sockets_on_survivor(code):
            live = survivor.manager.live_rooms.get(code)
            return len(live.subscribers) if live else 0

        # By how many of its three sockets reached the survivor. Codes are random.
        tables = {}
        for _ in range(30):
            host = proxy.open_room()
            people = [host, host.invite("Ann"), Person(proxy, host.code)]
            tabs = [stack.enter_context(person.connect(changes=True)) for person in people]
            assert tabs[0].ask("say", id="first", text="before")["type"] == "done"
            tables[sockets_on_survivor(host.code)] = people, tabs
            if len(tables) > 1:
                break
        assert tables.keys() == {0, 3}
        (people, orphans), (_, untouched) = tables[0], tables[3]
        assert people[0].code not in survivor.manager.live_rooms

        mortal.kill()
        with pytest.raises(ConnectionClosed):
            orphans[0].until("goodbye")
        assert untouched[0].ask("say", text="still here")["type"] == "done"
        tabs = [stack.enter_context(person.connect(changes=True)) for person in people]
        assert sockets_on_survivor(people[0].code) == 3
        assert tabs[0].ask("say", id="first", text="before")["type"] == "done"
        people[1].say("meanwhile")

        # Once it is back, newcomers reach it again, and the room is on both nodes.
        mortal.start()
        late = stack.enter_context(people[1].connect(changes=True))
        assert sockets_on_survivor(people[0].code) == 3
        late.ask("say", text="after")
        for tab in (*tabs, late):
            while len(tab.projection["posts"]) < 3:
                tab.receive()
            assert [p["text"] for p in tab.projection["posts"]] == ["before", "meanwhile", "after"]
