"""The network between a phone and its server. A browser's offline mode leaves open sockets up."""

import asyncio
from contextlib import suppress


class Line:
    """A relay on loopback. It is `up`, `down`, or `one-way`, when only the answers are lost."""

    def __init__(self, server):
        self._server, self._state, self._ends = server, "up", set()
        self._listener = server.run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"

    def set(self, state):
        async def change():
            self._state = state
            for end in self._ends if state == "down" else ():
                end.transport.abort()

        self._server.run(change())

    def close(self):
        async def stop_listening():
            self._listener.close()

        self.set("down")
        self._server.run(stop_listening())

    async def _connect(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server.port)
        await asyncio.gather(
            self._carry(from_phone, to_server, ("up", "one-way")),
            self._carry(from_server, to_phone, ("up",)),
        )

    async def _carry(self, source, end, states):
        self._ends.add(end)
        with suppress(ConnectionError):
            while self._state != "down" and (data := await source.read(2**16)):
                if self._state in states:
                    end.write(data)
        self._ends.remove(end)
        end.close()
