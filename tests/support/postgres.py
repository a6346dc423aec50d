"""A real PostgreSQL on loopback. Run as a module, it installs one where there is none."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

from tests.support.ports import free_port

CONDA_PREFIX = Path(sys.prefix) / "postgresql"
MISSING = "The PostgreSQL tests need its server. Put `initdb` and `postgres` on PATH."
STARTING_SECONDS = 60
MEMORY = "/dev/shm"


def programs():
    """The folder that holds the server, or `None`. Debian keeps it off PATH."""
    on_path = [Path(found).resolve().parent for found in [shutil.which("postgres")] if found]
    folders = [*on_path, *Path("/usr/lib/postgresql").glob("*/bin"), CONDA_PREFIX / "bin"]
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


def has_room(folder):
    return Path(folder).is_dir() and shutil.disk_usage(folder).free > 4 * 2**30


class Postgres:
    """A server with its own folder and port. Unless `durable`, it does not wait for the disk."""

    def __init__(self, durable=False):
        self._durable = durable
        self._numbers = count()
        # It refuses to run as root.
        self._user = {"user": "nobody"} if os.geteuid() == 0 else {}

    def __enter__(self):
        in_memory = not self._durable and has_room(MEMORY)
        self._folder = tempfile.mkdtemp("", "duskmoot-postgresql-", MEMORY if in_memory else None)
        if self._user:
            shutil.chown(self._folder, **self._user)
        flags = ["-U", "duskmoot", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        assert self._run("initdb", *flags).wait() == 0
        self.port = free_port()
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": self._durable,
            "log_min_messages": "panic",
        }
        self.process = self._run("postgres", *(f"--{k}={v}" for k, v in settings.items()))
        deadline = time.monotonic() + STARTING_SECONDS
        while True:
            try:
                self.execute("SELECT 1")
                return self
            except psycopg.OperationalError:
                assert self.process.poll() is None, "PostgreSQL did not start"
                assert time.monotonic() < deadline, "PostgreSQL does not answer"
                time.sleep(0.05)

    def stop(self):
        """With no checkpoint and no goodbye, so that the next start recovers as from a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, database):
        return f"postgresql://duskmoot@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"games{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *flags):
        command = [programs() / program, "-D", self._folder, *flags]
        return subprocess.Popen(command, cwd="/", stdout=subprocess.DEVNULL, **self._user)


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-qq", "-y", "postgresql"]]
    if conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        yield [[conda, "create", "-qy", "-p", CONDA_PREFIX, "-c", "conda-forge", "postgresql"]]


def main():
    for commands in installers():
        for command in commands:
            if programs() or subprocess.run(command).returncode != 0:
                break
    if not programs():
        print(MISSING, file=sys.stderr)
    # Elsewhere the other tests still run, and these skip with the same message.
    return 1 if not programs() and os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
