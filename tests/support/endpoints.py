"""A scripted stand-in on loopback for an OpenAI-compatible endpoint."""

import json
import random
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

TOKENS_IN, TOKENS_OUT = 100, 10


def instance(schema, dice=None, text="Hello."):
    """A value that the schema allows: by lot with dice, and otherwise the first."""
    pick = dice.choice if dice else lambda options: options[0]
    match schema:
        case {"anyOf": ways}:
            return instance(pick(ways), dice, text)
        case {"enum": values}:
            return pick(values)
        case {"properties": parts}:
            return {key: instance(part, dice, text) for key, part in parts.items()}
        case {"items": items}:
            count = pick(range(schema["maxItems"], schema["minItems"] - 1, -1))
            return (dice or random.Random(0)).sample(items.get("enum", []), count)
    return {"null": None, "string": text, "boolean": True}[schema["type"]]


class Request(NamedTuple):
    headers: dict
    body: dict
    at: float

    @property
    def schema(self):
        return self.body["response_format"]["json_schema"]["schema"]

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])

    @property
    def is_turn(self):
        """It is not the check that comes before the games."""
        return len(self.body["messages"]) > 1


def completion(content, finish_reason="stop", **message):
    """The status, headers and body of an answer."""
    content = json.dumps(content) if isinstance(content, dict) else content
    choice = {"message": {"role": "assistant", "content": content, **message}}
    usage = {"prompt_tokens": TOKENS_IN, "completion_tokens": TOKENS_OUT}
    return 200, {}, {"choices": [choice | {"finish_reason": finish_reason}], "usage": usage}


def error(status, message="No.", **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return status, named, {"error": {"message": message}}


def legal(request):
    return completion(instance(request.schema))


class ScriptedEndpoint(ThreadingHTTPServer):
    """It gives its `script` in turn, and then what `usually` gives.

    Each is an answer, a function from the request to one, or `None` to hang up.
    """

    def __init__(self, *script, usually=legal):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.usually, self.requests = [*script], usually, []
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()

    @property
    def turns(self):
        return [request for request in self.requests if request.is_turn]

    def held(self, request):
        """A legal answer, once the test has released it."""
        self.released.wait()
        return legal(request)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request({k.lower(): v for k, v in self.headers.items()}, body, time.monotonic())
        server.requests.append(request)
        answer = server.script.pop(0) if server.script else server.usually
        answer = answer(request) if callable(answer) else answer
        if self.path != "/v1/chat/completions":
            answer = error(404, "Not found")
        if answer is not None:
            status, headers, body = answer
            content = body if isinstance(body, bytes) else json.dumps(body).encode()
            with suppress(ConnectionError):
                self.send_response(status)
                for name, value in {"Content-Type": "application/json", **headers}.items():
                    self.send_header(name, value)
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

    def log_message(self, *_):
        pass
