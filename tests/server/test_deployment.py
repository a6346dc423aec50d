"""The nginx configuration of the manual, on loopback with a self-signed certificate."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.addresses import NEW_ROOM, proxied_server, receive
from tests.support.hosting import PATIENCE, envelope, wait_until

PAGE = Path(__file__).parents[2] / "docs/hosts/deployment.md"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=duskmoot "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
pytestmark = pytest.mark.skipif(not NGINX, reason="it needs nginx")


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in held]


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxy(tmp_path):
    """The ports for HTTP and HTTPS."""
    subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)
    with proxied_server(tmp_path, "wrong-codes-per-hour=1") as server:
        [site] = re.findall(r"```nginx\n(.*?)```", PAGE.read_text(), re.DOTALL)
        plain, secure = free_ports(2)
        for documented, here in {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{secure} ",
            "/etc/letsencrypt/live/games.example": str(tmp_path),
            "/var/log/nginx": str(tmp_path),
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in kinds)
        alone = "daemon off; master_process off; pid pid; events {}"
        (tmp_path / "nginx.conf").write_text(f"{alone} http {{ {folders}\n{site} }}")
        command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as nginx:
            try:
                wait_until(lambda: nginx.poll() is not None or answers(secure))
                yield plain, secure
            finally:
                nginx.terminate()


def test_a_game_is_played_through_the_documented_proxy(proxy, tmp_path):
    plain, secure = proxy
    origin = f"https://127.0.0.1:{secure}"
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    with httpx.Client(
        base_url=f"{origin}/api/v1", verify=trust, trust_env=False, timeout=PATIENCE
    ) as http:
        moved = http.get(f"http://127.0.0.1:{plain}/g/BBBBBB")
        assert moved.headers["location"] == "https://127.0.0.1/g/BBBBBB"
        host = http.post("/rooms", json=NEW_ROOM, headers={"Origin": origin}).json()
        address = f"wss://127.0.0.1:{secure}/api/v1/rooms/{host['code']}/socket"
        with connect(address, ssl=trust, origin=origin, proxy=None) as opened:
            opened.send(json.dumps({"type": "hello", "token": host["token"]}))
            assert receive(opened)["type"] == "snapshot"
            opened.send(json.dumps(envelope("say", text="Hello")))
            assert receive(opened)["posts"][0]["text"] == "Hello"
        with pytest.raises(InvalidStatus, match="403"):
            connect(
                address, ssl=trust, origin=origin.replace("https", "http"), proxy=None
            ).__enter__()
        assert http.post("/replays", content=b" " * 3_000_000).json()["type"] == "refusal"
        forged = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 2)]
        assert [http.get("/rooms/BBBBBB", headers=each).status_code for each in forged] == [
            404,
            429,
        ]
    log = (tmp_path / "duskmoot.log").read_text()
    assert ("POST 201" in log, host["code"] in log) == (True, False)
