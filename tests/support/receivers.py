"""Stand-ins on loopback for a chat's webhook, a push service, and a browser behind that."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Receiver(ThreadingHTTPServer):
    """It gives its `answers` in turn, each a status or a status and headers, and then 201."""

    def __init__(self, *servers):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests, self.answers, self.servers = [], [], servers
        self.answering = threading.Event()
        self.answering.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def received(self, path):
        """The requests for a path since the last call, once all that is due has been sent."""
        for server in self.servers:
            server.run(server.service.notifier.finish())
        found = [(headers, body) for to, headers, body in self.requests if to == path]
        self.requests = [request for request in self.requests if request[0] != path]
        return found

    def posts(self, path="/hook"):
        return [json.loads(body)["content"] for _, body in self.received(path)]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, self.headers, body))
        self.server.answering.wait()
        answer = self.server.answers.pop(0) if self.server.answers else 201
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        self.send_response(status)
        for name, value in {"Location": "/elsewhere", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Subscription:
    def __init__(self, receiver, path):
        self._receiver, self._path = receiver, path
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self._auth}
        self.keys = {key: urlsafe_b64encode(raw).decode().rstrip("=") for key, raw in keys.items()}
        self.endpoint = receiver.url + path

    @classmethod
    def of(cls, person, receiver):
        made = cls(receiver, f"/push/{person.member}")
        person.ask("subscribe", endpoint=made.endpoint, keys=made.keys)
        return made

    def messages(self):
        """Decrypted, as the browser would hand them to the service worker."""
        self.last = self._receiver.received(self._path)
        secrets = {"private_key": self._key, "auth_secret": self._auth}
        return [http_ece.decrypt(body, **secrets).decode() for _, body in self.last]

    def notifications(self):
        return [json.loads(message)["body"] for message in self.messages()]
