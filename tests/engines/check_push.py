"""Web Push from end to end: Firefox subscribes, and decrypts what the server sends."""

import json
import threading
from base64 import urlsafe_b64encode
from uuid import uuid4

from websockets.sync.server import serve

from tests.support.hosting import wait_until
from tests.support.receivers import Receiver
from tests.support.tables import CAST, DAY_START, reach

SHOWN = """
return navigator.serviceWorker.ready
  .then((worker) => worker.getNotifications())
  .then((shown) => shown.map(({ title, body }) => [title, body]));
"""


class PushService:
    """The browser's side of Mozilla's push service. A `Receiver` is the server's side."""

    def __init__(self, endpoint):
        self._endpoint = endpoint

    def attend(self, socket):
        for asked in map(json.loads, socket):
            kind = asked.get("messageType")
            if kind == "hello":
                answer = {"uaid": uuid4().hex, "use_webpush": True}
            elif kind == "register":
                self._socket, self._channel, self.key = socket, asked["channelID"], asked["key"]
                answer = {"channelID": self._channel, "pushEndpoint": self._endpoint}
            else:
                continue
            socket.send(json.dumps({"messageType": kind, "status": 200, **answer}))

    def forward(self, headers, body):
        message = {
            "messageType": "notification",
            "channelID": self._channel,
            "version": uuid4().hex,
            "headers": {"encoding": headers["Content-Encoding"]},
            "data": urlsafe_b64encode(body).decode().rstrip("="),
        }
        self._socket.send(json.dumps(message))


def test_firefox_subscribes_and_shows_what_the_server_sends(window, server):
    host, players = server.seat(CAST, options=DAY_START, settings={"title": "Friday"})
    with Receiver(server) as receiver:
        service = PushService(f"{receiver.url}/push")
        with serve(
            service.attend, "127.0.0.1", 0, subprotocols=["push-notification"], close_timeout=0.5
        ) as sockets:
            threading.Thread(target=sockets.serve_forever, daemon=True).start()
            preferences = {
                "dom.push.serverURL": f"ws://127.0.0.1:{sockets.socket.getsockname()[1]}/",
                "dom.push.testing.allowInsecureServerURL": True,
                "dom.push.connection.enabled": True,
                "permissions.default.desktop-notification": 1,
                "alerts.useSystemBackend": False,
            }
            phone = window("firefox", preferences)
            phone.open(f"{server.url}/g/{host.code}#token={players[4].token}")
            phone.press("Menu", "Your seat")
            phone.tap("input", "Notify me on this device")
            phone.wait_for("input:checked", "Notify me on this device")
            phone.shoot("push")
            assert service.key.rstrip("=") == server.call("/server")["push_key"]

            phone.open(server.url)
            wait_until(lambda: players[4].member not in host.get()["online"])
            reach(server, host, "night 1")
            [request] = receiver.received("/push")
            service.forward(*request)
            shown = wait_until(lambda: phone.driver.execute_script(SHOWN))
            assert shown == [["Friday", "Night 1 has begun."]]
