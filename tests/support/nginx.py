"""The nginx configuration of the manual, on loopback. Run as a module, it installs nginx."""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.hosting import Site, wait_until
from tests.support.ports import free_port

PAGE = Path(__file__).parents[2] / "docs/hosts/deployment.md"
CONDA_PREFIX = Path(sys.prefix) / "nginx"
MISSING = "The tests of the proxy need `nginx` on PATH."
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=duskmoot "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
ALONE = """
daemon off; master_process off; pid pid; error_log stderr;
events { worker_connections 20000; }
"""


def program():
    folders = [os.environ["PATH"], "/usr/sbin", CONDA_PREFIX / "bin", CONDA_PREFIX / "sbin"]
    return shutil.which("nginx", path=os.pathsep.join(map(str, folders)))


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Nginx(Site):
    """In front of some nodes. `port` stands for 443, with a self-signed certificate if `tls`."""

    def __init__(self, nodes, tls=True):
        self._nodes, self._tls = nodes, tls

    def __enter__(self):
        assert program(), MISSING
        self.folder = folder = Path(tempfile.mkdtemp(prefix="duskmoot-nginx-"))
        subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
        self.plain_port, self.port = free_port(), free_port()
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
        (folder / "nginx.conf").write_text(f"{ALONE} http {{ {folders}\n{self._site()} }}")
        self.process = subprocess.Popen(
            [program(), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        )
        wait_until(lambda: self.process.poll() is not None or answers(self.port))
        assert self.process.poll() is None, "nginx did not start"
        return self

    def __exit__(self, *_):
        self.hang_up()
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder)

    def _site(self):
        [site] = re.findall(r"```nginx\n(.*?)```", PAGE.read_text(), re.DOTALL)
        [node] = re.findall(r"server 127.0.0.1:8000.*;", site)
        for documented, here in {
            node: "".join(node.replace("8000", str(each.port)) for each in self._nodes),
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ssl": f"listen 127.0.0.1:{self.port} {'ssl' if self._tls else ''}",
            "/etc/letsencrypt/live/games.example": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        return site


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-qq", "-y", "nginx-light"]]
    if conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        yield [[conda, "create", "-qy", "-p", CONDA_PREFIX, "-c", "conda-forge", "nginx"]]


def main():
    for commands in installers():
        for command in commands:
            if program() or subprocess.run(command).returncode != 0:
                break
    if not program():
        print(MISSING, file=sys.stderr)
    # Elsewhere the other tests still run, and these skip with the same message.
    return 1 if not program() and os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
